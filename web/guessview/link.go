package guessview

import (
	"net/url"
	"slices"
	"strconv"

	"tileprint/core/guess"
	"tileprint/core/lattice"
	"tileprint/web/text"
)

// linkVersion is the v of a link: #/guess?board=15x15.…&method=words&v=1.
const linkVersion = 1

// LinkTo returns the link that opens a board in this view.
func LinkTo(board lattice.Pattern) url.Values {
	encoded, _ := board.MarshalText() // It cannot fail.
	return url.Values{"v": {strconv.Itoa(linkVersion)}, "board": {string(encoded)}}
}

// Link implements ui.View.
func (v *view) Link() url.Values {
	if v.guesser == nil {
		return v.link
	}
	link := LinkTo(v.board())
	if v.method != guess.Best {
		link.Set("method", string(v.method))
	}
	for name, doubt := range doubtsByName(new(v.history.Present.Doubts)) {
		if *doubt {
			link.Set(name, "1")
		}
	}
	return link
}

func doubtsByName(doubts *guess.Doubts) map[string]*bool {
	return map[string]*bool{"any-way-up": &doubts.Turns, "other-game": &doubts.OtherGame}
}

// Open implements ui.View. The board that was there before is one undo away.
func (v *view) Open(link url.Values) {
	if v.link = link; v.guesser == nil || !link.Has("board") {
		return
	}
	var board lattice.Pattern
	switch version, _ := strconv.Atoi(link.Get("v")); {
	case version > linkVersion:
		v.notify(text.NewerLink)
	case board.UnmarshalText([]byte(link.Get("board"))) != nil || board.Grid() != lattice.Scrabble:
		v.notify(text.DamagedLink)
	default:
		v.method = methodNamed(link.Get("method"))
		// A board that was here before keeps the name of its file.
		opened := step{Board: board}
		for name, doubt := range doubtsByName(&opened.Doubts) {
			*doubt = link.Has(name)
		}
		for _, known := range slices.Concat(v.history.Future, v.history.Past, []step{v.history.Present}) {
			if known.Board == board && known.Doubts == opened.Doubts {
				opened = known
			}
		}
		v.history.Do(opened)
		v.changed()
	}
}
