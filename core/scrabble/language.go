package scrabble

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Shipped names the languages in the site's data.
var Shipped = []string{"english", "french", "greek", "norwegian", "turkish"}

// MaxLetters is the most kinds of lettered tile that a language may have.
const MaxLetters = 63

// MaxLanguageBytes is the size of the largest language file.
const MaxLanguageBytes = 1 << 16

// A Letter is a kind of tile: its place in Language.Kinds.
type Letter uint8

// Blank is the tile with no letter.
const Blank Letter = 0

// A Kind describes the tiles of one Letter.
type Kind struct {
	// Face is in capitals, and may have several letters, as Spanish CH does. The blank's is "?".
	Face string `json:"face"`
	// Lower is the face in lower case, where Unicode's default is wrong for the language.
	Lower  string `json:"lower,omitempty"`
	Points int    `json:"points"`
	// Count may be 0, for a letter that only a blank can stand for.
	Count int  `json:"count"`
	Vowel bool `json:"vowel,omitempty"`
}

// A Language is a set of tiles, and the way that written words are spelled with them.
type Language struct {
	Version int    `json:"version"`
	Name    string `json:"name"`
	// Kinds starts with the blank.
	Kinds []Kind `json:"tiles"`
	// Folds gives the tiles' spelling of each character that has no tile, in capitals: É as E, Œ as OE.
	Folds map[string]string `json:"folds,omitempty"`

	// spellings lists, by first character, the texts that spell tiles, the longest first.
	spellings map[rune][]spelling
}

type spelling struct {
	text    string
	letters []Letter
}

const languageVersion = 1

// LoadLanguage reads a shipped language from the site's data.
func LoadLanguage(data fs.FS, name string) (*Language, error) {
	if !slices.Contains(Shipped, name) {
		return nil, fmt.Errorf("the language is one of %s, not %q", strings.Join(Shipped, ", "), name)
	}
	file, err := fs.ReadFile(data, "languages/"+name+".json")
	if err != nil {
		return nil, err
	}
	return ParseLanguage(file)
}

// ParseLanguage reads a language's JSON file.
func ParseLanguage(file []byte) (*Language, error) {
	if len(file) > MaxLanguageBytes {
		return nil, fmt.Errorf("not a language file: it is larger than the limit of %d kB", MaxLanguageBytes>>10)
	}
	l := new(Language)
	file = bytes.TrimPrefix(file, []byte("\ufeff"))
	if err := json.Unmarshal(file, l); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			err = fmt.Errorf("line %d: %w", 1+bytes.Count(file[:syntax.Offset], []byte("\n")), err)
		}
		return nil, fmt.Errorf("not a language file: %w", err)
	}
	for i := range l.Kinds {
		kind := &l.Kinds[i]
		kind.Face = norm.NFC.String(kind.Face)
		if kind.Lower = norm.NFC.String(kind.Lower); kind.Lower == "" {
			kind.Lower = strings.ToLower(kind.Face)
		}
	}
	if err := l.check(); err != nil {
		return nil, err
	}
	// A misspelt key would change the game in silence. This comes second because a newer version may add keys.
	strict := json.NewDecoder(bytes.NewReader(file))
	strict.DisallowUnknownFields()
	if err := strict.Decode(new(Language)); err != nil {
		return nil, fmt.Errorf("not a language file: %w", err)
	}
	l.Name = cmp.Or(l.Name, "unnamed")
	return l, l.index()
}

