package guess

import (
	"cmp"
	"math"
	"slices"
)

// A Posterior gives each class its probability, given a board and equal priors.
type Posterior map[Class]float64

// A Chance is one language's probability.
type Chance struct {
	Language    Language
	Probability float64
}

// Of returns a language's probability.
func (p Posterior) Of(language Language) float64 {
	return p[Class{language, Bot}] + p[Class{language, Human}]
}

// Languages sums the posterior over players, the likeliest language first.
func (p Posterior) Languages() []Chance {
	var chances []Chance
	for class := range p {
		if !slices.ContainsFunc(chances, func(c Chance) bool { return c.Language == class.Language }) {
			chances = append(chances, Chance{class.Language, p.Of(class.Language)})
		}
	}
	slices.SortFunc(chances, func(a, b Chance) int {
		return cmp.Or(cmp.Compare(b.Probability, a.Probability), cmp.Compare(a.Language, b.Language))
	})
	return chances
}

// PlayedBy sums the posterior over languages.
func (p Posterior) PlayedBy(player Player) float64 {
	sum := 0.0
	for _, chance := range p.Languages() {
		sum += p[Class{chance.Language, player}]
	}
	return sum
}

// Likeliest returns the class with the highest probability.
func (p Posterior) Likeliest() Class {
	var best Class
	for class, probability := range p {
		if cmp.Or(cmp.Compare(probability, p[best]), cmp.Compare(best.String(), class.String())) > 0 {
			best = class
		}
	}
	return best
}

// logSum returns ln Σ exp(x) without overflow.
func logSum(logs ...float64) float64 {
	top := slices.Max(logs)
	if math.IsInf(top, -1) {
		return top
	}
	sum := 0.0
	for _, x := range logs {
		sum += math.Exp(x - top)
	}
	return top + math.Log(sum)
}
