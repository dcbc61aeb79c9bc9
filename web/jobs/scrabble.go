package jobs

import (
	"fmt"

	"tileprint/core/scrabble"
)

// A Record is all that is needed to rebuild a game of Scrabble.
type Record struct {
	Language string          `json:"language"`
	Seed     uint64          `json:"seed"`
	Moves    []scrabble.Move `json:"moves"`
}

// Replay rebuilds the game.
func (r Record) Replay(language *scrabble.Language) (*scrabble.Game, error) {
	game := scrabble.NewGame(language, r.Seed)
	for i, move := range r.Moves {
		if err := game.Play(move); err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	return game, nil
}

// ChooseMove asks for the next move of a game, by a player of the named skill.
type ChooseMove struct {
	Record Record
	Skill  string
}

// CheckWords asks which of some words a language's list lacks. With no words, it only readies the language.
type CheckWords struct {
	Language string
	Words    []string
}

// SelfPlay asks for the final boards of some games. Its fields are the flags of tileprint selfplay.
type SelfPlay struct {
	Language string `json:"language"`
	Skill    string `json:"skill"`
	Games    int    `json:"games"`
	Seed     uint64 `json:"seed"`
}

// Playing is the one stage of a SelfPlay.
const Playing Stage = "playing"
