package key

import (
	"bytes"
	"flag"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"tileprint/core/boardfile"
	"tileprint/core/lattice"
	"tileprint/core/scrabble"
	"tileprint/core/scrabble/leave"
	"tileprint/core/scrabble/lexicon"
	"tileprint/core/scrabble/player"
)

const shared = "../../../../shared"

var (
	games = flag.Int("games", 0, "games of each language and lexicon for TestSelfPlay; the tournament lexica are used only if it is given")
	data  = os.DirFS("../../../static")
	load  = sync.OnceValues(func() (*Reader, error) { return Load(data) })
)

func shipped(t testing.TB) *Reader {
	r, err := load()
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// across lays each word on its own row, with a row between.
func across(text string) []string {
	letters := make([]string, lattice.Scrabble.Squares())
	for n, word := range strings.Fields(text) {
		copy(letters[2*n*scrabble.Side:], strings.Split(word, ""))
	}
	return letters
}

func TestAnswers(t *testing.T) {
	for _, test := range []struct {
		words string
		want  Answer
	}{
		{"WEATHER KNIGHT sHOULD WRONG", Answer{"english", 4, 4, true}},
		{"WEATHER KNIGHT SHOULD WRONG TH?NK BR\ufffdWN ZZXQK", Answer{"english", 4, 5, true}},
		{"ÉCUREUIL OISEAU CHEVAUX garçon", Answer{"french", 4, 4, true}},
		{"ΘΑΛΑΣΣΑ ΟΥΡΑΝΟΣ δρόμος ΠΑΙΔΙ", Answer{"greek", 4, 4, true}},
		{"KJÆRLIGHET BLÅBÆR SKOGEN ØNSKE", Answer{"norwegian", 4, 4, true}},
		{"ÇiÇEK KıRMIZI ÖĞRENCİ GÜNEŞ", Answer{"turkish", 4, 4, true}},
		{"WEATHER", Answer{"", 1, 1, false}},
		{"NATIONS TABLES ORANGE IMAGES", Answer{"", 4, 4, false}}, // English and French
		{"SCHLÜSSEL ZWISCHEN MÄDCHEN HAND", Answer{"", 1, 4, false}},
		{"", Answer{}},
	} {
		if got := shipped(t).Read(across(test.words)); got != test.want {
			t.Errorf("%s: got %+v, want %+v", test.words, got, test.want)
		}
	}
	if got := shipped(t).Read(nil); got != (Answer{}) {
		t.Errorf("no letters: got %+v", got)
	}
}

func TestDamagedListGivesNoKey(t *testing.T) {
	files := fstest.MapFS{}
	if _, err := Load(files); err == nil {
		t.Error("loaded with no lists")
	}
	paths, _ := fs.Glob(data, "languages/*")
	for _, path := range paths {
		file, _ := fs.ReadFile(data, path)
		if strings.HasSuffix(path, ".words") && path != lexicon.Path("turkish") {
			file = file[:len(file)/2]
		}
		files[path] = &fstest.MapFile{Data: file}
	}
	r, err := Load(files)
	if err != nil {
		t.Fatal(err)
	}
	if got := r.Read(across("ÇİÇEK KIRMIZI ÖĞRENCİ GÜNEŞ")); got.Sure || got.Found != 4 || r.Err() == nil {
		t.Errorf("got %+v, %v", got, r.Err())
	}
}

func TestRandomLettersHaveNoLanguage(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		pattern, letters := lattice.NewPattern(lattice.Scrabble), across("")
		for range random.IntN(200) {
			i := random.IntN(len(letters))
			pattern.Set(lattice.Scrabble.Square(i), true)
			letters[i] = string(rune('A' + random.IntN(26)))
		}
		if got := shipped(t).Read(letters); got.Sure || got.Words != pattern.Words() {
			t.Errorf("got %+v for the %d words of %q", got, pattern.Words(), letters)
		}
	}
}

