package train

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/mat"

	"tileprint/core/guess"
	"tileprint/core/lattice"
)

// fitBounds sets the safety net: for each stage, bounds that hold nearly all its games, misread or not.
func fitBounds(g *guess.Guesser, validation *Boards) error {
	// A bound on distance leaves out strays of the games, and each bound then gets some room to spare.
	const draws, strays, spare = 5000, 0.001, 0.05
	pass, random, width := g.Network.NewPass(), rand.New(rand.NewPCG(1, 1)), g.Network.Width
	boards, features := map[*guess.Stage][]lattice.Pattern{}, map[*guess.Stage][][]float32{}
	moments, vector := mat.NewSymDense(width, nil), mat.NewVecDense(width, nil)
	for i := range draws * len(g.Stages) {
		tiles := at(&g.Stages[i/draws])
		if tiles != Finished {
			tiles += random.IntN(10) - 5
		}
		board := validation.DrawGame(Broad, tiles, random).Board
		if board.Count() < guess.FewestTiles {
			continue
		}
		board = mend(Misread(board, random.IntN(3), random))
		pass.Forward(board)
		stage, pooled := g.StageOf(board.Count()), pass.Pooled()
		boards[stage], features[stage] = append(boards[stage], board), append(features[stage], pooled)
		for j, v := range pooled {
			vector.SetVec(j, float64(v))
		}
		moments.SymRankOne(moments, 1/float64(draws*len(g.Stages)), vector)
	}

	var err error
	if g.Whitening, err = whiten(moments); err != nil {
		return err
	}
	for stage, games := range boards {
		var distances []float64
		for _, pooled := range features[stage] {
			distances = append(distances, g.Whitening.Distance(pooled))
		}
		slices.Sort(distances)
		stage.Farthest = (1 + spare) * distances[int((1-strays)*float64(len(distances)))]
		stage.Familiar = guess.FamiliarFrom(games).Widened(spare)
	}
	return nil
}

// whiten inverts the Cholesky factor of the features' second moments.
func whiten(moments *mat.SymDense) (guess.Whitening, error) {
	// The ridge keeps a feature that games hardly use from deciding alone.
	width := moments.SymmetricDim()
	ridge := 0.003 * moments.Trace() / float64(width)
	for i := range width {
		moments.SetSym(i, i, moments.At(i, i)+ridge)
	}
	var cholesky mat.Cholesky
	if !cholesky.Factorize(moments) {
		return nil, errors.New("the network gives all games the same features")
	}
	var factor, inverse mat.TriDense
	cholesky.LTo(&factor)
	if err := inverse.InverseTri(&factor); err != nil {
		return nil, err
	}
	rows := make(guess.Whitening, width)
	for i := range rows {
		for j := range i + 1 {
			// Three decimals keep the file short.
			rows[i] = append(rows[i], float32(math.Round(1000*inverse.At(i, j))/1000))
		}
	}
	return rows, nil
}
