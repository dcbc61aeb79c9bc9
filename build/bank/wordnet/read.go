package wordnet

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strconv"
	"strings"
)

// Read reads a folder such as Debian's /usr/share/wordnet.
func Read(folder fs.FS) (*Database, error) {
	r := reader{
		db:      &Database{Senses: map[string][]Sense{}},
		synsets: map[address]*Synset{},
	}
	for _, part := range Parts {
		r.db.Irregular[part] = map[string][]string{}
		err := errors.Join(
			eachLine(folder, "data."+part.String(), func(l *line) { r.data(part, l) }),
			eachLine(folder, "index."+part.String(), func(l *line) { r.index(part, l) }),
			eachLine(folder, part.String()+".exc", func(l *line) { r.exception(part, l) }),
		)
		if err != nil {
			return nil, err
		}
	}
	if err := eachLine(folder, "cntlist.rev", r.count); err != nil {
		return nil, err
	}
	for _, s := range r.db.Synsets {
		for _, p := range s.Pointers {
			if p.From >= len(s.Words) || p.To >= len(p.Target.Words) {
				return nil, fmt.Errorf("wordnet: %s %08d points to a word that is missing", s.Part, s.Offset)
			}
		}
	}
	return r.db, nil
}

type address struct {
	part   Part
	offset int
}

type reader struct {
	db      *Database
	synsets map[address]*Synset
}

// synset returns the synset at an address, which is empty until its own line is read.
func (r *reader) synset(part Part, offset int) *Synset {
	at := address{part, offset}
	if r.synsets[at] == nil {
		r.synsets[at] = &Synset{Part: part, Offset: offset}
	}
	return r.synsets[at]
}

var quoted = regexp.MustCompile(`"([^"]+)"`)

func (r *reader) data(part Part, l *line) {
	s := r.synset(part, l.number(10))
	s.File = l.number(10)
	l.field()
	for n := l.number(16); n > 0 && !l.bad; n-- {
		word, _, _ := strings.Cut(l.words(), "(") // an adjective may end in a marker such as (p)
		s.Words = append(s.Words, word)
		l.field()
	}
	for n := l.number(10); n > 0 && !l.bad; n-- {
		relation, offset, target, ends := l.field(), l.number(10), l.part(), l.number(16)
		s.Pointers = append(s.Pointers, Pointer{Relation(relation), r.synset(target, offset), ends>>8 - 1, ends&0xff - 1})
	}
	_, gloss, _ := strings.Cut(l.rest, "|")
	definition, _, _ := strings.Cut(gloss, `"`)
	s.Definition = strings.Trim(definition, " ;:,")
	for _, match := range quoted.FindAllStringSubmatch(gloss, -1) {
		s.Examples = append(s.Examples, match[1])
	}
	r.db.Synsets = append(r.db.Synsets, s)
}

func (r *reader) index(part Part, l *line) {
	lemma := l.words()
	l.field()
	senses := l.number(10)
	// Skip the pointer symbols and two counts.
	for n := l.number(10) + 2; n > 0 && !l.bad; n-- {
		l.field()
	}
	for ; senses > 0 && !l.bad; senses-- {
		s := r.synset(part, l.number(10))
		word := s.Find(lemma)
		l.bad = l.bad || word < 0
		r.db.Senses[lemma] = append(r.db.Senses[lemma], Sense{Synset: s, Word: word})
	}
}

func (r *reader) exception(part Part, l *line) {
	form := l.words()
	for l.rest != "" {
		r.db.Irregular[part][form] = append(r.db.Irregular[part][form], l.words())
	}
}

// count reads a line such as "bake%2:30:00:: 1 5": a sense key, the sense's number and its count.
func (r *reader) count(l *line) {
	lemma, key, _ := strings.Cut(l.words(), "%")
	number, count := l.number(10), l.number(10)
	kind, _, _ := strings.Cut(key, ":")
	part, ok := partCodes[kind]
	l.bad = l.bad || !ok
	for i, sense := range r.db.Senses[lemma] {
		if sense.Part != part {
			continue
		}
		if number--; number == 0 {
			r.db.Senses[lemma][i].Count += count
		}
	}
}

var partCodes = map[string]Part{
	"n": Noun, "v": Verb, "a": Adjective, "r": Adverb, "s": Adjective,
	"1": Noun, "2": Verb, "3": Adjective, "4": Adverb, "5": Adjective,
}

func eachLine(folder fs.FS, name string, read func(*line)) error {
	file, err := fs.ReadFile(folder, name)
	if err != nil {
		return fmt.Errorf("wordnet: %w", err)
	}
	row := 0
	for text := range strings.Lines(string(file)) {
		row++
		l := line{rest: strings.TrimSpace(text)}
		if l.rest == "" || text[0] == ' ' { // the licence is indented
			continue
		}
		if read(&l); l.bad {
			return fmt.Errorf("wordnet: %s, line %d: not in WordNet's format", name, row)
		}
	}
	return nil
}

// A line hands out its fields, and remembers whether any was missing or malformed.
type line struct {
	rest string
	bad  bool
}

func (l *line) field() (field string) {
	field, l.rest, _ = strings.Cut(l.rest, " ")
	l.bad = l.bad || field == ""
	return field
}

func (l *line) words() string { return strings.ReplaceAll(l.field(), "_", " ") }

func (l *line) number(base int) int {
	n, err := strconv.ParseUint(l.field(), base, 30)
	l.bad = l.bad || err != nil
	return int(n)
}

func (l *line) part() Part {
	part, ok := partCodes[l.field()]
	l.bad = l.bad || !ok
	return part
}