func TestSharedFiles(t *testing.T) {
	paths, _ := filepath.Glob(shared + "/board-files/*")
	if paths == nil {
		t.Skip("the shared board files are not here")
	}
	for _, path := range paths {
		name, want := filepath.Base(path), "english"
		switch name {
		case "expected.tsv", "club_repeated_move.gcg":
			continue
		case "german_lettered_rows.gcg", "polish.gcg":
			want = ""
		}
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		boards, err := boardfile.Read(bytes.NewReader(file))
		if err != nil {
			t.Fatal(name, err)
		}
		got := shipped(t).Read(boards[0].Letters)
		if t.Logf("%s: %+v", name, got); got.Language != want || got.Words == 0 {
			t.Errorf("%s: want %q", name, want)
		}
	}
}

// stages are the tile counts at which a game is read. The last is its end.
var stages = [...]int{10, 20, 40, 60, 225}

// positions plays a game, and returns its letters as it reaches each of the stages.
func positions(p *player.Player, seed uint64) (boards [len(stages)][]string) {
	field := []player.Field{{}, player.People}[seed%2]
	turns := p.Play(seed, field.Draw(seed)).Turns
	var board scrabble.Board
	for n, tiles := range stages {
		for ; len(turns) > 0 && board.Pattern().Count() < tiles; turns = turns[1:] {
			board.Lay(turns[0].Move)
		}
		boards[n] = across("")
		for s := range board.Pattern().Tiles() {
			boards[n][lattice.Scrabble.Index(s)] = p.Language().TileText(board.At(s))
		}
	}
	return boards
}

func TestSelfPlay(t *testing.T) {
	if testing.Short() {
		t.Skip("indexes five lexica")
	}
	r := shipped(t)
	for i, l := range r.lists {
		name, lexica := l.language.Name, []*lexicon.Words{l.words()}
		if file, err := os.ReadFile(filepath.Join(shared, "lexica", name+".dawg")); err == nil && *games > 0 {
			words, _, err := lexicon.Read(bytes.NewReader(file), l.language)
			if err != nil {
				t.Fatal(err)
			}
			lexica = append(lexica, words)
		}
		leaves, err := leave.Load(data, l.language)
		if err != nil {
			t.Fatal(err)
		}
		// Without its own list, a language stands for one that is not shipped.
		others := &Reader{lists: slices.Delete(slices.Clone(r.lists), i, i+1)}
		for n, words := range lexica {
			p, played := player.New(l.language, words, leaves), max(*games, 10)
			var right, wrong, mistaken [len(stages)]int
			for seed := range uint64(played) {
				for stage, letters := range positions(p, seed) {
					if got := r.Read(letters); got.Language == name {
						right[stage]++
					} else if got.Sure {
						wrong[stage]++
					}
					if others.Read(letters).Sure {
						mistaken[stage]++
					}
				}
			}
			t.Logf("%s, %s list, %d games at %v tiles: right %v, wrong %v; named with its list left out %v",
				name, []string{"shipped", "tournament"}[n], played, stages, right, wrong, mistaken)
			if end := len(stages) - 1; right[end] < played*9/10 || slices.Max(wrong[:]) > played/100 || mistaken[end] > played/100 {
				t.Errorf("%s is misread", name)
			}
		}
	}
}

func BenchmarkFirstAnswer(b *testing.B) {
	b.ReportAllocs()
	var r *Reader
	for b.Loop() {
		var err error
		if r, err = Load(data); err != nil {
			b.Fatal(err)
		}
		r.Read(across("WEATHER NATIONS"))
	}
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.HeapAlloc)/1e6, "MB-held")
	b.ReportMetric(float64(memory.Sys)/1e6, "MB-peak")
	runtime.KeepAlive(r)
}

func BenchmarkRead(b *testing.B) {
	r := shipped(b)
	p := player.New(r.lists[0].language, r.lists[0].words(), nil)
	var boards [][]string
	for seed := range uint64(50) {
		boards = append(boards, positions(p, seed)[len(stages)-1])
	}
	for n := 0; b.Loop(); n++ {
		r.Read(boards[n%len(boards)])
	}
}
