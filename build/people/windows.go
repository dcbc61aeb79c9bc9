package main

import (
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"tileprint/core/lattice"
	"tileprint/core/scrabble"
)

const windowKinds = 1 << 9

// windows has a row for each board, with the square root of the count of each 3x3 window,
// which evens out their variances. A window and its transpose count as one.
func windows(boards []lattice.Pattern) *mat.Dense {
	table := mat.NewDense(len(boards), windowKinds, nil)
	for i, board := range boards {
		counts := table.RawRowView(i)
		for corner := range (scrabble.Side - 2) * (scrabble.Side - 2) {
			window, transposed := 0, 0
			for cell := range 9 {
				row, column := cell/3, cell%3
				if board.Has(lattice.Square{Row: corner/(scrabble.Side-2) + row, Column: corner%(scrabble.Side-2) + column}) {
					window |= 1 << cell
					transposed |= 1 << (3*column + row)
				}
			}
			counts[min(window, transposed)]++
		}
	}
	table.Apply(func(_, _ int, count float64) float64 { return math.Sqrt(count) }, table)
	return table
}

// discriminant returns Fisher's linear discriminant of two sets, which scores the first higher.
func discriminant(first, second *mat.Dense) (*mat.VecDense, error) {
	const ridge = 0.2 // about a window's own variance, since there are few real boards for so many windows
	var scatter, other mat.SymDense
	stat.CovarianceMatrix(&scatter, first, nil)
	stat.CovarianceMatrix(&other, second, nil)
	scatter.AddSym(&scatter, &other)
	gap := means(first)
	gap.SubVec(gap, means(second))
	for j := range windowKinds {
		scatter.SetSym(j, j, scatter.At(j, j)+2*ridge)
	}
	var factors mat.Cholesky
	if !factors.Factorize(&scatter) {
		return nil, errors.New("the windows' covariance is singular")
	}
	return gap, factors.SolveVecTo(gap, gap)
}

// separation returns the area under the ROC curve, with its standard error: how often
// a board of the first set outscores one of the second. At 0.5 they cannot be told apart.
func separation(weights *mat.VecDense, first, second *mat.Dense) (area, standardError float64) {
	var high, low mat.VecDense
	high.MulVec(first, weights)
	low.MulVec(second, weights)
	// ranks gives the mean share of the others below each score, and its variance (DeLong's method).
	ranks := func(scores, others []float64) (mean, variance float64) {
		others = slices.Sorted(slices.Values(others))
		shares := make([]float64, len(scores))
		for i, score := range scores {
			shares[i] = stat.CDF(score, stat.Empirical, others, nil)
		}
		mean, variance = stat.MeanVariance(shares, nil)
		return mean, variance / float64(len(scores))
	}
	area, firstVariance := ranks(high.RawVector().Data, low.RawVector().Data)
	_, secondVariance := ranks(low.RawVector().Data, high.RawVector().Data)
	return area, math.Sqrt(firstVariance + secondVariance)
}
