package env

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"tileprint/core/crossword"
	"tileprint/core/lattice"
)

func Example() {
	e, _ := Make(BasicID, Options{Source: Fixed(small())})
	_ = e.Reset(490)
	outcome, _ := e.Step("FROG and FIN: [0 0 f] [0 1 r] [0 2 o] [0 3 g] [0 0 f] [1 0 i] [2 0 n]")
	fmt.Println(outcome.Reason(), e.Close())
	// Output: The crossword is complete. You win. 1
}

func started(t testing.TB, p *crossword.Puzzle) *Env {
	e, err := Make(HardcoreID, Options{Source: Fixed(p), Bank: "7"})
	if err != nil {
		t.Fatal(err)
	}
	if err := e.Reset(1); err != nil {
		t.Fatal(err)
	}
	return e
}

func TestTranscript(t *testing.T) {
	e := started(t, small())
	opening := e.Observation()
	for _, want := range []string{
		"\n[GAME] You are Player 0. You are playing Crosswords (Hardcore).", "bank 7", "Turns allowed: 30.",
		"\n   C00 C01 C02 C03\nR00  _   _   _   _  \nR01  _   .   .   .  \nR02  _   .   .   .  \n\n",
		"\n1. Pond hopper (4 letters): (0, 0, 'across')\n2. Shark's giveaway (3 letters): (0, 0, 'down')\n\n",
	} {
		if !strings.Contains(opening, want) {
			t.Errorf("no %q in %s", want, opening)
		}
	}
	if _, err := e.Step(in); err != nil {
		t.Fatal(err)
	}
	want := opening + "\n[Player 0] " + in + "\n[GAME] Turns left: 29. Board state:\n   C00 C01 C02 C03\nR00  _   _   _   _  \nR01  I   .   .   .  \nR02  N   .   .   .  \n"
	if e.Observation() != want {
		t.Errorf("the transcript is %s", e.Observation())
	}
	if o, _ := e.Step(opening); o.Cause != NoGuess {
		t.Errorf("quoting the opening: %+v", o)
	}
	if _, err := e.Step(frog); err != ErrOver || e.Close() != -1 {
		t.Errorf("after the end: %v", err)
	}
	if _, err := e.Step(frog); err != ErrNotStarted {
		t.Errorf("after Close: %v", err)
	}
}

func TestAnAnswerThatTurnsGetsALineForEachPart(t *testing.T) {
	p := crossword.FromRows("AB#", "##C", "##D", "##E")
	p.Clues = []crossword.Clue{{Direction: "Snakes", Text: "Five", Squares: append(p.Clues[0].Squares, p.Clues[1].Squares...)}}
	want := "1. Five (part 2 of 2) (3 letters): (1, 2, 'down')\n2. Five (part 1 of 2) (2 letters): (0, 0, 'across')"
	if got := strings.Join(clueLines(p), "\n"); got != want {
		t.Error(got)
	}
}

// ask returns the reply, or its error.
func ask(t testing.TB, s *Session, request string) (Reply, string) {
	var reply struct {
		Reply
		Error string
	}
	if line := s.Answer([]byte(request)); json.Unmarshal(line, &reply) != nil || strings.Contains(string(line), "\n") {
		t.Fatalf("%s gets %s", request, line)
	}
	return reply.Reply, reply.Error
}

func TestResetsStartFromTheSessionsOptions(t *testing.T) {
	var got string
	s := NewSession(Options{Hardcore: true, NumWords: 5, Bank: "1", Source: func(o Options, seed uint64) (*crossword.Puzzle, error) {
		got = fmt.Sprintf("%v %d %d %s %v %d", o.Hardcore, o.NumWords, o.MaxTurns, o.Prefill, o.Lenient, seed)
		return small(), nil
	}})
	for _, c := range [][2]string{
		{`{"seed": 18446744073709551615, "num_words": 9, "max_turns": 2, "prefill": "easy", "lenient": true}`, "true 9 2 easy true 18446744073709551615"},
		{`{"seed": 0, "bank": "1"}`, "true 5 30  false 0"},
		{`{"seed": 1, "id": "Crosswords-v0"}`, "false 5 30  false 1"},
		{`{"seed": 2, "hardcore": false}`, "false 5 30  false 2"},
		{`{"seed": 3, "id": "Crosswords-v0", "hardcore": true}`, "true 5 30  false 3"},
	} {
		if reply, err := ask(t, s, `{"reset": `+c[0]+`}`); err != "" || got != c[1] || reply.Bank != "1" || reply.Replay != nil {
			t.Errorf("%s: %s %s", c[0], got, err)
		}
	}
	if reply, err := ask(t, s, `{"reset": true}`); err != "" || got != fmt.Sprint("true 5 30  false ", *reply.Seed) {
		t.Errorf("a drawn seed: %s %s", got, err)
	}
}

