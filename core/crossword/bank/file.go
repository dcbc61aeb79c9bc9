package bank

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strings"
)

// A bank file spells each clue as numbers into a table of tokens, the pieces
// between its spaces. Most tokens are words of the bank, so those are stored
// once. This halves the text, and reads several times faster than gzip.
// Numbers are unsigned varints.
//
//	magic
//	version, entries, place of the first entry's word in the table, bytes of table, bytes of all clues
//	table     tokens in small letters, each ended by a space
//	entries   for each: tokens<<4 | written<<3 | inflected<<2 | grade, then its tokens
//	CRC-32 of all the above, little-endian
const magic = "tileprint bank\n"

const (
	gradeMask    = 3
	inflectedBit = 1 << 2
	writtenBit   = 1 << 3
	countShift   = 4

	// oneByte is how many numbers a varint of one byte can hold.
	oneByte = 128
	// maxClueText bounds what a file can make the reader allocate, in bytes.
	maxClueText = 1 << 25
)

var errDamaged = errors.New("bank: the word bank is damaged or cut short")

// MarshalBinary returns the bank's file.
func (b *Bank) MarshalBinary() ([]byte, error) {
	words := make([]string, len(b.Entries))
	clues := make([][]string, len(b.Entries))
	textBytes := 0
	for i, e := range b.Entries {
		if e.Word == "" || strings.Trim(e.Word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") != "" || e.Grade > Rare {
			return nil, fmt.Errorf("bank: %q needs the letters A to Z and a known grade", e.Word)
		}
		if e.Clue == "" || isSmall(e.Clue[0]) {
			return nil, fmt.Errorf("bank: the clue for %s is empty or starts with a small letter", e.Word)
		}
		clue := []byte(e.Clue)
		if isSmall(clue[0] + caseGap) {
			clue[0] += caseGap
		}
		words[i], clues[i] = strings.ToLower(e.Word), strings.Split(string(clue), " ")
		textBytes += len(clue)
	}
	table, first := tokenTable(words, clues)
	places := make(map[string]int, len(table))
	for i, token := range slices.Backward(table) {
		places[token] = i
	}
	joined := strings.Join(append(table, ""), " ")

	file := []byte(magic)
	put := func(numbers ...int) {
		for _, n := range numbers {
			file = binary.AppendUvarint(file, uint64(n))
		}
	}
	put(b.Version, len(words), first, len(joined), textBytes)
	file = append(file, joined...)
	for i, e := range b.Entries {
		head := len(clues[i])<<countShift | int(e.Grade)
		if e.Inflected {
			head |= inflectedBit
		}
		if e.Written {
			head |= writtenBit
		}
		put(head)
		for _, token := range clues[i] {
			put(places[token])
		}
	}
	return binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file)), nil
}

// tokenTable lists the most used tokens, then the words from place first, then the other tokens.
func tokenTable(words []string, clues [][]string) (table []string, first int) {
	uses := map[string]int{}
	for _, clue := range clues {
		for _, token := range clue {
			uses[token]++
		}
	}
	table = slices.SortedFunc(maps.Keys(uses), func(a, b string) int {
		return cmp.Or(cmp.Compare(uses[b], uses[a]), cmp.Compare(a, b))
	})
	first = min(oneByte, len(table))
	table = append(table[:first], words...)
	for _, token := range table {
		delete(uses, token)
	}
	return append(table, slices.Sorted(maps.Keys(uses))...), first
}

// UnmarshalBinary reads a bank's file. All words share one string, and so do all clues.
func (b *Bank) UnmarshalBinary(file []byte) error {
	end := len(file) - crc32.Size
	if end < len(magic) || string(file[:len(magic)]) != magic {
		return errors.New("bank: the file is not a word bank")
	}
	if crc32.ChecksumIEEE(file[:end]) != binary.LittleEndian.Uint32(file[end:]) {
		return errDamaged
	}
	r := numbers{rest: file[len(magic):end]}
	version, count, first, tableBytes, textBytes := r.next(), r.next(), r.next(), r.next(), r.next()
	if r.failed || tableBytes > len(r.rest) || textBytes > maxClueText {
		return errDamaged
	}
	table := r.rest[:tableBytes]
	r.rest = r.rest[tableBytes:]
	capitals, starts := indexTable(table)
	tokens := len(starts) - 1
	if first+count > tokens {
		return errDamaged
	}

	entries := make([]Entry, count)
	var text strings.Builder
	text.Grow(textBytes)
	var clue []byte
	for i := range entries {
		head := r.next()
		clue = clue[:0]
		for range head >> countShift {
			token := r.next()
			if r.failed || token >= tokens || len(clue) > textBytes {
				return errDamaged
			}
			clue = append(clue, table[starts[token]:starts[token+1]]...)
		}
		start := text.Len()
		if len(clue) < 2 || start+len(clue)-1 > textBytes {
			return errDamaged
		}
		clue[0] = capital(clue[0])
		text.Write(clue[:len(clue)-1])
		entries[i] = Entry{
			Word:      capitals[starts[first+i] : starts[first+i+1]-1],
			Clue:      text.String()[start:],
			Grade:     Grade(head & gradeMask),
			Inflected: head&inflectedBit != 0,
			Written:   head&writtenBit != 0,
		}
	}
	if len(r.rest) > 0 {
		return errDamaged
	}
	*b = Bank{Version: version, Entries: entries}
	return nil
}

// indexTable returns the table in capitals, and where each token starts and the last one ends.
func indexTable(table []byte) (capitals string, starts []int32) {
	const meanToken = 8 // bytes
	upper := make([]byte, len(table))
	starts = make([]int32, 1, 1+len(table)/meanToken)
	for i, c := range table {
		upper[i] = capital(c)
		if c == ' ' {
			starts = append(starts, int32(i+1))
		}
	}
	return string(upper), starts
}

const caseGap = 'a' - 'A'

func isSmall(c byte) bool { return c-'a' < 26 }

func capital(c byte) byte {
	if isSmall(c) {
		c -= caseGap
	}
	return c
}

// numbers reads varints, and remembers whether any was missing or absurdly large.
type numbers struct {
	rest   []byte
	failed bool
}

func (r *numbers) next() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n >= 1<<30 {
		r.failed = true
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}
