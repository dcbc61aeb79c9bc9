package player

import (
	"cmp"
	"math"
	"os"
	"slices"
	"sync"
	"testing"

	"tileprint/core/scrabble"
	"tileprint/core/scrabble/engine"
	"tileprint/core/scrabble/leave"
	"tileprint/core/scrabble/lexicon"
)

var (
	data    = os.DirFS("../../../static")
	loading = sync.OnceValues(func() (*Player, error) { return Load(data, "english") })
)

func english(t testing.TB) *Player {
	t.Helper()
	p, err := loading()
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// replay makes a game's moves again by the rules, and calls before at each turn.
func replay(t *testing.T, played *scrabble.Game, seed uint64, before func(*scrabble.Game, scrabble.Move)) {
	t.Helper()
	g := scrabble.NewGame(played.Language, seed)
	for _, turn := range played.Turns {
		before(g, turn.Move)
		if err := g.Play(turn.Move); err != nil {
			t.Fatalf("seed %d, turn %d: %v", seed, len(g.Turns), err)
		}
	}
	if !g.Over || g.Scores != played.Scores {
		t.Fatalf("seed %d: the rules give %v, not %v", seed, g.Scores, played.Scores)
	}
}

func TestChooseGivesTheLegalMovesOfPlay(t *testing.T) {
	p := english(t)
	for i, level := range Levels {
		seed, skills := uint64(i), [2]Skill{level, Levels[(i+2)%len(Levels)]}
		replay(t, p.Play(seed, skills), seed, func(g *scrabble.Game, m scrabble.Move) {
			if chosen := p.Choose(g, skills[g.Player()], seed).Move; chosen != m {
				t.Fatalf("%v chose %v, and played %v", skills[g.Player()], chosen, m)
			}
			after := g.Board.After(m)
			for word := range g.Board.Words(m) {
				if letters := word.Letters(&after); !p.Lexicon().Contains(letters) {
					t.Fatalf("%s is not a word", g.Language.Text(letters))
				}
			}
		})
	}
}

// The search skips moves by their bounds, which is right only if the judge's penalties are never negative.
func TestAPersonPlaysTheBestMoveThatTheyNotice(t *testing.T) {
	const seed = 5
	p := english(t)
	searcher := p.lexicon.NewSearcher()
	replay(t, p.Play(seed, [2]Skill{Club, Club}), seed, func(g *scrabble.Game, _ scrabble.Move) {
		if g.InBag() == 0 {
			return
		}
		who := newPerson(Casual.Habits(), p.leaves)
		who.face(g, seed)
		best := searcher.Best(g, &who.style, seed)
		searcher.Placements(&g.Board, g.Rack(), func(c *engine.Candidate) {
			kept, _ := c.Move.Leave(g.Rack())
			penalty, noticed := who.judge(c)
			if equity := int32(c.Score)*leave.Scale + who.style.Leaves.Of(kept) - penalty; penalty < 0 || noticed && equity > best.Equity {
				t.Fatalf("%v has equity %d after a penalty of %d, and the choice has %d", c.Move, equity, penalty, best.Equity)
			}
		})
	})
}

// average returns the mean of a number over games, and its standard error.
func average(games int, of func(seed uint64) float64) (mean, standardError float64) {
	var sum, squares float64
	for seed := range uint64(games) {
		x := of(seed)
		sum, squares = sum+x, squares+x*x
	}
	n := float64(games)
	return sum / n, math.Sqrt((squares - sum*sum/n) / (n - 1) / n)
}

func TestStrongerLevelsWin(t *testing.T) {
	if testing.Short() {
		t.Skip("plays hundreds of games")
	}
	p := english(t)
	for pair, games := range map[[2]Skill]int{{Family, Casual}: 30, {Casual, Club}: 30, {Club, Tournament}: 60, {Tournament, Bot}: 700} {
		spread, standardError := average(games, func(seed uint64) float64 {
			// The first move is worth points, so the stronger player has it in half of the games.
			strong := seed % 2
			g := p.Play(seed/2, [2]Skill{pair[1-strong], pair[strong]})
			return float64(g.Scores[strong] - g.Scores[1-strong])
		})
		if spread < 3*standardError {
			t.Errorf("%v leads %v by %.0f ± %.0f points", pair[1], pair[0], spread, standardError)
		}
	}
}

func TestTheBotPlaysAsWellAsQuackle(t *testing.T) {
	file, err := os.Open("../../../../shared/lexica/english.dawg")
	if err != nil || testing.Short() {
		t.Skip("needs ../shared, and a second")
	}
	defer file.Close()
	words, _, err := lexicon.Read(file, english(t).Language())
	if err != nil {
		t.Fatal(err)
	}
	p := New(english(t).Language(), words, english(t).leaves)
	const games = 1000
	wordCount := 0
	points, standardError := average(games, func(seed uint64) float64 {
		g := p.Play(seed, Field{}.Draw(seed))
		wordCount += g.Board.Pattern().Words()
		return float64(g.Scores[0]+g.Scores[1]) / 2
	})
	if mean := float64(wordCount) / games; points-2*standardError < 430 || math.Abs(mean-38.7) > 1 {
		t.Errorf("%.1f ± %.1f points a player, and %.1f words a board", points, standardError, mean)
	}
}

// madeUp returns a player of so many random short words, with the default leaves.
func madeUp(t *testing.T, count uint64) *Player {
	l, err := scrabble.LoadLanguage(data, "english")
	if err != nil {
		t.Fatal(err)
	}
	return New(l, lexicon.New(func(yield func([]scrabble.Letter) bool) {
		for seed := range count {
			rack := scrabble.NewGame(l, seed).Rack()
			letters := rack.Letters()
			slices.SortFunc(letters, func(a, b scrabble.Letter) int { return cmp.Compare(mix(seed, uint64(a)), mix(seed, uint64(b))) })
			if !yield(letters[:2+seed%3]) {
				return
			}
		}
	}), nil)
}

// The total changes whenever the habits are refitted, but must be one number natively and in wasm.
func TestSeedsGiveTheSameGamesOnEveryPlatform(t *testing.T) {
	p, total := madeUp(t, 2000), 0
	for seed := range uint64(10) {
		g := p.Play(seed, People.Draw(seed))
		total += g.Scores[0] + g.Scores[1]
	}
	if want := 5818; total != want {
		t.Errorf("the games' scores add up to %d, not %d", total, want)
	}
}

func TestNobodyScoresNothingTwiceRunningWithAMoveToPlay(t *testing.T) {
	// So few words leave the weakest player with none in sight on many turns.
	p, twice := madeUp(t, 150), 0
	searcher := p.lexicon.NewSearcher()
	for seed := range uint64(10) {
		replay(t, p.Play(seed, [2]Skill{Weakest, Weakest}), seed, func(g *scrabble.Game, m scrabble.Move) {
			if n := len(g.Turns); n >= 2 && m.Action != scrabble.Place && g.Turns[n-2].Move.Action != scrabble.Place {
				twice++
				searcher.Placements(&g.Board, g.Rack(), func(c *engine.Candidate) { t.Fatalf("seed %d, turn %d: %v was there to play", seed, n, c.Move) })
			}
		})
	}
	if twice == 0 {
		t.Error("nobody was ever stuck, so nothing was tested")
	}
}

func TestPassesHalvesAChanceWithEachBit(t *testing.T) {
	const n = 20_000
	for _, difficulty := range []int32{-5, 0, 50, 100, 300, 730, 5000, math.MaxInt32} {
		share, _ := average(n, func(seed uint64) float64 {
			if passes(mix(seed, 1), difficulty) {
				return 1
			}
			return 0
		})
		// A straight line between whole bits is up to 6.2% too high.
		want := min(math.Exp2(-float64(difficulty)/bit), 1)
		if margin := 4 * math.Sqrt(want*(1-want)/n); share < want-margin || share > 1.062*want+margin {
			t.Errorf("%v of hashes pass %d, not %v", share, difficulty, want)
		}
	}
}

func TestHabitsMeetTheirAnchors(t *testing.T) {
	for i, skill := range anchors {
		for trait, amount := range skill.Habits() {
			if amount != habitsAt[trait][i] || amount < 0 {
				t.Errorf("trait %d is %d at %v", trait, amount, skill)
			}
		}
	}
	if Bot.Habits().individual(1, 0) != flawless {
		t.Error("the bot has habits")
	}
}

func TestFields(t *testing.T) {
	for text, want := range map[string][2][2]Skill{ // the least and most skill of each player
		"bot":        {{Bot, Bot}, {Bot, Bot}},
		" People ":   {{Weakest, Expert}, {Weakest, Expert}},
		"50":         {{50, 50}, {50, 50}},
		"Club":       {{22, 78}, {22, 78}},
		"0, bot":     {{0, 0}, {Bot, Bot}},
		"expert,100": {{86, 100}, {100, 100}},
	} {
		var f Field
		if err := f.Set(text); err != nil {
			t.Fatal(err)
		}
		if again, err := ParseField(f.String()); err != nil || again != f {
			t.Errorf("%q is written as %q", text, f)
		}
		var drawn [2][]Skill
		for seed := range uint64(5000) {
			for i, skill := range f.Draw(seed) {
				drawn[i] = append(drawn[i], skill)
			}
		}
		for i, skills := range drawn {
			if got := [2]Skill{slices.Min(skills), slices.Max(skills)}; got != want[i] {
				t.Errorf("%q draws %v for player %d, not %v", text, got, i, want[i])
			}
		}
	}
	for _, text := range []string{"", "101", "-1", "0.5", "clubs", "club,", "1,2,3"} {
		if _, err := ParseField(text); err == nil {
			t.Errorf("%q is a field", text)
		}
	}
}

func FuzzParseField(f *testing.F) {
	f.Add("club, 7")
	f.Fuzz(func(t *testing.T, text string) {
		field, _ := ParseField(text)
		for _, skill := range field.Draw(1) {
			if again, err := ParseSkill(skill.String()); err != nil || again != skill {
				t.Errorf("%q draws the skill %d", text, int(skill))
			}
		}
	})
}

func BenchmarkPlay(b *testing.B) {
	p := english(b)
	for _, field := range []Field{{}, Around(Tournament), Around(Club), Around(Family), People} {
		b.Run(field.String(), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				p.Play(seed, field.Draw(seed))
			}
		})
	}
}