func TestABadRequestChangesNothing(t *testing.T) {
	s := NewSession(Options{Source: func(_ Options, seed uint64) (*crossword.Puzzle, error) {
		if seed == 13 {
			return nil, errors.New("unlucky")
		}
		return small(), nil
	}})
	if _, err := ask(t, s, `{"action": ""}`); !strings.Contains(err, "reset first") {
		t.Error(err)
	}
	opening, _ := ask(t, s, `{"reset": {"seed": 1}}`)
	first, _ := ask(t, s, `{"action": "`+frog+`"}`)
	for request, want := range map[string]string{
		`[0 0 a]`:                         "is not like",
		`"[0 0 a]"`:                       "where an object should",
		`{"action": 1}`:                   `"action" cannot be a JSON number`,
		`{"action": "a"} {}`:              "more follows",
		`{}`:                              "one of",
		`{"action": "a", "reset": {}}`:    "one of",
		`{"reset": {"num_word": 3}}`:      "num_word",
		`{"reset": {"seed": -1}}`:         "seed",
		`{"reset": {"seed": 13}}`:         "unlucky",
		`{"reset": {"id": "Sudoku"}}`:     "Sudoku",
		`{"reset": {"max_turns": 0}}`:     "at least 1",
		`{"reset": {"num_words": -2}}`:    "at least 1",
		`{"reset": {"prefill": "lots"}}`:  "lots",
		`{"reset": {"bank": "9"}}`:        "another puzzle",
		`{"reset": {"replay": {}}}`:       "needs an",
		strings.Repeat(" ", MaxRequest+1): "at most",
	} {
		if _, err := ask(t, s, request); !strings.Contains(err, want) {
			t.Errorf("%.40s: %q", request, err)
		}
	}
	last, _ := ask(t, s, `{"action": "`+in+`", "transcript": true}`)
	if !last.Done || last.Reward != 1 || last.Turn != 2 || first.Replay != nil || last.Transcript != opening.Observation+first.Observation+last.Observation {
		t.Errorf("%+v", last)
	}
	if _, err := ask(t, s, `{"action": "[0 0 f]"}`); !strings.Contains(err, "over") {
		t.Error(err)
	}
}

func TestTheLastReplyCarriesThePuzzle(t *testing.T) {
	s := NewSession(Options{Source: Fixed(small()), Prefill: Hard})
	opening, _ := ask(t, s, `{"reset": {}}`)
	closed, _ := ask(t, s, `{"close": true}`)
	record, _ := json.Marshal(closed.Replay)
	again, err := ask(t, NewSession(Options{}), `{"reset": {"replay": `+string(record)+`}}`)
	if err != "" || again.Observation != opening.Observation || closed.Replay.Puzzle.At(lattice.Square{Row: 2}).Solution != "N" {
		t.Errorf("%s replays as %s%s", record, again.Observation, err)
	}
}

func FuzzAnswer(f *testing.F) {
	f.Add(`{"action": "[0 0 f]", "transcript": true}`)
	f.Add(`{"reset": {"prefill": "easy", "replay": ` + releasedRecord + `}}`)
	f.Fuzz(func(t *testing.T, request string) {
		s := NewSession(Options{Source: Fixed(small())})
		ask(t, s, `{"reset": {"seed": 1}}`)
		if _, err := ask(t, s, request); err != "" {
			if reply, _ := ask(t, s, `{"action": "`+frog+in+`"}`); reply.Reward != 1 {
				t.Errorf("after %q the game was spoilt", err)
			}
		}
	})
}
