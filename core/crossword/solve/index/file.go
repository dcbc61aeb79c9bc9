package index

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/klauspost/compress/zstd"
)

// A file is this line, then one Zstandard frame of columns. A column is a count
// and that many unsigned varints. Like values stay together so that they compress.
const magic = "Tileprint clue index 1\n"

const (
	maxBytes = 64 << 20
	// A vector's components are stored in 4 bits, in steps of a third of their standard deviation.
	levels, stepsPerDeviation = 16, 3
)

var errDamaged = errors.New("the clue index is damaged")

// Encode returns the stored form.
func (x *Index) Encode() ([]byte, error) {
	var shared, letters, heads, forms, senses, marks, steps, relations, components []int32
	previous, previousSense := "", Sense(0)
	for word, spelling := range x.Spellings {
		n := 0
		for n < min(len(spelling), len(previous)) && spelling[n] == previous[n] {
			n++
		}
		shared, previous = append(shared, int32(n)), spelling
		for _, letter := range spelling[n:] + "\n" {
			letters = append(letters, letter)
		}
		for _, reading := range x.Readings.Of(word) {
			heads, forms = append(heads, fold(int32(word)-int32(reading.Head()))), append(forms, int32(reading.Form()))
		}
		for _, use := range x.Uses.Of(word) {
			senses, marks = append(senses, fold(int32(use.Sense()-previousSense))), append(marks, int32(use&31))
			previousSense = use.Sense()
		}
	}
	var backward Lists[Link]
	for sense := range x.Parts {
		backward.Append(slices.DeleteFunc(slices.Clone(x.Links.Of(sense)), func(l Link) bool { return int(l.Sense()) >= sense })...)
		for _, link := range backward.Of(sense) {
			steps, relations = append(steps, int32(sense)-int32(link.Sense())), append(relations, int32(link.Relation()))
		}
	}
	for _, vector := range x.Vectors {
		for _, component := range vector {
			level := math.Floor(float64(component)*math.Sqrt(Dimensions)*stepsPerDeviation) + levels/2
			components = append(components, int32(min(max(level, 0), levels-1)))
		}
	}
	packed := make([]byte, len(components)/2)
	for i := range packed {
		packed[i] = byte(components[2*i] | components[2*i+1]<<4)
	}
	body := slices.Concat(column(shared), column(letters), column(x.Frequencies),
		lengths(x.Readings.Ends), column(heads), column(forms), lengths(x.Uses.Ends), column(senses), column(marks),
		column(x.Parts), column([]Sense{x.FirstWritten}), column(x.Lengths), lengths(backward.Ends), column(steps), column(relations), column(x.Terms),
		lengths(x.Definitions.Ends), column(x.Definitions.Items), lengths(x.Examples.Ends), column(x.Examples.Items), packed)
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression), zstd.WithAllLitEntropyCompression(true))
	if err != nil {
		return nil, err
	}
	return encoder.EncodeAll(body, []byte(magic)), nil
}

// fold maps small numbers of either sign to small positive ones, and unfold maps them back.
func fold(n int32) int32   { return n<<1 ^ n>>31 }
func unfold(n int32) int32 { return n>>1 ^ -(n & 1) }

func column[Item ~int32](items []Item) []byte {
	data := binary.AppendUvarint(nil, uint64(len(items)))
	for _, item := range items {
		data = binary.AppendUvarint(data, uint64(item))
	}
	return data
}

func lengths(ends []int32) []byte {
	counts := slices.Clone(ends)
	for i := 1; i < len(ends); i++ {
		counts[i] -= ends[i-1]
	}
	return column(counts)
}

// A reader takes columns from data. Once it has failed, they are all empty.
type reader struct {
	data   []byte
	failed bool
}

const anyCount = -1

// read returns a column, which must have count items, each below limit.
func read[Item ~int32](r *reader, count, limit int) []Item {
	stored, at := binary.Uvarint(r.data)
	if r.failed = r.failed || at <= 0 || stored > uint64(len(r.data)) || count != anyCount && stored != uint64(count); r.failed {
		return nil
	}
	items, data := make([]Item, stored), r.data
	for i := range items {
		value, size := binary.Uvarint(data[at:])
		if size <= 0 || value >= uint64(limit) {
			r.failed = true
			return nil
		}
		items[i], at = Item(value), at+size
	}
	r.data = data[at:]
	return items
}

// ends reads the lengths of count lists, and returns where each ends and the last end.
func (r *reader) ends(count int) (ends []int32, total int) {
	ends = read[int32](r, count, maxBytes)
	for i, length := range ends {
		total += int(length)
		ends[i] = int32(total)
	}
	return ends, total
}

