package lexicon

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"tileprint/core/scrabble"
)

// A Quackle .dawg of version 1 is the version, a 16-byte hash, a 3-byte word
// count, the alphabet's size, each letter followed by a space, and then nodes.
// A node is a 3-byte index of its first child (0 for none), a letter byte, and
// 3 bytes that are not all zero where a word ends. Siblings are adjacent.
const (
	dawgVersion  = 1
	dawgHeader   = 21
	dawgNodeSize = 7
	dawgLetter   = 63 // the letter's bits in its byte
	dawgLast     = 64 // marks the last sibling
	// Some lexica hold words that fit no board, but none is this long.
	dawgDepth = 64
	// A walk takes about 3 steps a word.
	dawgSteps = 8 * MaxWords
)

var errDamagedDawg = errors.New("the .dawg file is damaged or cut short")

func isDawg(file []byte) bool { return len(file) > 0 && file[0] == dawgVersion }

type dawg struct {
	nodes []byte
	faces []string
	// tiles spells each face, or is nil where the language cannot.
	tiles [][]scrabble.Letter
}

func readDawg(file []byte, c *collector) error {
	if len(file) < dawgHeader {
		return errDamagedDawg
	}
	d := dawg{nodes: file[dawgHeader:]}
	for range file[dawgHeader-1] {
		face, rest, found := bytes.Cut(d.nodes, []byte(" "))
		if !found || len(face) == 0 || len(face) > 16 {
			return errDamagedDawg
		}
		tiles, ok := c.language.Spell(nil, strings.Trim(string(face), "|")) // Quackle writes a tile of several letters as |CH|
		if !ok {
			tiles = nil
		}
		d.nodes, d.faces, d.tiles = rest, append(d.faces, string(face)), append(d.tiles, tiles)
	}
	if len(d.nodes)%dawgNodeSize != 0 {
		return errDamagedDawg
	}
	sizes := make([]dawgSize, len(d.nodes)/dawgNodeSize)
	size, err := d.measure(1, 0, sizes)
	if err != nil {
		return err
	}
	c.keys = make([]key, 0, size.words)
	d.walk(1, make([]byte, 0, dawgDepth), make([]scrabble.Letter, 0, dawgDepth), true, c)
	return nil
}

func (d *dawg) node(i int) (child int, letter byte, last, ends bool) {
	n := d.nodes[i*dawgNodeSize:][:dawgNodeSize]
	return int(n[0])<<16 | int(n[1])<<8 | int(n[2]), n[3] & dawgLetter, n[3]&dawgLast != 0, n[4]|n[5]|n[6] != 0
}

// A dawgSize describes a walk from a node through its later siblings and all below them.
type dawgSize struct{ words, steps, depth int32 }

// measure checks the graph from node i, in a time proportional to the file's
// size and not to the number of words. It remembers its answers in sizes.
func (d *dawg) measure(first, depth int, sizes []dawgSize) (size dawgSize, err error) {
	if first >= len(sizes) {
		return size, errDamagedDawg
	}
	if depth+int(sizes[first].depth) > dawgDepth {
		return size, fmt.Errorf("the .dawg file has a cycle, or a word of more than %d letters", dawgDepth)
	}
	if sizes[first].steps > 0 {
		return sizes[first], nil
	}
	for i := first; i < len(sizes) && i-first <= dawgLetter; i++ {
		child, letter, last, ends := d.node(i)
		if int(letter) >= len(d.faces) {
			break
		}
		var below dawgSize
		if child != 0 {
			if below, err = d.measure(child, depth+1, sizes); err != nil {
				return size, err
			}
		}
		if ends {
			size.words++
		}
		size = dawgSize{size.words + below.words, size.steps + below.steps + 1, max(size.depth, below.depth+1)}
		if size.words > MaxWords || size.steps > dawgSteps {
			return size, errTooMany
		}
		if last {
			sizes[first] = size
			return size, nil
		}
	}
	return size, errDamagedDawg
}

// walk collects the words that continue path, in the file's letters, from node i and its
// siblings. If the language can spell path, word is its spelling.
func (d *dawg) walk(i int, path []byte, word []scrabble.Letter, spelled bool, c *collector) {
	for ; ; i++ {
		child, letter, last, ends := d.node(i)
		path, word, spelled := append(path, letter), append(word, d.tiles[letter]...), spelled && d.tiles[letter] != nil
		if ends && spelled {
			c.add(word)
		} else if ends {
			c.skip(NoTile, func() (text string) {
				for _, letter := range path {
					text += d.faces[letter]
				}
				return text
			})
		}
		if child != 0 {
			d.walk(child, path, word, spelled, c)
		}
		if last {
			return
		}
	}
}
