package text

import (
	"fmt"
	"strconv"
	"strings"

	"tileprint/core/lattice"
	"tileprint/core/scrabble"
)

// The Play view.
const (
	PlayBoardName  = "Scrabble board"
	PlayEntryLabel = "Type your word here. Arrows move, Space turns, 1 to 7 lay a tile by its place, Enter plays, Escape takes the tiles back."
	RackName       = "Your tiles"
	MovesName      = "Moves"
	Dealing        = "Drawing the tiles…"
	HowToPlay      = "Drag tiles to the board. Or tap a square, again to turn, and then tap tiles, type their letters, or type 1 to 7."

	PlayMove = "Play"
	Shuffle  = "Shuffle"
	Recall   = "Recall"
	Exchange = "Exchange"
	Pass     = "Pass"
	MoveHint = "Hint"
	NoRoom   = "There is no room for another tile that way."

	TakeBack     = "Take back my move"
	ExportGCG    = "Save as .gcg"
	OpenInGuess  = "Open this board in Guess"
	SendToGuess  = "Guess this board"
	BackToMyGame = "Back to my own game"
	PaceLabel    = "Speed"

	NewGame         = "New game"
	LevelLabel      = "Bot’s level"
	PlayersLabel    = "Players"
	Start           = "Start"
	UnfinishedGames = "Or go on with"

	BlankTitle        = "Which letter is the blank?"
	TypeBlank         = "Tap it, or type it and Enter"
	ExchangeAdvice    = "Choose the tiles to swap for new ones. It takes your turn."
	ExchangeThem      = "Exchange them"
	NothingToExchange = "You chose no tiles, so it is still your turn."
	MissingTitle      = "Is that a word?"
	ChangeMove        = "Change my move"
	AcceptWords       = "It is: play it"
)

// PlayFailed reports that the game cannot go on for now.
func PlayFailed(err error) string {
	return "The game is saved, but cannot go on just now: " + err.Error() + "."
}

// LanguageNamed names a language by the name of its file.
func LanguageNamed(name string) string { return capitalised(name) }

// Level names a skill of the bot.
func Level(level string) string {
	if level == "bot" {
		return "Flawless"
	}
	return capitalised(level)
}

// Players names the ways to start a game.
func Players(way string) string {
	return map[string]string{"visitor-first": "I start", "bot-first": "The bot starts", "bots": "Watch two bots"}[way]
}

// Pace names a speed.
func Pace(pace string) string { return capitalised(pace) }

// PauseOrGoOn labels the button that holds two bots' game.
func PauseOrGoOn(paused bool) string {
	if paused {
		return "Go on"
	}
	return "Pause"
}

// PlayerName names a player. visitor is negative in a game between bots.
func PlayerName(player, visitor int, level string) string {
	switch {
	case visitor < 0:
		return "Bot " + strconv.Itoa(player+1)
	case player == visitor:
		return "You"
	default:
		return Level(level) + " bot"
	}
}

// Nicknames names both players in a game record.
func Nicknames(visitor int) [2]string {
	if visitor < 0 {
		return [2]string{"Bot1", "Bot2"}
	}
	names := [2]string{"Tileprint", "Tileprint"}
	names[visitor] = "You"
	return names
}

// Points writes a score.
func Points(points int) string { return strings.Replace(strconv.Itoa(points), "-", "−", 1) }

// InBag counts the tiles in the bag.
func InBag(tiles int) string { return strconv.Itoa(tiles) + " in the bag" }

// PlayFor labels the button that plays a legal draft.
func PlayFor(points int) string { return "Play for " + Points(points) }

// Opening is the status before the first move.
func Opening(botsTurn bool) string {
	if botsTurn {
		return "The bot starts."
	}
	return "You start. Lay a word through the centre star."
}

// Fault gives the reason for refusing a move.
func Fault(err error) string {
	switch err {
	case scrabble.NoTiles:
		return "Put some tiles on the board first."
	case scrabble.NotInLine:
		return "Your tiles must be in one row or one column."
	case scrabble.Gap:
		return "Your tiles must leave no gap."
	case scrabble.Occupied:
		return "That square already has a tile."
	case scrabble.OffCentre:
		return "The first word must cover the centre star."
	case scrabble.OneLetter:
		return "The first word needs at least two letters."
	case scrabble.Detached:
		return "Your word must touch a tile already on the board."
	case scrabble.BagTooSmall:
		return "You can exchange only while the bag has seven tiles or more."
	default:
		return Sentence(err.Error())
	}
}

// NoSuchTile refuses a typed letter.
func NoSuchTile(face string) string { return "You have no " + face + "." }

// Draft says what the tiles put down are worth.
func Draft(words []string, main scrabble.Word, points int, missing []string) string {
	if len(missing) > 0 {
		return "Not in our word list: " + strings.Join(missing, ", ") + "."
	}
	return list(append([]string{words[0] + " at " + Whereabouts(main)}, words[1:]...)) + ": " + counted(points, "point") + "."
}

