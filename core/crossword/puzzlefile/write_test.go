package puzzlefile

import (
	"encoding/hex"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tileprint/core/crossword"
	"tileprint/core/lattice"
)

func wantSame[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got  %+v\nwant %+v", got, want)
	}
}

// randomPuzzle keeps to what .puz can hold, unless it is to be fancy.
func randomPuzzle(random *rand.Rand, fancy bool) (*crossword.Puzzle, crossword.Progress) {
	squares := []string{"A", "B", "É", "0", "#", ".", "-", ":", "?", "STAR", "1:2"}
	texts := []string{"", "Plain", "x < y", "<b>&amp;</b>", "Two\nlines", `"Café"  \`}
	if random.IntN(2) == 0 {
		squares, texts = append(squares, "Ж", "猫犬"), append(texts, "“α” 🙂")
	}
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	rarely := func() bool { return random.IntN(6) == 0 }
	p := &crossword.Puzzle{Title: pick(texts), Author: pick(texts), Copyright: pick(texts), Notes: pick(texts)}
	p.Grid = lattice.Grid{Rows: 1 + random.IntN(7), Columns: 1 + random.IntN(7)}
	progress := crossword.Progress{Marks: make([]crossword.Mark, p.Grid.Squares()), Seconds: random.IntN(3)}
	solved := !rarely()
	for i := range progress.Marks {
		cell := crossword.Cell{Circled: rarely(), Shaded: fancy && rarely(), BarRight: fancy && rarely(), BarBelow: fancy && rarely()}
		if solved && !(fancy && rarely()) {
			cell.Solution, cell.Given = pick(squares), fancy && rarely()
		}
		switch {
		case i > 0 && rarely():
			cell = crossword.Cell{Kind: crossword.Block}
		case i > 0 && fancy && rarely():
			cell = crossword.Cell{Kind: crossword.Void}
		case !cell.Given && rarely():
			progress.Marks[i] = crossword.Mark{Text: pick(squares), Pencil: rarely(), Wrong: rarely(), Revealed: rarely()}
		}
		p.Cells = append(p.Cells, cell)
	}
	p.Clues = p.Number()
	if fancy {
		p.Cells[0].Number = pick([]string{"1", "0", "2", "α"})
		p.Clues = slices.DeleteFunc(p.Clues, func(crossword.Clue) bool { return rarely() })
		extra := crossword.Clue{Direction: "Odd: <ones>", Number: pick([]string{"", "1", "A"})}
		for i := range slices.Backward(p.Cells) {
			if s := p.Grid.Square(i); p.IsLight(s) && (i == 0 || rarely()) {
				extra.Squares = append(extra.Squares, s)
			}
		}
		p.Clues = append(p.Clues, extra)
	}
	for i := range p.Clues {
		p.Clues[i].Text = pick(texts)
	}
	return p, progress
}

func TestRoundTrips(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	trials := 600
	if testing.Short() {
		trials = 60
	}
	for trial := range trials {
		fancy := trial%2 == 0
		p, progress := randomPuzzle(random, fancy)
		writers := []func(*crossword.Puzzle, crossword.Progress) ([]byte, error){WriteIpuz}
		if !fancy {
			writers = append(writers, WritePuz)
		}
		for _, write := range writers {
			file, err := write(p, progress)
			if err != nil {
				t.Fatal(err)
			}
			got, gotProgress := read(t, string(file))
			wantSame(t, got, p)
			wantSame(t, gotProgress, progress)
		}

		random.Shuffle(len(p.Clues), reflect.Swapper(p.Clues))
		text, err := p.MarshalText()
		linked := new(crossword.Puzzle)
		if err != nil || linked.UnmarshalText(text) != nil {
			t.Fatal(err, string(text))
		}
		wantSame(t, linked, p)
	}
}

// The checksums in this header are those that puzpy computes for the file.
func TestPuzHeader(t *testing.T) {
	wantSame(t, hex.EncodeToString([]byte(smallPuz()[:28])), "4f8c4143524f535326444f574e00005249db11b21395a640312e3400")
	p := small()
	p.Clues[0].Text = "α"
	file, _ := WritePuz(p, crossword.Progress{})
	wantSame(t, string(file[24:27]), "2.0")
}

func TestPuzRefusesWhatItCannotHold(t *testing.T) {
	for want, change := range map[string]func(*crossword.Puzzle){
		"bars":      func(p *crossword.Puzzle) { p.Cells[8].BarRight = true },
		"gaps in":   func(p *crossword.Puzzle) { p.Cells[4].Kind = crossword.Void },
		"shaded":    func(p *crossword.Puzzle) { p.Cells[1].Shaded = true },
		"given":     func(p *crossword.Puzzle) { p.Cells[1].Given = true },
		"numbering": func(p *crossword.Puzzle) { p.Cells[1].Number = "9" },
		"with gaps": func(p *crossword.Puzzle) { p.Cells[1].Solution = "" },
		"rebus":     func(p *crossword.Puzzle) { p.Cells[1].Solution = "A;B" },
		"lists":     func(p *crossword.Puzzle) { p.Clues[0].Direction = "Rows" },
		"1 across":  func(p *crossword.Puzzle) { slices.Reverse(p.Clues[0].Squares) },
		"2 down":    func(p *crossword.Puzzle) { p.Clues = append(p.Clues, p.Clues[3]) },
	} {
		p := small()
		change(p)
		if _, err := WritePuz(p, crossword.Progress{}); err == nil || !strings.Contains(err.Error(), want) || !strings.HasSuffix(err.Error(), "use .ipuz") {
			t.Errorf("%s: got %v", want, err)
		}
	}
	if _, err := WriteIpuz(small(), crossword.Progress{Marks: make([]crossword.Mark, 4)}); err == nil {
		t.Error("progress on another grid was written")
	}
}

// scramble is the lock, step by step.
func scramble(text []byte, key [4]byte) []byte {
	for _, digit := range key {
		var added []byte
		for i, letter := range text {
			added = append(added, 'A'+(letter-'A'+key[i%4])%26)
		}
		moved := slices.Concat(added[digit:], added[:digit])
		half := len(moved) / 2
		text = nil
		for i := range half {
			text = append(text, moved[half+i], moved[i])
		}
		text = append(text, moved[2*half:]...)
	}
	return text
}

// Among so many keys, some share their checksum with a wrong one.
func TestUnlock(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	trials := 24
	if testing.Short() {
		trials = 4
	}
	for trial := range trials {
		plain := []byte("THESOLUTIONISREADDOWNEACHCOLUMNINTURNANDTHENSCRAMBLED"[trial%2:])
		var key [4]byte
		for i := range key {
			key[i] = byte(random.IntN(10))
		}
		p := crossword.FromRows(string(scramble(plain, key)))
		if !unlock(p, puzChecksum(0, plain)) || p.Rows()[0] != string(plain) {
			t.Errorf("key %v gave %s", key, p.Rows()[0])
		}
	}
}
