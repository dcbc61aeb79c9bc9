package worker

import (
	"context"
	"fmt"
	"io/fs"
	"runtime"
	"sync"

	"tileprint/core/lattice"
	"tileprint/core/scrabble"
	"tileprint/core/scrabble/engine"
	"tileprint/core/scrabble/player"
	"tileprint/core/work"
	"tileprint/web/jobs"
)

// A seat holds the player of the language last asked for. One at a time keeps the worker's memory small.
type seat struct {
	mutex  sync.Mutex
	player *player.Player
}

func (s *seat) take(data fs.FS, language string) (seated *player.Player, err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.player == nil || s.player.Language().Name != language {
		s.player = nil
		runtime.GC() // Wasm memory never shrinks, so the old index must go before the new one is built.
		s.player, err = player.Load(data, language)
	}
	return s.player, err
}

func (w *Worker) chooseMove(request jobs.ChooseMove) (*scrabble.Move, error) {
	skill, err := player.ParseSkill(request.Skill)
	if err != nil {
		return nil, err
	}
	seated, err := w.seat.take(w.Data, request.Record.Language)
	if err != nil {
		return nil, err
	}
	game, err := request.Record.Replay(seated.Language())
	if err != nil {
		return nil, err
	}
	if game.Over {
		return nil, scrabble.GameOver
	}
	return new(seated.Choose(game, skill, request.Record.Seed).Move), nil
}

func (w *Worker) checkWords(request jobs.CheckWords) (missing []string, err error) {
	seated, err := w.seat.take(w.Data, request.Language)
	if err != nil {
		return nil, err
	}
	for _, word := range request.Words {
		if letters, ok := seated.Language().Spell(nil, word); !ok || !seated.Lexicon().Contains(letters) {
			missing = append(missing, word)
		}
	}
	return missing, nil
}

func (w *Worker) selfPlay(ctx context.Context, request jobs.SelfPlay, progress work.Progress) ([]lattice.Pattern, error) {
	const mostGames = 100_000
	if request.Games < 1 || request.Games > mostGames {
		return nil, fmt.Errorf("the number of games is from 1 to %d, not %d", mostGames, request.Games)
	}
	field, err := player.ParseField(request.Skill)
	if err != nil {
		return nil, err
	}
	seated, err := w.seat.take(w.Data, request.Language)
	if err != nil {
		return nil, err
	}
	boards := make([]lattice.Pattern, request.Games)
	for i := range boards {
		seed := engine.GameSeed(request.Seed, i+1)
		boards[i] = seated.Play(seed, field.Draw(seed)).Board.Pattern()
		if progress.Report(i+1, len(boards)); ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return boards, nil
}
