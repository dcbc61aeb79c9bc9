package main

import (
	"regexp"
	"slices"
	"strings"

	"tileprint/build/bank/wordnet"
)

// An ending is a way to inflect a word.
type ending uint8

const (
	plural ending = iota
	present
	past
	gerund
	comparative
	superlative
)

var endings = [...]ending{plural, present, past, gerund, comparative, superlative}

func (n ending) part() wordnet.Part {
	switch n {
	case plural:
		return wordnet.Noun
	case present, past, gerund:
		return wordnet.Verb
	}
	return wordnet.Adjective
}

var (
	hissing      = regexp.MustCompile(`(s|x|z|ch|sh)$`)
	consonantY   = regexp.MustCompile(`[^aeiou]y$`)
	shortVowel   = regexp.MustCompile(`(^|[^aeiou]|qu)[aeiou][^aeiouwxy]$`)
	oneSyllable  = regexp.MustCompile(`^([^aeiou]*|s?qu)[aeiou][^aeiou]$`)
	plainEndings = [...]string{plural: "s", present: "s", past: "ed", gerund: "ing", comparative: "er", superlative: "est"}
)

// form inflects a word. It returns "" if the word has no such form in SCOWL.
func (e *english) form(word string, n ending) string {
	if !e.can(word, n.part()) {
		return ""
	}
	if form, ok := irregular[n][word]; ok {
		return form
	}
	for _, form := range e.spellings(word, n) {
		if e.levels[form] != 0 {
			return form
		}
	}
	return ""
}

// spellings returns the ways in which a regular form may be spelt, likeliest first.
func (e *english) spellings(word string, n ending) []string {
	suffix, last := plainEndings[n], len(word)-1
	if suffix == "s" {
		switch {
		case consonantY.MatchString(word):
			return []string{word[:last] + "ies"}
		case n == plural && strings.HasSuffix(word, "man"):
			return []string{strings.TrimSuffix(word, "an") + "en", word + "s"}
		case word[last] == 's':
			return []string{word + "es"}
		case hissing.MatchString(word), word[last] == 'o' && e.levels[word+"e"] == 0:
			return []string{word + "es", word + "s"}
		}
		return []string{word + "s"}
	}
	doubled := word + word[last:] + suffix
	switch {
	case n == gerund && strings.HasSuffix(word, "ie"):
		return []string{word[:last-1] + "ying"}
	case n == gerund && (strings.HasSuffix(word, "ee") || word == "singe" || word == "dye"):
		return []string{word + suffix}
	case word[last] == 'e':
		return []string{word[:last] + suffix, word + suffix}
	case n != gerund && consonantY.MatchString(word):
		return []string{word[:last] + "i" + suffix}
	case shortVowel.MatchString(word) && oneSyllable.MatchString(word):
		return []string{doubled}
	case slices.Contains(e.Irregular[n.part()][doubled], word):
		return []string{doubled, word + suffix}
	}
	return []string{word + suffix}
}

// irregular holds the forms that no rule makes, which WordNet lists without saying
// which form they are. An empty form means that the regular spelling is another word.
var irregular = [len(endings)]map[string]string{
	plural: pairs(`person:people child:children foot:feet tooth:teeth mouse:mice goose:geese ox:oxen leaf:leaves knife:knives
		wife:wives life:lives loaf:loaves half:halves shelf:shelves wolf:wolves thief:thieves calf:calves elf:elves scarf:scarves
		hoof:hooves fish:fish sheep:sheep deer:deer aircraft:aircraft series:series species:species basis: axis: medium: one: someone:
		something: human:humans`),
	present: pairs(`be:is have:has do:does go:goes`),
	gerund:  pairs(`be:being`),
	past: pairs(`arise:arose awake:awoke be:was bear:bore beat:beat become:became begin:began bend:bent bet:bet bid:bid bind:bound
		bite:bit bleed:bled blow:blew break:broke breed:bred bring:brought broadcast:broadcast build:built burst:burst buy:bought
		cast:cast catch:caught choose:chose cling:clung come:came cost:cost creep:crept cut:cut deal:dealt dig:dug do:did draw:drew
		drink:drank drive:drove eat:ate fall:fell feed:fed feel:felt fight:fought find:found flee:fled fling:flung fly:flew
		forbid:forbade forget:forgot forgive:forgave freeze:froze get:got give:gave go:went grind:ground grow:grew hang:hung have:had
		hear:heard hide:hid hit:hit hold:held hurt:hurt keep:kept know:knew lay:laid lead:led leave:left lend:lent let:let lie:
		light:lit lose:lost make:made mean:meant meet:met mislead:misled overcome:overcame pay:paid put:put quit:quit read:read
		rid:rid ride:rode ring:rang rise:rose run:ran say:said see:saw seek:sought sell:sold send:sent set:set shake:shook shed:shed
		shine:shone shoot:shot shrink:shrank shut:shut sing:sang sink:sank sit:sat slay:slew sleep:slept slide:slid sling:slung
		slit:slit speak:spoke speed:sped spend:spent spin:spun spit:spat split:split spread:spread spring:sprang stand:stood
		steal:stole stick:stuck sting:stung stink:stank strike:struck string:strung swear:swore sweep:swept swim:swam swing:swung
		take:took teach:taught tear:tore tell:told think:thought throw:threw thrust:thrust undergo:underwent understand:understood
		undo:undid upset:upset wake:woke wear:wore weave:wove weep:wept win:won wind:wound withdraw:withdrew withhold:withheld
		write:wrote`),
	comparative: pairs(`good:better bad:worse far:farther well: little: off: out: up: in: on: own: right:`),
	superlative: pairs(`good:best bad:worst far:farthest well: little:`),
}

func pairs(text string) map[string]string {
	forms := map[string]string{}
	for pair := range strings.FieldsSeq(text) {
		word, form, _ := strings.Cut(pair, ":")
		forms[word] = form
	}
	return forms
}

// An inflection is a word's origin: a base and an ending.
type inflection struct {
	base   string
	ending ending
}

// inflections maps each form to its origins, the likeliest first.
func (e *english) inflections(words []string) map[string][]inflection {
	origins := map[string][]inflection{}
	for _, base := range words {
		for _, n := range endings {
			form := e.form(base, n)
			// "Cleaner" and "owner" are nouns, and a comparative has a superlative beside it.
			if n == comparative && e.form(base, superlative) == "" || n == superlative && e.form(base, comparative) == "" {
				continue
			}
			if form != "" && form != base {
				origins[form] = append(origins[form], inflection{base, n})
			}
		}
	}
	for _, list := range origins {
		slices.SortStableFunc(list, func(a, b inflection) int {
			return e.weight(b.base, b.ending.part()) - e.weight(a.base, a.ending.part())
		})
	}
	return origins
}
