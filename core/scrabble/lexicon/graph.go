package lexicon

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"io"

	"tileprint/core/scrabble"
)

// The body of a packed lexicon is a depth-first walk of its smallest word graph.
// A state is a set of endings, written as its edges in order, a byte each: the
// letter (or the blank, where a word ends) and two flags. The first edge to
// reach a state is fresh, and the state follows it. Any later edge names the
// state by a varint: its place, from 1, among the states already named under
// that letter; or else 0, and then how many states ago it was finished.
//
// Bytes that are alike share a stream, and each stream has its own Huffman
// codes. The body is, deflated, the streams' lengths as varints and then the streams.
const (
	edgeLetter = 63
	edgeLast   = 64
	edgeFresh  = 128

	alphabet = scrabble.MaxLetters + 1
	// Three groups of streams, each with one stream a letter.
	firstEdges = 0            // by the letter before it in the word
	laterEdges = alphabet     // by the letter of the sibling before it
	names      = 2 * alphabet // by the edge's letter
	distances  = 3 * alphabet
	streams    = distances + 1
)

type edge struct {
	letter scrabble.Letter
	to     int
}

type graphEncoder struct {
	words    *Words
	states   [][]edge // in the order that a walk finishes them
	numbers  map[string]int
	finished int
	places   map[edge]int
	named    [alphabet]int
	streams  [streams][]byte
}

func encodeGraph(w *Words) []byte {
	e := &graphEncoder{words: w, numbers: map[string]int{}, places: map[edge]int{}}
	if w.Len() > 0 {
		e.write(e.minimise(0, w.Len(), 0), scrabble.Blank)
	}
	var lengths []byte
	for _, stream := range e.streams {
		lengths = binary.AppendUvarint(lengths, uint64(len(stream)))
	}
	// The level is valid and a buffer takes every write, so nothing here can fail.
	var body bytes.Buffer
	deflater, _ := flate.NewWriter(&body, flate.BestCompression)
	deflater.Write(lengths)
	for _, stream := range e.streams {
		if len(stream) > 0 {
			deflater.Flush() // starts new codes
			deflater.Write(stream)
		}
	}
	deflater.Close()
	return body.Bytes()
}

// minimise returns the state for the endings of words[from:to], which share their first depth letters.
func (e *graphEncoder) minimise(from, to, depth int) int {
	var edges []edge
	if len(e.words.At(from)) == depth {
		edges, from = append(edges, edge{}), from+1
	}
	for from < to {
		letter, end := e.words.At(from)[depth], from+1
		for end < to && e.words.At(end)[depth] == letter {
			end++
		}
		edges, from = append(edges, edge{letter, e.minimise(from, end, depth+1)}), end
	}
	var signature []byte
	for _, edge := range edges {
		signature = binary.AppendUvarint(append(signature, byte(edge.letter)), uint64(edge.to))
	}
	number, known := e.numbers[string(signature)]
	if !known {
		number = len(e.states)
		e.numbers[string(signature)], e.states = number, append(e.states, edges)
	}
	return number
}

func (e *graphEncoder) write(state int, before scrabble.Letter) {
	stream := firstEdges + int(before)
	for i, edge := range e.states[state] {
		code, fresh := byte(edge.letter), edge.letter != scrabble.Blank && edge.to >= e.finished
		if i == len(e.states[state])-1 {
			code |= edgeLast
		}
		if fresh {
			code |= edgeFresh
		}
		e.streams[stream] = append(e.streams[stream], code)
		stream = laterEdges + int(edge.letter)
		if fresh {
			e.write(edge.to, edge.letter)
		} else if edge.letter != scrabble.Blank {
			e.name(edge)
		}
	}
	e.finished++
}

func (e *graphEncoder) name(edge edge) {
	put := func(stream, n int) { e.streams[stream] = binary.AppendUvarint(e.streams[stream], uint64(n)) }
	put(names+int(edge.letter), e.places[edge])
	if e.places[edge] == 0 {
		put(distances, e.finished-1-edge.to)
		e.named[edge.letter]++
		e.places[edge] = e.named[edge.letter]
	}
}

