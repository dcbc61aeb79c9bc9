package guess

import "tileprint/core/lattice"

// A Score is a method's record on boards of each known class.
type Score map[Class]Tally

// A Tally counts the answers given to one class's boards. A refused board is
// among Boards and in no map, so it counts as a miss.
type Tally struct {
	Boards    int
	Classes   map[Class]int
	Languages map[Language]int
	Players   map[Player]int
}

// Tally guesses every board and counts the answers.
func (g *Guesser) Tally(boards []lattice.Pattern, method Method) Tally {
	tally := Tally{len(boards), map[Class]int{}, map[Language]int{}, map[Player]int{}}
	for _, board := range boards {
		if verdict, refusal := g.Guess(board, method); refusal == nil {
			tally.Classes[verdict.Posterior.Likeliest()]++
			tally.Languages[verdict.Posterior.Languages()[0].Language]++
			if verdict.Posterior.PlayedBy(Human) > 0.5 {
				tally.Players[Human]++
			} else {
				tally.Players[Bot]++
			}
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
	return s.share(player, func(class Class) int { return s[class].Languages[class.Language] })
}

// Called returns the share of a kind of player's boards that were given the language.
func (s Score) Called(player Player, language Language) float64 {
	share, _ := s.share(player, func(class Class) int { return s[class].Languages[language] })
	return share
}

// Recognised returns the share of a kind of player's boards that were put down to that kind.
func (s Score) Recognised(player Player) float64 {
	share, _ := s.share(player, func(class Class) int { return s[class].Players[player] })
	return share
}

func (s Score) share(player Player, count func(Class) int) (share float64, boards int) {
	counted := 0
	for class, tally := range s {
		if class.Player == player {
			counted += count(class)
			boards += tally.Boards
		}
	}
	return float64(counted) / float64(boards), boards
}
