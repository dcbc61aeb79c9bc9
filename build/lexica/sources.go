package main

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"golang.org/x/text/encoding/charmap"
)

// packages holds the installed sources: Debian's under share, and npm's.
type packages struct{ share, npm fs.FS }

// sources returns, for each language, the entries that its rules of play allow, as the source writes them.
var sources = map[string]func(packages) ([]string, error){
	"english": english, "french": french, "greek": greek, "norwegian": norwegian, "turkish": turkish,
}

// readEntries returns the words in a file. With no character set, it is UTF-8.
func readEntries(folder fs.FS, path string, characters *charmap.Charmap) ([]string, error) {
	text, err := fs.ReadFile(folder, path)
	if err == nil && characters != nil {
		text, err = characters.NewDecoder().Bytes(text)
	}
	return strings.Fields(string(text)), err
}

// english is a word game's list, and SCOWL's common words for the newer ones that it lacks.
func english(from packages) ([]string, error) {
	entries, err := readEntries(from.npm, "word-list/words.txt", nil)
	for _, level := range []string{"10", "20", "35", "40", "50"} {
		for _, dialect := range []string{"english", "american", "british"} {
			common, errScowl := readEntries(from.share, "dict/scowl/"+dialect+"-words."+level, nil)
			if errScowl != nil {
				return nil, errScowl
			}
			// Its shortest words include abbreviations.
			entries = append(entries, slices.DeleteFunc(common, func(word string) bool { return len(word) <= 3 })...)
		}
	}
	return entries, err
}

// french is every inflection of a spelling dictionary's words.
func french(from packages) ([]string, error) {
	affixes, errAffixes := fs.ReadFile(from.share, "hunspell/fr.aff")
	stems, errStems := fs.ReadFile(from.share, "hunspell/fr.dic")
	if err := errors.Join(errAffixes, errStems); err != nil {
		return nil, err
	}
	return inflect(string(affixes), string(stems), func(flags, tags []string) bool {
		// Symbols such as km keep their case. The tags are for Roman numerals,
		// affixes, mistakes and parts of phrases such as "ad hoc".
		return !slices.Contains(flags, "||") && !slices.Contains(flags, "{}") && slices.ContainsFunc(tags, func(tag string) bool {
			kind, isKind := strings.CutPrefix(tag, "po:")
			return isKind && !slices.Contains([]string{"nbro", "pfx", "sfx", "err"}, kind) && !strings.HasPrefix(kind, "loc")
		})
	})
}

// greek is a spelling dictionary that lists every inflection itself.
func greek(from packages) ([]string, error) {
	return readEntries(from.share, "hunspell/el_GR.dic", charmap.ISO8859_7)
}

// norwegian is a list of Bokmål's inflections, less the genitives, which Norwegian Scrabble forbids.
func norwegian(from packages) ([]string, error) {
	entries, err := readEntries(from.share, "dict/bokmaal", charmap.ISO8859_1)
	return withoutGenitives(entries), err
}

// withoutGenitives drops each word that is another with -s, unless it is a verb's
// passive (kastes, as kastende shows) or has inflections of its own (hals, halsen).
func withoutGenitives(entries []string) []string {
	known := make(map[string]bool, len(entries))
	for _, entry := range entries {
		known[entry] = true
	}
	return slices.DeleteFunc(entries, func(word string) bool {
		base, hasS := strings.CutSuffix(word, "s")
		if !hasS || !known[base] {
			return false
		}
		passive := known[base+"nde"] || known[base+"ende"] && strings.ContainsAny(lastLetter(base), "aiouyæøå")
		return !passive && !known[word+"en"] && !known[word+"et"] && !known[word+"e"]
	})
}

func lastLetter(word string) string {
	letters := []rune(word)
	return string(letters[max(len(letters)-1, 0):])
}

// turkish is a dictionary's headwords, since Turkish Scrabble allows no inflections.
// Each line of the source is a root and its tags.
func turkish(from packages) ([]string, error) {
	text, err := fs.ReadFile(from.npm, "nlptoolkit-dictionary/turkish_dictionary.txt")
	var entries []string
	for line := range strings.Lines(string(text)) {
		entries = append(entries, turkishHeadwords(strings.Fields(line))...)
	}
	return entries, err
}

func turkishHeadwords(fields []string) (words []string) {
	has := func(tags ...string) bool {
		return slices.ContainsFunc(tags, func(tag string) bool { return slices.Contains(fields, tag) })
	}
	// Left out are names (IS_OA alone) and abbreviations (IS_KIS).
	if has("CL_ISIM", "CL_NONE", "IS_ADJ", "IS_PUREADJ", "IS_ADVERB", "IS_INTERJ", "IS_CONJ", "IS_POSTP", "IS_ZM", "IS_SAYI", "IS_DET", "IS_DUP") && !has("IS_KIS") {
		words = append(words, fields[0])
	}
	// A verb's headwords are its infinitive and its verbal noun, whose vowel agrees with the root's last.
	if has("CL_FIIL") {
		root, suffix := fields[0], "ma"
		if strings.LastIndexAny(root, "eiîöü") > strings.LastIndexAny(root, "aâıouû") {
			suffix = "me"
		}
		words = append(words, root+suffix, root+suffix+"k")
	}
	return words
}
