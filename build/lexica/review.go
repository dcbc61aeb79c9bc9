package main

import (
	"embed"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"tileprint/core/scrabble"
	"tileprint/core/scrabble/lexicon"
)

//go:embed review
var reviews embed.FS

// A review corrects a language's source. Its file has three sections:
//
//	[two]   every two-letter word
//	[add]   words that are in, whatever the source and [drop] say
//	[drop]  words that are out; * at either end stands for any letters
//
// In each, cat{,s} means cat and cats, and # starts a comment. Words are
// compared as tiles, so case and folded accents do not count.
type review struct {
	language *scrabble.Language
	added    [][]scrabble.Letter
	dropped  map[string]bool
	// Words with these starts, ends and parts are dropped too.
	starts, ends, parts []string
}

func loadReview(l *scrabble.Language) (*review, error) {
	text, err := reviews.ReadFile("review/" + l.Name + ".txt")
	if err != nil {
		return nil, err
	}
	return parseReview(string(text), l)
}

var comment = regexp.MustCompile(`#.*`)

func parseReview(text string, l *scrabble.Language) (*review, error) {
	r, section := &review{language: l, dropped: map[string]bool{}}, ""
	for _, field := range strings.Fields(comment.ReplaceAllString(text, "")) {
		if strings.HasPrefix(field, "[") {
			section = field
			continue
		}
		for _, entry := range expandBraces(field) {
			word, ok := l.Spell(nil, strings.Trim(entry, "*"))
			anyStart, anyEnd := strings.HasPrefix(entry, "*"), strings.HasSuffix(entry, "*")
			switch tiles := string(asBytes(word)); {
			case !ok || len(word) < lexicon.MinLength:
				return nil, fmt.Errorf("the review's %q is not a word", entry)
			case !anyStart && !anyEnd && (section == "[two]" && len(word) == 2 || section == "[add]" && len(word) > 2):
				r.added = append(r.added, word)
			case section != "[drop]":
				return nil, fmt.Errorf("the review's %q does not belong in the section %q", entry, section)
			case anyStart && anyEnd:
				r.parts = append(r.parts, tiles)
			case anyStart:
				r.ends = append(r.ends, tiles)
			case anyEnd:
				r.starts = append(r.starts, tiles)
			default:
				r.dropped[tiles] = true
			}
		}
	}
	return r, nil
}

func expandBraces(pattern string) []string {
	before, rest, _ := strings.Cut(pattern, "{")
	choices, after, found := strings.Cut(rest, "}")
	if !found {
		return []string{pattern}
	}
	var all []string
	for choice := range strings.SplitSeq(choices, ",") {
		all = append(all, expandBraces(before+choice+after)...)
	}
	return all
}

func asBytes(word []scrabble.Letter) []byte {
	bytes := make([]byte, len(word))
	for i, letter := range word {
		bytes[i] = byte(letter)
	}
	return bytes
}

func (r *review) drops(word []scrabble.Letter) bool {
	tiles := string(asBytes(word))
	matches := func(list []string, has func(s, part string) bool) bool {
		return slices.ContainsFunc(list, func(part string) bool { return has(tiles, part) })
	}
	return r.dropped[tiles] || matches(r.starts, strings.HasPrefix) || matches(r.ends, strings.HasSuffix) || matches(r.parts, strings.Contains)
}

// apply returns the playable words among a source's entries. A capital marks a
// name, and the lack of a vowel an abbreviation.
func (r *review) apply(entries []string) *lexicon.Words {
	words := slices.Clone(r.added)
	isVowel := func(letter scrabble.Letter) bool {
		return r.language.Kinds[letter].Vowel || r.language.Kinds[letter].Face == "Y"
	}
	for _, entry := range entries {
		word, ok := r.language.Spell(nil, entry)
		if ok && len(word) > 2 && !strings.ContainsFunc(entry, unicode.IsUpper) && slices.ContainsFunc(word, isVowel) && !r.drops(word) {
			words = append(words, word)
		}
	}
	return lexicon.New(slices.Values(words))
}
