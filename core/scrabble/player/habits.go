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

	// The difficulties of noticing a place: any row or column, a word made across the move, and each further one.
	SeeLine
	SeeHook
	SeeParallel

	// The rest sway the choice among the moves noticed, in tenths of a point.

	// Noise is the most by which a move is misjudged.
	Noise
	// Greed is held against a move that covers no triple-word square, and half of it if it covers a double-word one.
	Greed
	// Caution is held against a move that brings a triple-word square within the other player's reach.
	Caution
	// Wariness is held against each vowel that is left beside an empty premium square.
	Wariness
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
	KnowTwo:      {130, 0, 11, 0},
	KnowThree:    {130, 10, 11, 0},
	KnowLonger:   {170, 62, 1, 3},
	SeeThree:     {50, 4, 0, 0},
	SeeFour:      {110, 22, 17, 0},
	SeeFive:      {230, 109, 24, 15},
	SeeSix:       {330, 188, 70, 40},
	SeeSeven:     {380, 127, 17, 10},
	SeeLonger:    {520, 297, 82, 40},
	SeeBingo:     {40, 107, 107, 60},
	SeeThrough:   {80, 89, 51, 20},
	SeeLine:      {90, 51, 15, 3},
	SeeHook:      {130, 3, 0, 0},
	SeeParallel:  {130, 1, 0, 0},
	Noise:        {260, 179, 40, 40},
	Greed:        {10, 7, 0, 0},
	Caution:      {20, 48, 34, 25},
	Wariness:     {5, 35, 6, 10},
	Thrift:       {0, 0, 0, 0},
	Dawdling:     {30, 13, 0, 5},
	Stubbornness: {150, 94, 14, 0},
	Carelessness: {70, 43, 0, 0},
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
