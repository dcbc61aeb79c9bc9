package train

import (
	"math/rand/v2"

	"tileprint/core/guess"
	"tileprint/core/lattice"
	"tileprint/core/scrabble"
)

// A Shape draws boards that no game gives, of about so many tiles.
type Shape struct {
	Name string
	draw func(random *rand.Rand, tiles int) lattice.Pattern
}

// Shapes lists the non-games that the network is trained on.
var Shapes = []Shape{{"Random connected tiles", shuffled}, {"Blobs and trees", grown}, {"Walks", walk}, {"Combs and grids", comb}, {"Newspaper grids", newspaper}}

// Draw returns a connected board through the centre, of 25 to 108 tiles.
func (s Shape) Draw(random *rand.Rand) lattice.Pattern {
	for {
		tiles := 90 + random.IntN(16)
		if random.IntN(3) == 0 {
			tiles = 25 + random.IntN(65)
		}
		if p := s.draw(random, tiles); p.Count() > 0 {
			if p = mend(p); p.Count() >= 25 && p.Count() <= guess.MostTiles {
				return p
			}
		}
	}
}

// mend repairs a board as the guesser does before it judges one.
func mend(p lattice.Pattern) lattice.Pattern {
	if p.Has(p.Grid().Centre()) && p.Connected() {
		return p
	}
	return guess.PlanRepair(p).Apply(p)
}

func centre() lattice.Pattern { return lattice.NewPattern(lattice.Scrabble, lattice.Scrabble.Centre()) }

func anySquare(random *rand.Rand) lattice.Square {
	return lattice.Scrabble.Square(random.IntN(lattice.Scrabble.Squares()))
}

// anyOf returns a random square of a pattern that has one.
func anyOf(p lattice.Pattern, random *rand.Rand) lattice.Square {
	for {
		if s := anySquare(random); p.Has(s) {
			return s
		}
	}
}

var steps = [4]lattice.Square{{Row: 1}, {Column: 1}, {Row: -1}, {Column: -1}}

func beside(s lattice.Square, direction int) lattice.Square {
	return lattice.Square{Row: s.Row + steps[direction].Row, Column: s.Column + steps[direction].Column}
}

// grown adds tiles at the border. Some shapes shun squares with several neighbours, and so branch.
func grown(random *rand.Rand, tiles int) lattice.Pattern {
	p, crowding := centre(), min(0.02+1.5*random.Float64()*random.Float64(), 1)
	for p.Count() < tiles {
		s, chance := anyOf(p.Border(), random), 1/crowding
		for direction := range steps {
			if p.Has(beside(s, direction)) {
				chance *= crowding
			}
		}
		p.Set(s, random.Float64() < chance)
	}
	return p
}

// shuffled moves tiles at random while they stay connected, which tends to the uniform model.
func shuffled(random *rand.Rand, tiles int) lattice.Pattern {
	p := grown(random, tiles)
	cluster := lattice.NewCluster(p)
	for range 15 * tiles {
		if from := anyOf(p, random); from != p.Grid().Centre() && cluster.Flip(from) {
			cluster.Flip(anyOf(cluster.Pattern().Border(), random))
			p = cluster.Pattern()
		}
	}
	return p
}

func walk(random *rand.Rand, tiles int) lattice.Pattern {
	p, s, direction, turning := centre(), lattice.Scrabble.Centre(), 0, 0.1+0.9*random.Float64()
	for p.Count() < tiles {
		if random.Float64() < turning {
			direction = random.IntN(len(steps))
		}
		if next := beside(s, direction); p.Grid().Contains(next) {
			s = next
			p.Set(s, true)
		}
	}
	return p
}

// comb rules evenly spaced lines, some of them thick, both ways across a rectangle.
func comb(random *rand.Rand, _ int) lattice.Pattern {
	p := lattice.NewPattern(lattice.Scrabble)
	first := lattice.Square{Row: random.IntN(5), Column: random.IntN(5)}
	last := lattice.Square{Row: scrabble.Side - 1 - random.IntN(5), Column: scrabble.Side - 1 - random.IntN(5)}
	rows, columns := 2+random.IntN(3), 2+random.IntN(14)
	shift, thickness := random.IntN(columns), 1+random.IntN(4)/3
	for row := first.Row; row <= last.Row; row++ {
		for column := first.Column; column <= last.Column; column++ {
			p.Set(lattice.Square{Row: row, Column: column}, (row-first.Row)%rows < thickness || column%columns == shift)
		}
	}
	return p
}

// newspaper draws a small crossword with half-turn symmetry: solid, or on a lattice of alternate lines.
func newspaper(random *rand.Rand, _ int) lattice.Pattern {
	p, size, latticed := lattice.NewPattern(lattice.Scrabble), 7+random.IntN(9), random.IntN(2) == 0
	margin, blocks, phase := (scrabble.Side-size)/2, 0.05+0.25*random.Float64(), random.IntN(2)
	for i := range (size*size + 1) / 2 {
		row, column := i/size, i%size
		white := random.Float64() > blocks && !(latticed && row%2 == phase && column%2 == phase)
		p.Set(lattice.Square{Row: margin + row, Column: margin + column}, white)
		p.Set(lattice.Square{Row: margin + size - 1 - row, Column: margin + size - 1 - column}, white)
	}
	return p
}

// Extend adds a tile beside the others.
func Extend(p lattice.Pattern, random *rand.Rand) lattice.Pattern {
	p.Set(anyOf(p.Border(), random), true)
	return p
}

// Misread flips squares as a picture's reader might: it misses a tile, or sees one beside the others, or anywhere.
func Misread(p lattice.Pattern, squares int, random *rand.Rand) lattice.Pattern {
	wrong := lattice.NewPattern(p.Grid())
	for wrong.Count() < squares {
		wrong.Set(anyOf([...]lattice.Pattern{p, p, p.Border(), p.Complement()}[random.IntN(4)], random), true)
	}
	return p.Union(wrong).Without(p.Intersection(wrong))
}
