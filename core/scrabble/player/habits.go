package player

// A Trait is one way in which people differ from the bot. None refers to a language's words or letters.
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
	SeeLonger
	// People look for bingos, so those have their own: of seven letters, and of more.
	SeeBingo
	SeeLongBingo
	// SeeThrough is for each tile of the word after the first that is already on the board.
	SeeThrough

	// The difficulties of noticing a place: any row or column, a word made across the move, and each further one.
	SeeLine
	SeeHook
	SeeParallel
	// SeeBridge is for each place after the first where the word touches the tiles on the board.
	SeeBridge

	// The rest sway the choice among the moves noticed, in tenths of a point.

	// Noise is the most by which a move is misjudged.
	Noise
	// Greed is held against a move that covers no triple-word square, and half of it if it covers a double-word one.
	Greed
	// Caution is held against a move that brings a triple-word square within the other player's reach.
	Caution
	// Wariness is held against each vowel that is left beside an empty premium square.
	Wariness
	// Eagerness is held against each tile that is kept, while there are tiles to draw.
	Eagerness
	// Dawdling is held against each tile that is laid once the bag is empty.
	Dawdling
	// Stubbornness is held against an exchange.
	Stubbornness

	// Foresight is the percentage of a leave's value that counts. Those who fish for bingos have over 100.
	Foresight

	traits
)

// Habits holds a person's amount of each Trait, none negative.
type Habits [traits]int32

var flawless = Habits{Foresight: 100}

// anchors are the skills at which habits are given. Between them, habits are interpolated.
var anchors = [...]Skill{Weakest, Club, Tournament, Expert}

// habitsAt is by trait, and then by anchor. Club and Tournament are fitted to real boards
// by build/people; the ends are set for their scores.
var habitsAt = [traits][len(anchors)]int32{
	KnowTwo:      {130, 3, 0, 0},
	KnowThree:    {110, 12, 3, 0},
	KnowLonger:   {150, 40, 8, 3},
	SeeThree:     {10, 18, 0, 0},
	SeeFour:      {50, 102, 6, 0},
	SeeFive:      {190, 213, 54, 10},
	SeeLonger:    {360, 265, 98, 30},
	SeeBingo:     {520, 1, 0, 0},
	SeeLongBingo: {700, 218, 0, 0},
	SeeThrough:   {150, 63, 11, 10},
	SeeLine:      {170, 0, 4, 0},
	SeeHook:      {170, 15, 26, 10},
	SeeParallel:  {200, 0, 0, 0},
	SeeBridge:    {200, 91, 14, 5},
	Noise:        {600, 117, 59, 20},
	Greed:        {10, 4, 0, 0},
	Caution:      {20, 52, 34, 20},
	Wariness:     {0, 130, 0, 3},
	Eagerness:    {40, 13, 10, 0},
	Dawdling:     {0, 32, 0, 0},
	Stubbornness: {400, 40, 11, 0},
	Foresight:    {15, 55, 110, 105},
}

// Habits returns those of a typical person of this skill.
func (s Skill) Habits() Habits {
	if s > Expert {
		return flawless
	}
	var h Habits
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

// individual returns the habits of one player in the game of this seed, each up to 40% from the typical.
func (h Habits) individual(seed uint64, player int) Habits {
	const most = 40
	if h == flawless {
		return h
	}
	seed = mix(mix(seed, forHabits), uint64(player))
	for trait := range h {
		h[trait] = (h[trait]*(100-most+below(mix(seed, uint64(trait)), 2*most+1)) + 50) / 100
	}
	return h
}
