package boardfile

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tileprint/core/lattice"
)

func checkReadsBack(t *testing.T, b Board, want []string) {
	t.Helper()
	for _, text := range []string{Text(b), CGP(b)} {
		for _, copies := range []int{1, 2} {
			got, err := Read(strings.NewReader(strings.Repeat(text+"\n", copies)))
			if err != nil || len(got) != copies || got[0].Pattern != b.Pattern || !slices.Equal(got[0].Letters, want) {
				t.Fatalf("%v, %d boards from\n%s", err, len(got), text)
			}
		}
	}
}

func TestExportsReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	checkReadsBack(t, Board{Pattern: lattice.NewPattern(lattice.Scrabble)}, nil)
	checkReadsBack(t, Board{Pattern: lattice.NewPattern(lattice.Scrabble).Complement()}, nil)
	for round := range 120 {
		alphabet := strings.Fields([]string{"A B C D E X O", "Α Β Σ Ω ?", "İ I i Ş Ğ", "A CH LL L·L NY DZS Ñ", "א ב ג"}[round%5])
		b := Board{Pattern: randomSample(random, "A", []int{2, 20, 60, 100}[round%4]).pattern, Letters: make([]string, patternLength)}
		for range round % 3 * 10 { // as an editor may leave it
			b.Pattern.Set(lattice.Scrabble.Square(random.IntN(patternLength)), random.IntN(2) == 0)
		}
		for s := range b.Pattern.Tiles() {
			b.Letters[lattice.Scrabble.Index(s)] = alphabet[random.IntN(len(alphabet))]
		}
		checkReadsBack(t, b, realLetters(b.Letters))
		s := lattice.Scrabble.Square(random.IntN(patternLength))
		b.Pattern.Set(s, !b.Pattern.Has(s))
		checkReadsBack(t, b, nil)
	}
}

func TestCGPIsAsSpecified(t *testing.T) {
	const position = "A14/15/15/15/15/15/15/7[CH]E5S/15/15/15/15/15/15/15 / 0/0 0"
	boards, err := Read(strings.NewReader(position))
	if err != nil || CGP(boards[0]) != position {
		t.Fatalf("%v, %+v", err, boards)
	}
	boards[0].Letters[0] = "1/ ]"
	if got := CGP(boards[0]); got != "?"+position[1:] {
		t.Errorf("a face that is no letter gave %s", got)
	}
}

func TestOnlyTheFirstBoardsKeepLetters(t *testing.T) {
	for _, one := range []string{"15/15/15/15/15/15/15/7AB6/15/15/15/15/15/15/15\n", "#player1 a a\n>a: 8H AB +4 4\n", `{"gcg": ">a: 8H AB +4 4"}`} {
		boards, err := Read(strings.NewReader(strings.Repeat(one, MaxLettered+2)))
		if err != nil || len(boards) != MaxLettered+2 {
			t.Fatalf("%d boards, %v", len(boards), err)
		}
		lettered, warned := countFunc(boards, func(b Board) bool { return b.Letters != nil }), countFunc(boards, func(b Board) bool { return b.Warnings != nil })
		if lettered != MaxLettered || warned != 1 || boards[MaxLettered+1].Pattern != boards[0].Pattern {
			t.Errorf("%q: %d with letters, %d with warnings", one, lettered, warned)
		}
		if testing.Short() {
			break
		}
	}
}

func TestPicturesAreKnownByTheirStart(t *testing.T) {
	for head, want := range map[string]string{
		"\xff\xd8\xff\xe1": "JPEG", "\x89PNG\r\n": "PNG", "GIF89a": "GIF", "RIFF\x10\x00\x00\x00WEBP": "WebP", "BM\x36\x10\x00\x00\x00\x00\x00\x00": "BMP",
		"\x00\x00\x00\x18ftypheic": "HEIC", "\x00\x00\x00\x18ftypmif1": "HEIC", "\x00\x00\x00\x1cftypavif": "AVIF",
		"\x00\x00\x00\x18ftypmp42": "", "BMW club night": "", "": "",
	} {
		if got := PictureFormat([]byte(head)); got != want || IsPicture([]byte(head)) != (want != "") {
			t.Errorf("%q is %q, want %q", head, got, want)
		}
	}
}
