package boardfile

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"tileprint/core/lattice"
)

// faces returns the letters that a form of the sample holds after one of the changes.
func (s *sample) faces(form, change string) (faces []string) {
	if styles[form].tile != "" || form == "pattern line" || form == "json document" {
		return nil
	}
	for _, row := range s.letters {
		for _, letter := range row {
			switch {
			case letter == 0:
				faces = append(faces, "")
			case letter == 'E' && form == "cgp":
				faces = append(faces, "L·L")
			case change == "latin-1" && (letter == 'Ä' || letter == 'É'):
				faces = append(faces, UnknownFace)
			default:
				faces = append(faces, string(letter))
			}
		}
	}
	return faces
}

// checkLetters checks that a board with letters has one on each tile, and nowhere else.
func checkLetters(t *testing.T, board Board) {
	t.Helper()
	if board.Letters != nil && len(board.Letters) != patternLength {
		t.Fatalf("%d letters", len(board.Letters))
	}
	for i, face := range board.Letters {
		if s := lattice.Scrabble.Square(i); (face != "") != board.Pattern.Has(s) || !utf8.ValidString(face) {
			t.Fatalf("%q on %v of\n%v", face, s, board.Pattern)
		}
	}
}

func TestLetters(t *testing.T) {
	grid := func(cells string) string {
		empty := strings.Repeat(strings.Repeat(".,", side-1)+".\n", 7)
		return empty + strings.Repeat(".,", 7) + cells + strings.Repeat(",.", 7-strings.Count(cells, ",")) + "\n" + empty
	}
	document := func(distribution string, tiles ...byte) string {
		squares := make([]byte, patternLength)
		copy(squares[112:], tiles)
		return fmt.Sprintf(`{"letterDistribution": %q, "board": {"tiles": %q}}`, distribution, base64.StdEncoding.EncodeToString(squares))
	}
	for _, test := range []struct{ text, want string }{
		{">a: 8H aB +4 4", "H8=A I8=B"},
		{">a: 8H İiIı +4 4", "H8=İ I8=i J8=I K8=I"},
		{">a: 8H [ch]E|LL|3 +4 4", "H8=CH I8=E J8=LL K8=RR"},
		{"#lexicon DISC2\n>a: 8H quAL·L +4 4", "H8=QU I8=A J8=L·L"},
		{"#orientation lettered-rows\n>a: H7 AB +4 4\n>b: 8H .C +4 4", "G8=A H8=B H9=C"},
		{">a: 8H AB +4 4\n>b: H8 .C +4 4\n>b: -- -4 0\n>a: H8 .D +4 8", "H8=A I8=B H9=D"},
		{">a: 8H A?C +4 4", "H8=A I8=? J8=C"},
		{">a: 8H A?C +4 4\n>b: I8 (B)D +4 4", "H8=A I8=B J8=C I9=D"},
		{">a: 8H ÅB +4 4\n>b: H8 AC +4 4", "H8=Å I8=B H9=C"},
		{grid("(a),B3,[CH],ll,?,C₃,d*"), "H8=A I8=B J8=CH K8=LL L8=? M8=C N8=D"},
		{grid("X,x,?,X"), ""},
		{strings.Repeat("15/", 7) + "7XXX5" + strings.Repeat("/15", 7), ""},
		{document("english", 1, 26, 0x80|2, 0x80, 27), "H8=A I8=Z J8=B K8=? L8=?"},
		{document("polish", 1, 2, 3), ""},
	} {
		boards, err := Read(strings.NewReader(test.text))
		if err != nil {
			t.Errorf("%q: %v", test.text, err)
			continue
		}
		checkLetters(t, boards[0])
		var got []string
		for i, face := range boards[0].Letters {
			if face != "" {
				got = append(got, fmt.Sprint(lattice.Scrabble.Square(i), "=", face))
			}
		}
		if strings.Join(got, " ") != test.want || test.want == "" && boards[0].Letters != nil {
			t.Errorf("%q: got %v, want %s", test.text, got, test.want)
		}
	}
}