func (l *Language) check() error {
	const mostPoints, fewestTiles, mostTiles = 100, 2 * RackSize, 200
	switch {
	case l.Version > languageVersion:
		return fmt.Errorf("the language file is of version %d, which needs a newer Tileprint", l.Version)
	case len(l.Kinds) < 2 || len(l.Kinds) > MaxLetters+1 || l.Kinds[Blank].Face != "?":
		return fmt.Errorf(`"tiles" must list the blank, "?", and then 1 to %d letters`, MaxLetters)
	case l.Kinds[Blank].Points != 0:
		return errors.New("the blank must be worth 0 points")
	}
	for i, kind := range l.Kinds {
		if i > 0 && (kind.Face == "" || strings.ContainsFunc(kind.Face, func(r rune) bool { return unicode.IsLower(r) || unicode.IsSpace(r) || strings.ContainsRune("?./[]", r) })) {
			return fmt.Errorf("the face of a tile is one or more capital letters, not %q", kind.Face)
		}
		if slices.ContainsFunc(l.Kinds[:i], func(earlier Kind) bool { return earlier.Face == kind.Face }) {
			return fmt.Errorf("the tile %s is listed twice", kind.Face)
		}
		if kind.Points < 0 || kind.Points > mostPoints || kind.Count < 0 || kind.Count > mostTiles {
			return fmt.Errorf("the tile %s must have 0 to %d points and a count of 0 to %d", kind.Face, mostPoints, mostTiles)
		}
	}
	if tiles := l.BagSize(); tiles < fewestTiles || tiles > mostTiles {
		return fmt.Errorf("a bag holds %d to %d tiles, not %d", fewestTiles, mostTiles, tiles)
	}
	return nil
}

// index prepares Spell. Where two tiles claim a text, an exact face or lower case wins over a fold.
func (l *Language) index() error {
	l.spellings = map[rune][]spelling{}
	add := func(text string, letters ...Letter) {
		first, _ := utf8.DecodeRuneInString(text)
		l.spellings[first] = append(l.spellings[first], spelling{text, letters})
		slices.SortStableFunc(l.spellings[first], func(a, b spelling) int { return len(b.text) - len(a.text) })
	}
	for i, kind := range l.Kinds[1:] {
		add(kind.Face, Letter(i+1))
		add(kind.Lower, Letter(i+1))
		if first, size := utf8.DecodeRuneInString(kind.Face); size < len(kind.Face) {
			add(string(first)+strings.ToLower(kind.Face[size:]), Letter(i+1))
		}
	}
	var folds []spelling
	for from, to := range l.Folds {
		letters, ok := l.Spell(nil, to)
		if !ok || from == "" {
			return fmt.Errorf("%q is folded to %q, which the tiles cannot spell", from, to)
		}
		from = norm.NFC.String(from)
		folds = append(folds, spelling{from, letters}, spelling{strings.ToLower(from), letters})
	}
	slices.SortFunc(folds, func(a, b spelling) int { return strings.Compare(a.text, b.text) })
	for _, fold := range folds {
		add(fold.text, fold.letters...)
	}
	return nil
}

// BagSize returns the number of tiles.
func (l *Language) BagSize() int {
	tiles := 0
	for _, kind := range l.Kinds {
		tiles += kind.Count
	}
	return tiles
}

// Spell appends the letters of a word, in any case and with any accents that the
// language folds. It reports false if some part of the word has no tile.
func (l *Language) Spell(letters []Letter, word string) ([]Letter, bool) {
	for word = norm.NFC.String(word); word != ""; {
		first, _ := utf8.DecodeRuneInString(word)
		options := l.spellings[first]
		i := slices.IndexFunc(options, func(s spelling) bool { return strings.HasPrefix(word, s.text) })
		if i < 0 {
			return letters, false
		}
		letters, word = append(letters, options[i].letters...), word[len(options[i].text):]
	}
	return letters, true
}

// Text writes letters as a word, in capitals.
func (l *Language) Text(letters []Letter) string {
	var text strings.Builder
	for _, letter := range letters {
		text.WriteString(l.Kinds[letter].Face)
	}
	return text.String()
}

// Points returns what the letters are worth.
func (l *Language) Points(letters ...Letter) int {
	points := 0
	for _, letter := range letters {
		points += l.Kinds[letter].Points
	}
	return points
}
