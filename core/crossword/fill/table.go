package fill

import (
	"bytes"
	"slices"
)

// A table holds the words of one length, sorted and without repeats. Sorting
// gathers the words that start alike into few blocks of a set.
type table struct {
	// length is in symbols, and radix is the number of different symbols.
	length, radix int
	symbols       []uint8
	// penalties holds -log2 of each word's odds against the best word's, in units of bit.
	penalties []int16
	families  []int32
	// having holds, for each position, block of 64 words and symbol, the words with that symbol there.
	having [][]uint64
	// present holds, for each position and block, the symbols that its words have there.
	present [][]uint64
	// all is the set of every word.
	all []block
}

// A block is the part of a set that covers words 64*index to 64*index+63. A
// set is a slice of blocks in order, none of them empty.
type block struct {
	bits  uint64
	index int
}

const pointsPerBit = 5

func (l *List) newTable(s *shelf, letters int) *table {
	t := &table{length: letters * l.width(), radix: min(len(l.alphabet), 1<<symbolBits)}
	listed, entries := make([]uint8, 0, int(s.count)*t.length), make([]int32, s.count)
	for i, index := 0, s.first; i < len(entries); i, index = i+1, l.entries[index].next {
		listed, entries[i] = l.spell(listed, string(l.word(index))), index
	}
	t.symbols = make([]uint8, 0, len(listed))
	t.penalties = make([]int16, 0, s.count)
	t.families = make([]int32, 0, s.count)
	span := max(100, int64(l.highest)-int64(l.lowest))
	for _, i := range sortedOrder(listed, t.length) {
		word, e := listed[int(i)*t.length:][:t.length], &l.entries[entries[i]]
		penalty := int16((int64(l.highest) - int64(e.score)) * (100 * bit / pointsPerBit) / span)
		if last := t.size() - 1; last >= 0 && bytes.Equal(word, t.word(last)) {
			t.penalties[last] = min(t.penalties[last], penalty)
			continue
		}
		t.symbols = append(t.symbols, word...)
		t.penalties = append(t.penalties, penalty)
		t.families = append(t.families, e.family)
	}
	t.index()
	return t
}

// sortedOrder returns the numbers of the words in sorted order, by a radix sort from the last symbol.
func sortedOrder(symbols []uint8, length int) []int32 {
	order := make([]int32, len(symbols)/length)
	sorted := true
	for i := range order {
		order[i] = int32(i)
		sorted = sorted && (i == 0 || bytes.Compare(symbols[(i-1)*length:i*length], symbols[i*length:(i+1)*length]) <= 0)
	}
	if sorted {
		return order
	}
	next := make([]int32, len(order))
	for position := length - 1; position >= 0; position-- {
		var starts [1<<symbolBits + 1]int32
		for i := position; i < len(symbols); i += length {
			starts[symbols[i]+1]++
		}
		for symbol := range 1 << symbolBits {
			starts[symbol+1] += starts[symbol]
		}
		for _, i := range order {
			symbol := symbols[int(i)*length+position]
			next[starts[symbol]] = i
			starts[symbol]++
		}
		order, next = next, order
	}
	return order
}

func (t *table) index() {
	t.all = make([]block, (t.size()+63)/64)
	for b := range t.all {
		t.all[b] = block{^uint64(0) >> max(0, 64*(b+1)-t.size()), b}
	}
	for position := range t.length {
		having, present := make([]uint64, len(t.all)*t.radix), make([]uint64, len(t.all))
		for b := range t.all {
			row, symbols, member := having[b*t.radix:], uint64(0), uint64(1)
			for i, end := 64*b*t.length+position, min(64*(b+1)*t.length, len(t.symbols)); i < end; i += t.length {
				row[t.symbols[i]] |= member
				symbols |= 1 << (t.symbols[i] % 64)
				member <<= 1
			}
			present[b] = symbols
		}
		t.having, t.present = append(t.having, having), append(t.present, present)
	}
}

func (t *table) size() int { return len(t.penalties) }

func (t *table) word(w int) []uint8 { return t.symbols[w*t.length:][:t.length] }

// find returns the number of a word, if the table has it.
func (t *table) find(word []uint8) (w int, found bool) {
	b, exact := slices.BinarySearchFunc(t.all, word, func(b block, word []uint8) int { return bytes.Compare(t.word(64*b.index), word) })
	if exact || b == 0 {
		return 64 * b, exact
	}
	matches := ^uint64(0)
	for position, symbol := range word {
		matches &= t.having[position][(b-1)*t.radix+int(symbol)]
	}
	return block{matches, b - 1}.first(), matches != 0
}
