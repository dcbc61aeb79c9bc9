package lexicon

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"slices"

	"tileprint/core/scrabble"
)

// A packed lexicon is the magic line, a version byte, the CRC-32 of the language's
// faces, the numbers of words and of letters, and the body; then the CRC-32 of
// all that. Numbers take 4 bytes, little-endian.
const (
	packedMagic   = "Tileprint words\n"
	packedVersion = 1
	packedHeader  = len(packedMagic) + 1 + 3*4
)

var errDamaged = errors.New("the word list is damaged or cut short")

// Path returns where a shipped language's words are in the site's data.
func Path(language string) string { return "languages/" + language + ".words" }

// Load reads a language's shipped word list from the site's data.
func Load(data fs.FS, l *scrabble.Language) (*Words, error) {
	if !slices.Contains(scrabble.Shipped, l.Name) {
		return nil, fmt.Errorf("no word list is shipped for the language %q", l.Name)
	}
	file, err := fs.ReadFile(data, Path(l.Name))
	if err != nil {
		return nil, err
	}
	return Unpack(file, l)
}

// Pack returns the words in the compact form that Unpack and Read take.
func (w *Words) Pack(l *scrabble.Language) []byte {
	file := append([]byte(packedMagic), packedVersion)
	for _, n := range []uint32{alphabetSum(l), uint32(len(w.ends)), uint32(len(w.letters))} {
		file = binary.LittleEndian.AppendUint32(file, n)
	}
	file = append(file, encodeGraph(w)...)
	return binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
}

func isPacked(file []byte) bool { return bytes.HasPrefix(file, []byte(packedMagic)) }

// Unpack reads what Pack wrote for a language with the same letters.
func Unpack(file []byte, l *scrabble.Language) (*Words, error) {
	if !isPacked(file) || len(file) < packedHeader+4 {
		return nil, errDamaged
	}
	if version := file[len(packedMagic)]; version > packedVersion {
		return nil, fmt.Errorf("the word list is of version %d, which needs a newer Tileprint", version)
	}
	number := func(i int) uint32 { return binary.LittleEndian.Uint32(file[len(packedMagic)+1+4*i:]) }
	alphabet, words, letters, end := number(0), number(1), number(2), len(file)-4
	switch {
	case crc32.ChecksumIEEE(file[:end]) != binary.LittleEndian.Uint32(file[end:]):
		return nil, errDamaged
	case alphabet != alphabetSum(l):
		return nil, fmt.Errorf("the word list was made for other letters than those of %s", l.Name)
	case words > MaxWords:
		return nil, errTooMany
	case letters > words*MaxLength:
		return nil, errDamaged
	}
	return decodeGraph(file[packedHeader:end], len(l.Kinds), int(words), int(letters))
}

func alphabetSum(l *scrabble.Language) uint32 {
	var faces []byte
	for _, kind := range l.Kinds {
		faces = append(append(faces, kind.Face...), ' ')
	}
	return crc32.ChecksumIEEE(faces)
}
