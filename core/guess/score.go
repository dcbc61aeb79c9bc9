package guess

import "tileprint/core/lattice"

// A Score is a method's record on boards of each known class.
type Score map[Class]Tally

// A Tally counts the answers given to one class's boards. A refused board is
// among Boards and in neither map, so it counts as a miss.
type Tally struct {
	Boards    int
	Classes   map[Class]int
	Languages map[Language]int
}

// Tally guesses every board and counts the answers.
func (g *Guesser) Tally(boards []lattice.Pattern, method Method) Tally {
	tally := Tally{len(boards), map[Class]int{}, map[Language]int{}}
	for _, board := range boards {
		if verdict, refusal := g.Guess(board, method); refusal == nil {
			tally.Classes[verdict.Posterior.Likeliest()]++
			tally.Languages[verdict.Posterior.Languages()[0].Language]++
		}
	}
	return tally
}

// MeanRecall returns the share of boards given their own class, averaged over the classes.
func (s Score) MeanRecall() float64 {
	sum := 0.0
	for class, tally := range s {
		sum += float64(tally.Classes[class]) / float64(tally.Boards)
	}
	return sum / float64(len(s))
}

// HitRate returns the share of a kind of player's boards that were given the
// right language, and the number of those boards.
func (s Score) HitRate(player Player) (share float64, boards int) {
	return s.share(player, func(class Class) Language { return class.Language })
}

// Called returns the share of a kind of player's boards that were given the language.
func (s Score) Called(player Player, language Language) float64 {
	share, _ := s.share(player, func(Class) Language { return language })
	return share
}

func (s Score) share(player Player, answer func(Class) Language) (share float64, boards int) {
	given := 0
	for class, tally := range s {
		if class.Player == player {
			given += tally.Languages[answer(class)]
			boards += tally.Boards
		}
	}
	return float64(given) / float64(boards), boards
}
