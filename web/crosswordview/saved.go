package crosswordview

import (
	"cmp"
	"errors"
	"net/url"
	"slices"
	"strings"
	"time"

	"tileprint/core/crossword"
	"tileprint/core/crossword/sheet"
	"tileprint/web/jobs"
	"tileprint/web/text"
	"tileprint/web/ui"
)

// A savedGame carries its whole puzzle, so it opens whatever becomes of the bank.
type savedGame struct {
	Puzzle  string             `json:"puzzle"`
	SavedAt int64              `json:"saved_at"`
	Relaxed crossword.Progress `json:"relaxed"`
	Strict  bool               `json:"strict,omitempty"`
	Turns   []string           `json:"turns,omitempty"`
	Drafts  crossword.Progress `json:"drafts"`
}

// A summary is a saved game's line on the shelf. It has a slot of its own, so that the shelf loads quickly.
type summary struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	Size    string `json:"size"`
	SavedAt int64  `json:"saved_at"`
	Written int    `json:"written"`
	Lights  int    `json:"lights"`
	Solved  bool   `json:"solved,omitempty"`
}

// lastPuzzle is the id of the puzzle that the view reopens.
type lastPuzzle string

// Each value is checked as it is used.
func (savedGame) Sound() bool  { return true }
func (summary) Sound() bool    { return true }
func (lastPuzzle) Sound() bool { return true }

const shelfPrefix = "crossword-summary/"

func gameSlot(id string) *ui.Slot[savedGame] {
	return &ui.Slot[savedGame]{Key: "crossword/" + id, Version: 1}
}

func summarySlot(id string) *ui.Slot[summary] {
	return &ui.Slot[summary]{Key: shelfPrefix + id, Version: 1}
}

func (v *view) save() {
	g, s := v.game, v.game.sheet()
	g.savedAt = time.Now().UnixMicro()
	g.slot.Save(v.host, savedGame{g.encoded, g.savedAt, g.relaxed.progress(), g.strict, g.turns, g.drafts.progress()})
	summarySlot(g.id).Save(v.host, summary{
		g.id, text.PuzzleTitle(g.puzzle.Title), g.puzzle.Grid.String(), g.savedAt, s.Written(s.Lights()), len(s.Lights()), s.Solved() && g.over(),
	})
}

func (v *view) loadShelf() {
	v.host.Await(func() func() {
		var shelf []summary
		for _, key := range v.host.Keys(shelfPrefix) {
			if s, _ := summarySlot(strings.TrimPrefix(key, shelfPrefix)).Load(v.host); s != nil {
				shelf = append(shelf, *s)
			}
		}
		slices.SortFunc(shelf, func(a, b summary) int { return cmp.Compare(b.SavedAt, a.SavedAt) })
		return func() { v.shelf = shelf }
	})
}

func (v *view) forget(id string) {
	gameSlot(id).Delete(v.host)
	summarySlot(id).Delete(v.host)
	v.shelf = slices.DeleteFunc(v.shelf, func(s summary) bool { return s.ID == id })
}

// An opening is a puzzle whose save is being looked for.
type opening struct{ link url.Values }

// Link implements ui.View: #/crosswords?puzzle=…&mode=strict. The puzzle's text has its own version.
func (v *view) Link() url.Values {
	switch {
	case v.opening != nil:
		return v.opening.link
	case v.game == nil:
		return nil
	default:
		return linkTo(v.game.encoded, v.game.strict)
	}
}

func linkTo(encoded string, strict bool) url.Values {
	link := url.Values{"puzzle": {encoded}}
	if strict {
		link.Set("mode", strictMode)
	}
	return link
}

// Open implements ui.View. With no puzzle in the link, it goes on with the last one, or starts today's mini.
func (v *view) Open(link url.Values) {
	if link.Has("puzzle") {
		puzzle := new(crossword.Puzzle)
		switch err := puzzle.UnmarshalText([]byte(link.Get("puzzle"))); {
		case errors.Is(err, crossword.ErrNewer):
			v.notify(text.NewerLink)
		case err != nil:
			v.notify(text.DamagedPuzzleLink)
		default:
			v.open(jobs.Made{Puzzle: puzzle}, new(link.Get("mode") == strictMode))
		}
	} else if v.game == nil && v.opening == nil && v.job == nil {
		v.reopen("")
	}
}

