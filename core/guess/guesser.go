package guess

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"tileprint/core/guess/network"
	"tileprint/core/lattice"
)

// A Guesser holds the model of Best, how well it did, and at need the paper's models. Goroutines may share it.
type Guesser struct {
	Network *network.Network `json:"-"`
	// Stages runs from the start of a game to its end.
	Stages []Stage
	// Lean is added to the log prior of each language's people. It is 0 unless a
	// language lies so much between the others that its people would be recalled too seldom.
	Lean [len(Languages)]float64
	// People corrects the odds of people against bots, given English.
	People Correction
	// Whitening measures how far a board is from all games.
	Whitening Whitening
	// Overlap is how alike the errors are on two boards by the same players, from 0 to 1.
	Overlap float64
	// Norms are those of real people's finished games.
	Norms Norms
	// Scores holds each method's results on finished boards that no model was
	// fitted to: those of Quackle in each language, and of real people in English.
	Scores map[Method]Score
	// Examples are such boards, and some by simulated people. The page opens with the first.
	Examples []Example
	// Paper is nil until Adopt, and the other methods need it.
	Paper *Paper `json:"-"`

	passes sync.Pool
}

// A Stage is what holds for boards of about so many tiles.
type Stage struct {
	Tiles int
	// Sharpness multiplies the logits, so that the probabilities mean what they say.
	Sharpness float64
	// Familiar and Farthest bound the boards of games: their outlines, and their distance by the Whitening.
	Familiar Familiar
	Farthest float64
	// HitRate is the share of so many unseen Boards that were given the right
	// language. They are balanced over the languages, and over bots and simulated people.
	HitRate float64
	Boards  int
}

// StageOf returns the stage that is nearest to a number of tiles.
func (g *Guesser) StageOf(tiles int) *Stage {
	nearest := &g.Stages[0]
	for i := range g.Stages {
		if s := &g.Stages[i]; max(s.Tiles-tiles, tiles-s.Tiles) <= max(nearest.Tiles-tiles, tiles-nearest.Tiles) {
			nearest = s
		}
	}
	return nearest
}

// An Origin is where an example comes from.
type Origin string

// The origins.
const (
	Quackle   Origin = "quackle"
	Simulated Origin = "simulated"
	Real      Origin = "real"
)

// An Example is a finished board whose class is known.
type Example struct {
	Class  Class
	Origin Origin
	// Level is one of Bands, for a game between people.
	Level Style `json:",omitzero"`
	Board lattice.Pattern
}

// Ready reports whether the guesser has a method's models.
func (g *Guesser) Ready(method Method) bool { return method == Best || g.Paper != nil }

// Adopt adds the paper's methods and their scores. Nothing else may be using the guesser.
func (g *Guesser) Adopt(paper *Paper) {
	g.Paper = paper
	maps.Copy(g.Scores, paper.Scores)
}

// Guess returns the verdict on a board, or else why there is none. The guesser must be Ready for the method.
func (g *Guesser) Guess(p lattice.Pattern, method Method) (Verdict, *Refusal) {
	if method != Best {
		return g.Paper.guess(p, method)
	}
	return g.best(p, false)
}

// Explain is Guess by Best, with the verdict's Evidence.
func (g *Guesser) Explain(p lattice.Pattern) (Verdict, *Refusal) { return g.best(p, true) }

// MostPooled is the most games that Pool weighs. More would add almost nothing.
const MostPooled = 200

// Pool returns one verdict by Best for several games by the same players in the
// same language, and each board's refusal or nil. It leaves out a board that
// repeats another or is an earlier state of it. If it leaves out all, the verdict's Boards is 0.
func (g *Guesser) Pool(boards []lattice.Pattern) (Verdict, []*Refusal) {
	refusals, readings := make([]*Refusal, len(boards)), []reading{}
	for i, board := range boards {
		var r reading
		if r, refusals[i] = g.read(board, false); refusals[i] == nil {
			readings = append(readings, r)
		}
	}
	slices.SortStableFunc(readings, func(a, b reading) int { return cmp.Compare(b.tiles, a.tiles) })
	var games []reading
	for i := range readings {
		if len(games) < MostPooled && !slices.ContainsFunc(games, readings[i].partOf) {
			games = append(games, readings[i])
		}
	}
	if len(games) == 0 {
		return Verdict{}, refusals
	}
	return g.weigh(games), refusals
}
