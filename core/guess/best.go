package guess

import (
	"math"
	"slices"

	"tileprint/core/guess/network"
	"tileprint/core/lattice"
)

// Best judges boards of FewestTiles to MostTiles: the largest bag, and a few misread squares.
const FewestTiles, MostTiles = 10, 108

// FinishedTiles is the range on finished boards, over all five bags.
var FinishedTiles = lattice.TileRange{Fewest: 93, Most: 103}

// A reading is what the network makes of one board.
type reading struct {
	// board is the one judged, after any repair.
	board  lattice.Pattern
	tiles  int
	repair *Repair
	// logs holds ln p(kind | board) for each kind of game, less a constant. doubt is the chance that it is no game.
	logs  [NotAGame]float64
	doubt float64
	// people is the Correction's value.
	people   float64
	evidence []float64
}

// A Correction is a linear function of the network's pooled features. Fitted
// to real people's finished games, it is added to the log odds of people against
// bots given English. It leaves every language's probability as it was.
type Correction struct {
	Weights []float64
	Bias    float64
}

// Of returns the correction for a board with these features.
func (c Correction) Of(pooled []float32) float64 {
	sum := c.Bias
	for i := range min(len(c.Weights), len(pooled)) {
		sum += c.Weights[i] * float64(pooled[i])
	}
	return sum
}

// A Whitening is the rows of a lower triangular matrix, which makes the pooled features of games uncorrelated and of unit size.
type Whitening [][]float32

// Distance returns Mahalanobis's distance of pooled features from those of games.
func (w Whitening) Distance(pooled []float32) float64 {
	squares := 0.0
	for _, row := range w {
		var sum float32
		for i := range min(len(row), len(pooled)) {
			sum += row[i] * pooled[i]
		}
		squares += float64(sum * sum)
	}
	return math.Sqrt(squares)
}

func (g *Guesser) best(p lattice.Pattern, explain bool) (Verdict, *Refusal) {
	r, refusal := g.read(p, explain)
	if refusal != nil {
		return Verdict{}, refusal
	}
	verdict := g.weigh([]reading{r})
	verdict.Repair, verdict.Evidence = r.repair, r.evidence
	if !verdict.Unfinished {
		verdict.Standing = g.Norms.standing(r.board)
	}
	return verdict, nil
}

func (g *Guesser) read(p lattice.Pattern, explain bool) (reading, *Refusal) {
	judged, r := lattice.TileRange{Fewest: FewestTiles, Most: MostTiles}, reading{board: p}
	refusal := refuse(p, FinishedTiles, judged)
	if refusal != nil {
		// A few squares may be misread, and fewer on a short board.
		if refusal.Cause != Broken || refusal.Repair.Changes() > min(1+p.Count()/20, 4) {
			return r, refusal
		}
		if r.repair, r.board = &refusal.Repair, refusal.Repair.Apply(p); !judged.Contains(r.board.Count()) {
			return r, refusal
		}
	}
	r.tiles = r.board.Count()

	pass, ok := g.passes.Get().(*network.Pass)
	if !ok {
		pass = g.Network.NewPass()
	}
	defer g.passes.Put(pass)
	// The network ignores transposition but for rounding, and this removes that too.
	board, turned := upright(r.board)
	logits, stage := pass.Forward(board), g.StageOf(r.tiles)
	for kind := range r.logs {
		r.logs[kind] = float64(logits[kind])
	}
	r.doubt = 1 / (1 + math.Exp(logSum(r.logs[:]...)-float64(logits[NotAGame])))
	if !(r.doubt <= 0.5) || g.Whitening.Distance(pass.Pooled()) > stage.Farthest || !stage.Familiar.Contains(board) {
		return r, &Refusal{Cause: Unrecognised, Board: p, Finished: FinishedTiles, Judged: judged}
	}
	r.logs = Sharpen(logits, stage.Sharpness)
	if r.tiles >= FinishedTiles.Fewest {
		r.people = g.People.Of(pass.Pooled())
	}
	if explain {
		top := g.weigh([]reading{r}).Posterior.Languages()[0].Language
		shares := pass.Attribute(func(logits []float32) []float32 { return oddsSlope(logits, stage.Sharpness, top) })
		r.evidence = slices.Clone(shares)
		for i := range shares {
			if s := lattice.Scrabble.Square(i); turned {
				r.evidence[i] = shares[lattice.Scrabble.Index(lattice.Square{Row: s.Column, Column: s.Row})]
			}
		}
	}
	return r, nil
}