// await loads in the background, and applies the result unless another puzzle has been asked for since.
func (v *view) await(link url.Values, load func() (apply func())) {
	o := &opening{link}
	v.opening = o
	v.host.Await(func() func() {
		apply := load()
		return func() {
			if v.opening == o {
				v.opening = nil
				apply()
			}
		}
	})
}

// reopen opens a saved puzzle, or with no id the last one.
func (v *view) reopen(id string) {
	v.await(nil, func() func() {
		wanted := id
		if last, _ := v.last.Load(v.host); id == "" && last != nil {
			wanted = string(*last)
		}
		saved, notices := gameSlot(wanted).Load(v.host)
		puzzle := new(crossword.Puzzle)
		if saved != nil && puzzle.UnmarshalText([]byte(saved.Puzzle)) != nil {
			saved, notices = nil, []string{text.DamagedSave}
		}
		// A puzzle that was solved on an earlier day makes way for today's.
		if last, _ := summarySlot(wanted).Load(v.host); id == "" && last != nil && last.Solved && time.UnixMicro(last.SavedAt).Format(time.DateOnly) != today() {
			saved = nil
		}
		return func() {
			switch {
			case saved != nil:
				v.open(jobs.Made{Puzzle: puzzle}, nil)
			case id == "" && notices == nil:
				v.makeDaily(today(), true)
			default:
				v.notify(notices...)
			}
		}
	})
}

// open shows a puzzle with its saved progress. If strict is nil, it is played as it was last.
func (v *view) open(made jobs.Made, strict *bool) {
	encoded, err := made.Puzzle.MarshalText()
	if err != nil {
		v.notify(text.Sentence(err.Error()))
		return
	}
	g := &game{puzzle: made.Puzzle, encoded: string(encoded), id: made.Puzzle.ID(), keyRows: keyRows(made.Puzzle)}
	g.slot = *gameSlot(g.id)
	v.stopJob()
	v.await(linkTo(g.encoded, strict != nil && *strict), func() func() {
		saved, notices := g.slot.Load(v.host)
		if saved == nil {
			saved = new(savedGame)
		}
		return func() {
			if v.game != nil && v.game.id == g.id && v.game.savedAt >= saved.SavedAt {
				g = v.game
			} else {
				v.setVisible(false)
				g.restore(*saved)
			}
			if strict != nil {
				g.setStrict(*strict)
			}
			v.game, v.watch, v.zoom, v.sameEntry = g, nil, 0, false
			v.showDialog(noDialog)
			v.offer(made.Progress)
			v.save()
			v.last.Save(v.host, lastPuzzle(g.id))
			v.remark = v.firstRemark()
			v.notify(slices.Concat(made.Warnings, notices)...)
		}
	})
}

// offer takes up a file's saved letters. If the visitor has other ones, it asks first.
func (v *view) offer(progress crossword.Progress) {
	blank, ours, theirs := sheet.New(v.game.puzzle, nil), v.game.relaxed.history.Present, sheet.New(v.game.puzzle, progress.Marks)
	switch v.offered = progress; {
	case slices.Equal(theirs.Marks(), blank.Marks()), slices.Equal(theirs.Marks(), ours.Marks()):
	case slices.Equal(ours.Marks(), blank.Marks()):
		v.use(ui.Act{Action: takeOffered})
	default:
		v.dialog = lettersDialog
	}
}

func (g *game) setStrict(strict bool) {
	g.pad().clock.Run(false)
	g.strict = strict && g.rules != nil
}

// setVisible stops the clock while the puzzle is out of sight. When it comes
// back, it takes up whatever another tab has written in the meantime.
func (v *view) setVisible(visible bool) {
	g := v.game
	switch {
	case g == nil:
	case !visible:
		v.watch = nil
		if g.pad().clock.Running() {
			g.pad().clock.Run(false)
			v.save()
		}
	default:
		v.host.Await(func() func() {
			saved, _ := gameSlot(g.id).Load(v.host)
			return func() {
				if saved != nil && saved.SavedAt > g.savedAt {
					g.restore(*saved)
				}
			}
		})
	}
}
