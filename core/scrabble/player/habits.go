package player

// A Trait is one way in which people fall short of the bot. None refers to a language's words or letters.
type Trait int

// The traits. Most are difficulties in hundredths of a bit, which add: 100 halves a chance.
const (
	// The difficulties of knowing a word at all, by its length. They hold for a whole game.
	KnowTwo Trait = iota
	KnowThree
	KnowLonger

	// The difficulties of noticing a word that one knows, on one turn, by its length.
	SeeThree
	SeeFour
	SeeFive
	SeeSix
	SeeSeven
	SeeLonger
	// SeeBingo is taken off for a word that uses the whole rack, because people look for those.
	SeeBingo
	// SeeThrough is for each tile of the word after the first that is already on the board.
	SeeThrough

	// The difficulties of noticing a place: for a word made across the move, and for each further one.
	SeeHook
	SeeParallel

	// The rest sway the choice among the moves noticed, in tenths of a point.

	// Noise is the most by which a move is misjudged.
	Noise
	// Greed is held against a move that covers no triple-word square, and half of it if it covers a double-word one.
	Greed
	// Caution is held against a move that brings a triple-word square within the other player's reach.
	Caution
	// Thrift is held against each tile that is laid, short of a bingo, while there are tiles to draw.
	Thrift
	// Dawdling is held against each tile that is laid once the bag is empty.
	Dawdling
	// Stubbornness is held against an exchange.
	Stubbornness

	// Carelessness is the percentage of a leave's value that is ignored.
	Carelessness

	traits
)

// Habits holds a person's amount of each Trait, none negative. The zero Habits are the bot's.
type Habits [traits]int32

// anchors are the skills at which habits are given. Between them, habits are interpolated.
var anchors = [...]Skill{Weakest, Club, Tournament, Expert}

// habitsAt is by trait, and then by anchor. Club and Tournament are fitted to real boards
// by build/people; the ends are set for their scores.
var habitsAt = [traits][len(anchors)]int32{
	KnowTwo:      {110, 10, 0, 0},
	KnowThree:    {130, 30, 5, 0},
	KnowLonger:   {170, 70, 20, 5},
	SeeThree:     {40, 10, 0, 0},
	SeeFour:      {90, 50, 15, 0},
	SeeFive:      {190, 130, 40, 10},
	SeeSix:       {290, 220, 70, 20},
	SeeSeven:     {380, 240, 80, 25},
	SeeLonger:    {480, 300, 100, 35},
	SeeBingo:     {0, 90, 60, 20},
	SeeThrough:   {40, 30, 15, 5},
	SeeHook:      {100, 10, 0, 0},
	SeeParallel:  {100, 20, 5, 0},
	Noise:        {80, 60, 30, 15},
	Greed:        {30, 20, 5, 0},
	Caution:      {10, 30, 20, 20},
	Thrift:       {0, 5, 3, 0},
	Dawdling:     {30, 30, 20, 10},
	Stubbornness: {150, 60, 10, 0},
	Carelessness: {75, 35, 10, 0},
}

// Habits returns those of a typical person of this skill.
func (s Skill) Habits() Habits {
	var h Habits
	if s > Expert {
		return h
	}
	s = max(s, Weakest)
	above := 1
	for anchors[above] < s {
		above++
	}
	low, high := anchors[above-1], anchors[above]
	for trait, at := range habitsAt {
		h[trait] = (at[above-1]*int32(high-s) + at[above]*int32(s-low)) / int32(high-low)
	}
	return h
}

// individual returns the habits of one player in the game of this seed, each up to 30% from the typical.
func (h Habits) individual(seed uint64, player int) Habits {
	const most = 30
	seed = mix(mix(seed, forHabits), uint64(player))
	for trait := range h {
		h[trait] = (h[trait]*(100-most+below(mix(seed, uint64(trait)), 2*most+1)) + 50) / 100
	}
	return h
}