// The decoder builds no graph. It knows a state as the words that were first made through it.
type endings struct{ from, to, depth uint32 }

type graphDecoder struct {
	Words    // with all its capacity from the start
	kinds    int
	streams  [streams][]byte
	finished []endings
	named    [alphabet][]endings
	prefix   [MaxLength]scrabble.Letter
}

func decodeGraph(body []byte, kinds, words, letters int) (*Words, error) {
	// A letter makes at most one edge, and an edge takes at most 9 bytes.
	limit := streams*binary.MaxVarintLen32 + words + 9*letters
	body, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(body)), int64(limit)))
	if err != nil {
		return nil, errDamaged
	}
	d := &graphDecoder{Words: Words{make([]scrabble.Letter, 0, letters), make([]uint32, 0, words)}, kinds: kinds}
	var lengths [streams]int
	for i := range lengths {
		lengths[i] = takeNumber(&body)
	}
	for i, length := range lengths {
		if length < 0 || length > len(body) {
			return nil, errDamaged
		}
		d.streams[i], body = body[:length], body[length:]
	}
	if words > 0 && !d.read(0, scrabble.Blank) || len(d.ends) != words || len(d.letters) != letters {
		return nil, errDamaged
	}
	return &Words{d.letters, d.ends}, nil
}

// takeNumber removes a varint from a stream. It returns -1 if there is none.
func takeNumber(stream *[]byte) int {
	n, size := binary.Uvarint(*stream)
	if size <= 0 || n >= 1<<31 {
		return -1
	}
	*stream = (*stream)[size:]
	return int(n)
}

// read makes the words of the next state, after prefix[:depth], and reports whether the state was sound.
func (d *graphDecoder) read(depth int, before scrabble.Letter) bool {
	from, stream, least := len(d.ends), firstEdges+int(before), scrabble.Blank
	for last := false; !last; {
		if len(d.streams[stream]) == 0 {
			return false
		}
		code := d.streams[stream][0]
		d.streams[stream] = d.streams[stream][1:]
		letter, sound := scrabble.Letter(code&edgeLetter), false
		switch {
		case letter < least || int(letter) >= d.kinds:
		case letter == scrabble.Blank:
			sound = d.add(depth, nil)
		case depth < MaxLength:
			if d.prefix[depth] = letter; code&edgeFresh != 0 {
				sound = d.read(depth+1, letter)
			} else {
				sound = d.repeat(depth+1, letter)
			}
		}
		if !sound {
			return false
		}
		last, stream, least = code&edgeLast != 0, laterEdges+int(letter), letter+1
	}
	d.finished = append(d.finished, endings{uint32(from), uint32(len(d.ends)), uint32(depth)})
	return true
}

// repeat makes the words of the next named state, after prefix[:depth].
func (d *graphDecoder) repeat(depth int, letter scrabble.Letter) bool {
	place := takeNumber(&d.streams[names+int(letter)])
	if place == 0 {
		distance := takeNumber(&d.streams[distances])
		if distance < 0 || distance >= len(d.finished) {
			return false
		}
		d.named[letter] = append(d.named[letter], d.finished[len(d.finished)-1-distance])
		place = len(d.named[letter])
	}
	if place < 0 || place > len(d.named[letter]) {
		return false
	}
	state := d.named[letter][place-1]
	for i := state.from; i < state.to; i++ {
		if !d.add(depth, d.At(int(i))[state.depth:]) {
			return false
		}
	}
	return true
}

func (d *graphDecoder) add(depth int, ending []scrabble.Letter) bool {
	length := depth + len(ending)
	if length < MinLength || length > MaxLength || len(d.ends) == cap(d.ends) || len(d.letters)+length > cap(d.letters) {
		return false
	}
	d.letters = append(append(d.letters, d.prefix[:depth]...), ending...)
	d.ends = append(d.ends, uint32(len(d.letters)))
	return true
}
