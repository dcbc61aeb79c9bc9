package playview

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"tileprint/core/scrabble"
	"tileprint/web/jobs"
	"tileprint/web/text"
	"tileprint/web/ui"
)

// A match is a game and who plays it. It is what a reload restores.
type match struct {
	Record jobs.Record `json:"record"`
	Level  string      `json:"level"`
	// Visitor is the player that the visitor is, or watching for a game between bots.
	Visitor int `json:"visitor"`
	// Accepted holds the words that the visitor has let stand, though the list lacks them.
	Accepted []string `json:"accepted,omitempty"`
	// Draft holds the tiles put down and not yet played, and Order the whole rack as the visitor has it.
	Draft []scrabble.Laid   `json:"draft,omitempty"`
	Order []scrabble.Letter `json:"order,omitempty"`
	// Pace and Paused are for a game between bots.
	Pace   pace `json:"pace,omitempty"`
	Paused bool `json:"paused,omitempty"`
	// SavedAt, Over and Scores are for the list of games, which replays none.
	SavedAt int64  `json:"saved_at"`
	Over    bool   `json:"over,omitempty"`
	Scores  [2]int `json:"scores"`
}

const watching = -1

// Sound implements ui.Saved. The moves are checked as they are replayed.
func (m match) Sound() bool {
	return slices.Contains(levels, m.Level) && slices.Contains(scrabble.Shipped, m.Record.Language) && watching <= m.Visitor && m.Visitor <= 1
}

func newMatch(language, level string, watch bool) match {
	m := match{Record: jobs.Record{Language: language, Seed: rand.Uint64()}, Level: level}
	if watch {
		m.Visitor, m.Pace = watching, steady
	}
	return m
}

// lastGame is the seed of a game of the visitor's.
type lastGame uint64

// Sound implements ui.Saved.
func (lastGame) Sound() bool { return true }

// Each of the visitor's games has its own slot, so that no new game or other tab can replace it. Watched games share one.
const gamePrefix = "play/"

func slotOf(watch bool, seed uint64) *ui.Slot[match] {
	if watch {
		return &ui.Slot[match]{Key: "play-watched", Version: 1, PerTab: true}
	}
	return &ui.Slot[match]{Key: fmt.Sprint(gamePrefix, seed), Version: 1}
}

func (v *view) save() {
	m := &v.match
	m.Draft, m.Order, m.SavedAt, m.Over, m.Scores = v.hand.draft(), v.hand.order(), time.Now().UnixMicro(), v.game.Over, v.game.Scores
	v.slot.Save(v.host, *m)
}

// resume goes on with a saved game, by default the last, or else starts an English one.
func (v *view) resume(watch bool, which *lastGame) {
	v.watching, v.game = watch, nil
	v.await(func(context.Context) (func(), error) {
		var notices []string
		if which == nil {
			which, notices = v.last.Load(v.host)
		}
		saved, problems := slotOf(watch, uint64(*cmp.Or(which, new(lastGame)))).Load(v.host)
		if saved == nil {
			saved = new(newMatch(scrabble.Shipped[0], "casual", watch))
		}
		return v.load(*saved, append(notices, problems...))
	})
}

// load fetches a match's language, and returns the change that shows the match. It blocks.
func (v *view) load(m match, notices []string) (func(), error) {
	language, err := scrabble.LoadLanguage(v.host.Assets(), m.Record.Language)
	if err != nil {
		return nil, err
	}
	game, err := m.Record.Replay(language)
	if err != nil {
		return v.load(newMatch(m.Record.Language, m.Level, m.Visitor == watching), []string{text.DamagedSave})
	}
	return func() {
		v.match, v.game, v.watching, v.listed = m, game, m.Visitor == watching, map[string]bool{}
		v.slot, v.dialog, v.notices, v.hand = slotOf(v.watching, m.Record.Seed), noDialog, notices, newHand(m.Order)
		if !v.watching {
			v.last.Save(v.host, lastGame(m.Record.Seed))
		}
		v.nextTurn(m.Draft)
		v.host.Focus(entryID)
	}, nil
}

// catchUp takes up the moves that another tab has made in this game.
func (v *view) catchUp() {
	seed := v.match.Record.Seed
	v.host.Await(func() func() {
		saved, _ := slotOf(false, seed).Load(v.host)
		return func() {
			if saved != nil && seed == v.match.Record.Seed && saved.SavedAt > v.match.SavedAt {
				v.resume(false, new(lastGame(seed)))
			}
		}
	})
}

// loadOthers lists the visitor's other unfinished games. It deletes those with no move, and finished ones but the latest few.
func (v *view) loadOthers() {
	const finishedKept = 5
	v.host.Await(func() func() {
		var all []match
		for _, key := range v.host.Keys(gamePrefix) {
			if saved, _ := (&ui.Slot[match]{Key: key, Version: 1}).Load(v.host); saved != nil {
				all = append(all, *saved)
			}
		}
		slices.SortFunc(all, func(a, b match) int { return cmp.Compare(b.SavedAt, a.SavedAt) })
		return func() {
			v.others = nil
			finished := 0
			for _, m := range all {
				if m.Over {
					finished++
				}
				switch {
				case m.Record.Seed == v.match.Record.Seed:
				case m.Over && finished > finishedKept, len(m.Record.Moves)+len(m.Draft) == 0:
					slotOf(false, m.Record.Seed).Delete(v.host)
				case !m.Over:
					v.others = append(v.others, m)
				}
			}
		}
	})
}