// Whereabouts writes where a word starts, and which way it runs.
func Whereabouts(word scrabble.Word) string {
	if word.Down {
		return word.Start.String() + " down"
	}
	return word.Start.String() + " across"
}

// NotInAlphabet refuses a typed letter that the language has no tile for.
func NotInAlphabet(letter string) string {
	return "This language has no tile " + letter + ". The keys 1 to 7 lay your tiles too."
}

// PassQuestion checks that a pass is meant.
func PassQuestion(endsGame bool) string {
	if endsGame {
		return "One more pass ends the game."
	}
	return "You have tiles on the board. Passing takes them back, and scores nothing."
}

// GameTitle names a saved game.
func GameTitle(language, level string) string {
	return LanguageNamed(language) + ", against the " + strings.ToLower(Level(level)) + " bot"
}

// Standing gives the scores, the visitor's first.
func Standing(scores [2]int, visitor int) string {
	return "You " + Points(scores[visitor]) + ", bot " + Points(scores[1-visitor])
}

// YourTiles reads a rack out.
func YourTiles(language *scrabble.Language, rack scrabble.Rack) string {
	return "Your tiles: " + faces(language, rack.Letters())
}

func faces(language *scrabble.Language, letters []scrabble.Letter) string {
	var names []string
	for _, letter := range letters {
		names = append(names, strings.Replace(language.Kinds[letter].Face, "?", "blank", 1))
	}
	return strings.Join(names, ", ")
}

// Adjustment explains the points that the end of the game gave a player.
func Adjustment(game *scrabble.Game, player int) string {
	if game.Racks[player].Len() == 0 {
		return "went out: twice the other’s " + faces(game.Language, game.Racks[1-player].Letters())
	}
	return "left with " + faces(game.Language, game.Racks[player].Letters())
}

// Missing asks about words that the list lacks.
func Missing(words []string) string {
	return "Our word list does not have " + list(words) + ". It is not the tournament list, so if you know better, play on."
}

// MoveInList tells a move in a few words. The tiles of an exchange stay secret.
func MoveInList(move scrabble.Move, word, square string) string {
	switch move.Action {
	case scrabble.Place:
		return word + " at " + square
	case scrabble.Exchange:
		return "exchanged " + counted(int(move.Count), "tile")
	default:
		return "passed"
	}
}

// LastMove tells a move as a sentence.
func LastMove(name string, turn scrabble.Turn, word, square string) string {
	told := MoveInList(turn.Move, word, square)
	switch {
	case turn.Move.Action != scrabble.Place:
		return name + " " + told + "."
	case turn.Move.Count == scrabble.RackSize:
		return fmt.Sprintf("%s played %s for %d, with all seven tiles!", name, told, turn.Score)
	default:
		return fmt.Sprintf("%s played %s for %d.", name, told, turn.Score)
	}
}

// HintWithoutWord tells a hint that lays no tile.
func HintWithoutWord(language *scrabble.Language, move scrabble.Move) string {
	if move.Action == scrabble.Pass {
		return "The best that the bot sees is to pass."
	}
	var letters []scrabble.Letter
	for _, tile := range move.Tiles[:move.Count] {
		letters = append(letters, tile.OnRack())
	}
	return "The bot would exchange " + faces(language, letters) + "."
}

// Result says who won.
func Result(game *scrabble.Game, visitor int, name func(player int) string) string {
	scores, winner, verb := game.Scores, 0, " wins by "
	if scores[1] > scores[0] {
		winner = 1
	}
	if winner == visitor {
		verb = " win by "
	}
	result := name(winner) + verb + counted(scores[winner]-scores[1-winner], "point") + "."
	if scores[0] == scores[1] {
		result = "A tie."
	}
	if game.Racks[0].Len() > 0 && game.Racks[1].Len() > 0 {
		return "Game over, after six turns with no word. " + result
	}
	return "Game over. " + result
}

// PremiumMark is what an empty square shows.
func PremiumMark(s lattice.Square) string {
	if s == lattice.Scrabble.Centre() {
		return "★"
	}
	return [...]string{"", "2L", "3L", "2W", "3W"}[scrabble.PremiumAt(s)]
}

// Arrow shows the way that typed tiles go.
func Arrow(down bool) string {
	if down {
		return "▾"
	}
	return "▸"
}

// EmptySquare is what a screen reader says of a square with no tile.
func EmptySquare(s lattice.Square, _ bool) string {
	return s.String() + [...]string{" empty", " double letter", " triple letter", " double word", " triple word"}[scrabble.PremiumAt(s)]
}

// TileSquare is what it says of one with a tile.
func TileSquare(s lattice.Square, face string, blank, unplayed bool) string {
	said := s.String() + " " + face
	if blank {
		said += ", blank"
	}
	if unplayed {
		said += ", not yet played"
	}
	return said
}

// Aim is what it says of the cursor.
func Aim(square string, down bool) string {
	if down {
		return square + ", down"
	}
	return square + ", across"
}

// RackTile is what it says of a tile off the board.
func RackTile(kind scrabble.Kind, blank bool) string {
	if blank {
		return "blank"
	}
	return kind.Face + ", " + counted(kind.Points, "point")
}