// Sharpen scales the log likelihoods in a network's logits, and leaves their priors.
func Sharpen(logits []float32, sharpness float64) (logs [NotAGame]float64) {
	for kind := range NotAGame {
		logs[kind] = sharpness*(float64(logits[kind])-logPriors[kind]) + logPriors[kind]
	}
	return logs
}

var logPriors = func() (logs [NotAGame]float64) {
	for kind := range NotAGame {
		logs[kind] = math.Log(kind.Style().Prior())
	}
	return logs
}()

// oddsSlope is the gradient, at the logits, of the log odds of one language against the rest.
func oddsSlope(logits []float32, sharpness float64, language Language) []float32 {
	logs, slope := Sharpen(logits, sharpness), make([]float32, len(logits))
	first := KindOf(slices.Index(Languages[:], language), 0)
	last := first + Kind(styles)
	own, others := logSum(logs[first:last]...), logSum(slices.Concat(logs[:first], logs[last:])...)
	for kind := range NotAGame {
		if first <= kind && kind < last {
			slope[kind] = float32(sharpness * math.Exp(logs[kind]-own))
		} else {
			slope[kind] = float32(-sharpness * math.Exp(logs[kind]-others))
		}
	}
	return slope
}

// partOf reports whether the board is, but for a misread square or two, all or part of a later one.
func (r *reading) partOf(later reading) bool {
	slack := r.tiles / 32
	return r.board.Without(later.board).Count() <= slack || r.board.Transpose().Without(later.board).Count() <= slack
}

// weigh applies Bayes' rule to games that are all of one kind. Their errors are
// alike, so n of them count as n / (1 + (n-1) Overlap) independent ones.
func (g *Guesser) weigh(games []reading) Verdict {
	verdict := Verdict{Posterior: Posterior{}, Boards: len(games), Unfinished: true}
	weight := 1 / (1 + float64(len(games)-1)*g.Overlap)
	logs, doubt, people := logPriors, 1.0, 0.0
	for i := range games {
		r := &games[i]
		for kind := range logs {
			logs[kind] += weight * (r.logs[kind] - logPriors[kind])
		}
		doubt, people = doubt*r.doubt, people+weight*r.people
		verdict.Unfinished = verdict.Unfinished && r.tiles < FinishedTiles.Fewest
	}

	for kind := range NotAGame {
		if kind.Style().Player() == Human {
			logs[kind] += g.Lean[kind.Language()]
		}
	}

	// English comes first.
	english, total := logs[:styles], logSum(logs[:]...)
	before := logSum(english...)
	for _, band := range Bands {
		english[band] += people
	}
	excess := logSum(english...) - before
	for style := range english {
		english[style] -= excess
	}

	var bands [styles][]float64
	for kind := range NotAGame {
		// What may be no game says nothing, so that share goes by the priors.
		verdict.Posterior[kind.Class()] += (1-doubt)*math.Exp(logs[kind]-total) + doubt*kind.Style().Prior()/float64(len(Languages))
		bands[kind.Style()] = append(bands[kind.Style()], logs[kind])
	}
	verdict.Level = &Level{}
	allPeople := logSum(slices.Concat(bands[Family:]...)...)
	for _, band := range Bands {
		if chance := math.Exp(logSum(bands[band]...) - allPeople); chance > verdict.Level.Probability {
			verdict.Level = &Level{band, chance, chance < 0.5 || math.Exp(allPeople-total) < 0.5}
		}
	}
	return verdict
}
