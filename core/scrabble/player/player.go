// Package player plays Scrabble as a flawless static bot, or as a person of any skill.
// It decides in integers, so a seed gives the same moves on every platform.
package player

import (
	"io/fs"
	"sync"

	"tileprint/core/scrabble"
	"tileprint/core/scrabble/engine"
	"tileprint/core/scrabble/leave"
	"tileprint/core/scrabble/lexicon"
)

// A Player plays one language with one lexicon. It keeps nothing of any game, and goroutines may share it.
type Player struct {
	lexicon   *engine.Lexicon
	leaves    *leave.Values
	searchers sync.Pool
}

// New indexes the words. If leaves is nil, it takes leave.Default.
func New(language *scrabble.Language, words *lexicon.Words, leaves *leave.Values) *Player {
	if leaves == nil {
		leaves = leave.Default(language)
	}
	p := &Player{lexicon: engine.New(language, words), leaves: leaves}
	p.searchers.New = func() any { return p.lexicon.NewSearcher() }
	return p
}

// Load returns the player of a shipped language, from its three files in the site's data.
func Load(data fs.FS, name string) (*Player, error) {
	language, err := scrabble.LoadLanguage(data, name)
	if err != nil {
		return nil, err
	}
	words, err := lexicon.Load(data, language)
	if err != nil {
		return nil, err
	}
	leaves, err := leave.Load(data, language)
	if err != nil {
		return nil, err
	}
	return New(language, words, leaves), nil
}

// Language returns the language that is played.
func (p *Player) Language() *scrabble.Language { return p.lexicon.Language() }

// Lexicon returns the words that are played.
func (p *Player) Lexicon() *engine.Lexicon { return p.lexicon }

// Choose returns a move for whoever is to play in a game that is not over; at the skill
// Bot it is a hint. Give one seed for a whole game, because it picks the person, with
// their habits and vocabulary. With the seed of a game from Play, it gives that game's moves.
func (p *Player) Choose(g *scrabble.Game, skill Skill, seed uint64) engine.Choice {
	searcher := p.searchers.Get().(*engine.Searcher)
	defer p.searchers.Put(searcher)
	return newPerson(skill.Habits().individual(seed, g.Player()), p.leaves).choose(searcher, g, seed)
}

// Play plays scrabble.NewGame(seed) to its end, between players of these skills. Field.Draw gives a pair.
func (p *Player) Play(seed uint64, skills [2]Skill) *scrabble.Game {
	return p.PlayWith(seed, [2]Habits{skills[0].Habits(), skills[1].Habits()})
}

// PlayWith is Play between people whose habits are about these.
func (p *Player) PlayWith(seed uint64, habits [2]Habits) *scrabble.Game {
	searcher := p.searchers.Get().(*engine.Searcher)
	defer p.searchers.Put(searcher)
	var people [2]*person
	for i, h := range habits {
		people[i] = newPerson(h.individual(seed, i), p.leaves)
	}
	g := scrabble.NewGame(p.Language(), seed)
	for !g.Over {
		choice := people[g.Player()].choose(searcher, g, seed)
		g.Commit(choice.Move, choice.Score)
	}
	return g
}