func readLists[Item ~int32](r *reader, count, limit int) Lists[Item] {
	ends, total := r.ends(count)
	return Lists[Item]{ends, read[Item](r, total, limit)}
}

// Decode reads the stored form.
func Decode(file []byte) (*Index, error) {
	frame, found := bytes.CutPrefix(file, []byte(magic))
	if !found {
		return nil, errors.New("this is not a clue index of version 1")
	}
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderMaxMemory(maxBytes), zstd.WithDecoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	body, err := decoder.DecodeAll(frame, nil)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errDamaged, err)
	}
	return decodeColumns(body)
}

func decodeColumns(body []byte) (*Index, error) {
	x, r := &Index{}, &reader{data: body}
	shared, letters := read[int32](r, anyCount, 128), read[int32](r, anyCount, 'Z'+1)
	words := len(shared)
	x.Frequencies = read[int32](r, words, 128)
	x.Readings = readLists[Reading](r, words, maxBytes)
	forms := read[Form](r, len(x.Readings.Items), int(Forms))
	x.Uses = readLists[Use](r, words, maxBytes)
	marks := read[Use](r, len(x.Uses.Items), 32)
	x.Parts = read[Form](r, anyCount, int(Other)+1)
	senses := len(x.Parts)
	firstWritten := read[Sense](r, 1, senses+1)
	x.Lengths = read[int32](r, senses, maxBytes)
	steps := readLists[Sense](r, senses, senses)
	relations := read[Relation](r, len(steps.Items), int(Relations))
	x.Terms = read[Word](r, anyCount, words)
	x.Definitions = readLists[Term](r, senses, len(x.Terms))
	x.Examples = readLists[Term](r, senses, len(x.Terms))
	if r.failed || !x.decodeSpellings(shared, letters) || !x.decodeReadings(forms) || !x.decodeUses(marks) ||
		!x.decodeLinks(steps, relations) || !x.decodeVectors(r.data) {
		return nil, errDamaged
	}
	x.FirstWritten = firstWritten[0]
	x.Complete()
	return x, nil
}

func (x *Index) decodeSpellings(shared, letters []int32) bool {
	var all strings.Builder // one allocation serves many spellings
	all.Grow(4 * len(letters))
	x.Spellings = make([]string, len(shared))
	previous := ""
	for word, n := range shared {
		end := slices.Index(letters, '\n')
		if end < 0 || int(n) > len(previous) {
			return false
		}
		start := all.Len()
		all.WriteString(previous[:n])
		for _, letter := range letters[:end] {
			if letter < 'A' {
				return false
			}
			all.WriteByte(byte(letter))
		}
		previous, letters = all.String()[start:], letters[end+1:]
		x.Spellings[word] = previous
	}
	return true
}

func (x *Index) decodeReadings(forms []Form) bool {
	for word := range x.Spellings {
		readings := x.Readings.Of(word)
		for i, step := range readings {
			head := word - int(unfold(int32(step)))
			if head < 0 || head >= len(x.Spellings) {
				return false
			}
			readings[i], forms = NewReading(Word(head), forms[0]), forms[1:]
		}
		if len(readings) == 0 {
			return false
		}
	}
	return true
}

func (x *Index) decodeUses(marks []Use) bool {
	sense := 0
	for i, step := range x.Uses.Items {
		if sense += int(unfold(int32(step))); sense < 0 || sense >= len(x.Parts) {
			return false
		}
		x.Uses.Items[i] = Use(sense)<<5 | marks[i]
	}
	return true
}

func (x *Index) decodeLinks(steps Lists[Sense], relations []Relation) bool {
	sound := true
	x.Links = Gather(len(x.Parts), func(add func(int, Link)) {
		next := 0
		for sense := range x.Parts {
			for _, step := range steps.Of(sense) {
				if to := Sense(sense) - step; to >= 0 {
					add(sense, NewLink(to, relations[next]))
					add(int(to), NewLink(Sense(sense), relations[next].Inverse()))
				} else {
					sound = false
				}
				next++
			}
		}
	})
	return sound
}

func (x *Index) decodeVectors(packed []byte) bool {
	const size, middle = Dimensions / 2, (levels - 1) / 2.0
	if len(packed)%size != 0 || len(packed)/size > len(x.Terms) {
		return false
	}
	x.Vectors = make([]Vector, len(packed)/size)
	for term := range x.Vectors {
		vector := &x.Vectors[term]
		for i, pair := range (*[size]byte)(packed[term*size:]) {
			vector[2*i], vector[2*i+1] = float32(pair&15)-middle, float32(pair>>4)-middle
		}
		vector.Normalise()
	}
	return true
}
