package fill

import (
	"context"
	"math/rand/v2"

	"tileprint/core/crossword"
)

// A search is the state of one fill.
type search struct {
	ctx      context.Context
	list     *List
	settings Settings
	random   *rand.Rand

	slots []*slot
	// classes is indexed by the number of letters.
	classes [crossword.MaxSide + 1]*class
	queue   []*slot
	trail
	decisions []decision

	// blame is what a dead end adds to a slot's failures. It grows, so that old ones fade.
	blame uint64
	// taste, out of fullTaste, is how much the words' scores count.
	taste int32

	steps, nextReport int64
	mostSettled       int

	// Scratch space.
	offsets   []int
	penalties []int32
	weights   []uint64
}

// A decision is a symbol on trial at a place.
type decision struct {
	before mark
	place  *place
	symbol uint64
}

const (
	// firstPatience is the number of dead ends before the first restart.
	firstPatience = 400
	// firstFailure is the first blame, and memory the number of dead ends over which blame grows by a factor of e.
	firstFailure, memory = 1 << 10, 300
	// wariness is the power of its failures by which a slot's count of words is divided.
	wariness       = 4
	fullTaste      = 64
	stepsPerReport = 1 << 17
)

func newSearch(ctx context.Context, list *List, settings Settings) *search {
	return &search{
		ctx: ctx, list: list, settings: settings, random: rand.New(rand.NewPCG(settings.Seed, 0)),
		blame: firstFailure, taste: fullTaste,
	}
}

// run settles every slot. It starts afresh after a number of dead ends that
// grows without bound, so that in the end one attempt is exhaustive.
func (s *search) run() error {
	if failed := s.propagate(); failed != nil {
		return failed.noFill(NoCrossing)
	}
	if err := s.match(); err != nil {
		return err
	}
	for _, sl := range s.slots {
		s.weigh(sl)
		if err := s.spend(0); err != nil {
			return err
		}
	}
	for patience := firstPatience; ; patience += patience / 2 {
		if done, err := s.attempt(patience); done || err != nil {
			return err
		}
		if len(s.decisions) > 0 {
			s.undo(s.decisions[0].before)
			s.decisions = s.decisions[:0]
		}
		// In a hard grid, any fill is better than none.
		s.taste = s.taste * 3 / 4
	}
}

// attempt searches depth first until the grid is full or it has met so many dead ends.
func (s *search) attempt(patience int) (done bool, err error) {
	for patience > 0 {
		if err := s.spend(len(s.slots) / 8); err != nil {
			return false, err
		}
		sl := s.tightest()
		if sl == nil {
			return true, nil
		}
		here, symbol := s.likeliest(sl)
		s.decisions = append(s.decisions, decision{s.mark(), here, symbol})
		for ok := s.restrict(here, symbol); !ok; patience-- {
			if len(s.decisions) == 0 {
				return false, &NoFillError{Cause: Exhausted}
			}
			d := s.decisions[len(s.decisions)-1]
			s.decisions = s.decisions[:len(s.decisions)-1]
			s.undo(d.before)
			ok = s.restrict(d.place, ^d.symbol)
		}
	}
	return false, nil
}

// restrict allows only these symbols at a place, and reports whether every slot still has a word.
func (s *search) restrict(here *place, symbols uint64) bool {
	failed := here.slot
	if s.revise(here.slot, here, symbols) {
		failed = s.propagate()
	}
	if failed == nil {
		return true
	}
	failed.failures += s.blame
	if s.blame += s.blame / memory; s.blame > 1<<30 {
		s.blame >>= 10
		for _, sl := range s.slots {
			sl.failures = sl.failures>>10 + 1
		}
	}
	return false
}

// tightest returns the unsettled slot with the fewest words for its failures, or nil.
func (s *search) tightest() (tightest *slot) {
	settled, least := 0, int32(1<<30)
	for _, sl := range s.slots {
		if sl.settled {
			settled++
			continue
		}
		weight := uint64(1)
		for i := range sl.places {
			if here := &sl.places[i]; here.across != nil && !single(here.symbols) {
				weight += sl.failures + here.across.slot.failures
			}
		}
		if slack := log2(uint64(sl.count)) - wariness*log2(weight); slack < least {
			tightest, least = sl, slack
		}
	}
	s.mostSettled = max(s.mostSettled, settled)
	return tightest
}

// spend counts steps, reports progress when it is due, and says if the search must stop.
func (s *search) spend(steps int) error {
	s.steps += int64(steps)
	if s.settings.Effort > 0 && s.steps > s.settings.Effort {
		return ErrGaveUp
	}
	if s.steps < s.nextReport {
		return nil
	}
	s.nextReport = s.steps + stepsPerReport
	s.settings.Progress.Report(s.mostSettled, max(1, len(s.slots)))
	return s.ctx.Err()
}
