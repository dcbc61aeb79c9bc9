package playview

import (
	"context"
	"slices"
	"time"

	"tileprint/core/scrabble"
	"tileprint/web/jobs"
	"tileprint/web/text"
)

// A pace is how quickly two bots play.
type pace string

const slow, steady, fast, instant pace = "slow", "steady", "fast", "instant"

var (
	paces  = []pace{slow, steady, fast, instant}
	pauses = map[pace]time.Duration{slow: 3 * time.Second, steady: 1200 * time.Millisecond, fast: 300 * time.Millisecond}
)

// replyPause lets the visitor see their own move land before the bot's does.
const replyPause = 600 * time.Millisecond

func (v *view) botsTurn() bool { return !v.game.Over && v.game.Player() != v.match.Visitor }

// nextTurn follows a change of the visitor's rack. It lays the draft, as far as that fits.
func (v *view) nextTurn(draft []scrabble.Laid) {
	if !v.watching {
		v.hand.deal(v.game.Racks[v.match.Visitor], &v.game.Board, draft, len(v.game.Language.Kinds))
	}
	v.moved()
}

// moved follows every change of the game.
func (v *view) moved() {
	v.stop()
	v.save()
	switch {
	case v.game.Over:
		v.dialog = noDialog
		v.host.Focus(string(sendToGuess))
	case v.botsTurn():
		v.askBot()
	default:
		v.checkWords(nil)
	}
}

func (v *view) askBot() {
	if v.stop(); !v.botsTurn() || v.watching && (v.match.Paused || v.hidden) {
		return
	}
	pause := replyPause
	if v.watching {
		pause = pauses[v.match.Pace]
	}
	v.choose(v.match.Level, pause, v.play)
}

// choose asks the worker for the next move, and hands it over no sooner than the pause.
func (v *view) choose(skill string, pause time.Duration, chosen func(scrabble.Move)) {
	request := &jobs.ChooseMove{Record: v.match.Record, Skill: skill}
	request.Record.Moves = slices.Clone(request.Record.Moves)
	v.await(func(ctx context.Context) (func(), error) {
		due := time.Now().Add(pause)
		reply, err := v.host.Run(ctx, jobs.Request{ChooseMove: request}, nil)
		time.Sleep(time.Until(due))
		return func() { chosen(*reply.Move) }, err
	})
}

// play makes a move for whoever's turn it is.
func (v *view) play(move scrabble.Move) {
	byBot := v.botsTurn()
	if err := v.game.Play(move); err != nil {
		v.remark = text.Fault(err)
		return
	}
	v.match.Record.Moves, v.remark = append(v.match.Record.Moves, move), ""
	if !byBot {
		v.hand.aimed = false
		v.nextTurn(nil)
		return
	}
	if v.hand.giveWay(&v.game.Board); v.dialog == blankDialog && v.hand.unnamed() == 0 {
		v.dialog = noDialog
	}
	v.moved()
}

// visitorsLastMove returns the number of moves before it, or -1 if there is none.
func (v *view) visitorsLastMove() int {
	last := len(v.match.Record.Moves) - 1
	if last%2 != v.match.Visitor {
		last--
	}
	if v.watching {
		return -1
	}
	return max(last, -1)
}

// takeBack returns to the visitor's last move, with its tiles on the board to be moved.
func (v *view) takeBack() {
	last := v.visitorsLastMove()
	if last < 0 {
		return
	}
	move := v.match.Record.Moves[last]
	v.match.Record.Moves = v.match.Record.Moves[:last]
	v.game, _ = v.match.Record.Replay(v.game.Language) // These moves have been played before.
	v.nextTurn(slices.Collect(v.game.Board.Laid(move)))
}
