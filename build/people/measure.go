package main

import (
	"math"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"tileprint/core/lattice"
	"tileprint/core/scrabble"
)

// A measure is a number that a board shares with its transpose.
type measure struct {
	name string
	of   func(lattice.Pattern) float64
}

func count(name string, of func(lattice.Pattern) int) measure {
	return measure{name, func(p lattice.Pattern) float64 { return float64(of(p)) }}
}

func wordsOf(name string, shortest, longest int) measure {
	return count(name, func(p lattice.Pattern) (words int) {
		lengths := p.WordLengths()
		for _, n := range lengths[shortest : longest+1] {
			words += n
		}
		return words
	})
}

func covered(name string, counts func(lattice.Square) bool) measure {
	squares := lattice.NewPattern(lattice.Scrabble)
	for s := range squares.Complement().Tiles() {
		squares.Set(s, counts(s))
	}
	return count(name, func(p lattice.Pattern) int { return p.Intersection(squares).Count() })
}

func premium(name string, kind scrabble.Premium) measure {
	return covered(name, func(s lattice.Square) bool { return scrabble.PremiumAt(s) == kind })
}

// junctions counts the tiles that have so many neighbours across, and as many down.
func junctions(name string, neighbours int) measure {
	return count(name, func(p lattice.Pattern) (tiles int) {
		has := func(row, column int) int {
			if p.Has(lattice.Square{Row: row, Column: column}) {
				return 1
			}
			return 0
		}
		for s := range p.Tiles() {
			if has(s.Row, s.Column-1)+has(s.Row, s.Column+1) == neighbours && has(s.Row-1, s.Column)+has(s.Row+1, s.Column) == neighbours {
				tiles++
			}
		}
		return tiles
	})
}

var measures = []measure{
	count("Words", lattice.Pattern.Words),
	wordsOf("2 letters", 2, 2),
	wordsOf("3 letters", 3, 3),
	wordsOf("4 letters", 4, 4),
	wordsOf("5 letters", 5, 5),
	wordsOf("6 letters", 6, 6),
	wordsOf("7 letters", 7, 7),
	wordsOf("8 letters", 8, 8),
	wordsOf("9 or more", 9, scrabble.Side),
	count("Perimeter", lattice.Pattern.Perimeter),
	premium("Triple words", scrabble.TripleWord),
	premium("Double words", scrabble.DoubleWord),
	premium("Triple letters", scrabble.TripleLetter),
	premium("Double letters", scrabble.DoubleLetter),
	count("Tiles", lattice.Pattern.Count),
	covered("Tiles on the rim", func(s lattice.Square) bool { return s.Row%(scrabble.Side-1) == 0 || s.Column%(scrabble.Side-1) == 0 }),
	junctions("Words that meet at their ends", 1),
	junctions("Words that cross", 2),
	count("Holes", lattice.Pattern.Holes),
	{"Radius of gyration", lattice.Pattern.RadiusOfGyration},
	{"Drift down and right", func(p lattice.Pattern) float64 {
		row, column := p.Centroid()
		return (row+column)/2 - scrabble.Side/2
	}},
}

// measured has a row for each board and a column for each measure.
func measured(boards []lattice.Pattern) *mat.Dense {
	table := mat.NewDense(len(boards), len(measures), nil)
	table.Apply(func(i, j int, _ float64) float64 { return measures[j].of(boards[i]) }, table)
	return table
}

// A summary describes one column of a table.
type summary struct{ mean, deviation, error float64 }

func summarise(table mat.Matrix, column int) summary {
	values := mat.Col(nil, column, table)
	mean, deviation := stat.MeanStdDev(values, nil)
	return summary{mean, deviation, deviation / math.Sqrt(float64(len(values)))}
}

// means returns the mean of each column.
func means(table *mat.Dense) *mat.VecDense {
	means := mat.NewVecDense(table.RawMatrix().Cols, nil)
	for j := range means.Len() {
		means.SetVec(j, summarise(table, j).mean)
	}
	return means
}
