package kernel

import (
	"math"
	"math/rand/v2"
	"testing"
)

func randomRows(random *rand.Rand, count int, limit int32) (rows []Row, values [][Lanes]int32) {
	rows, values = make([]Row, count), make([][Lanes]int32, count)
	for i := range rows {
		for lane := range Lanes {
			values[i][lane] = random.Int32N(limit)
		}
		rows[i] = SignedRow(&values[i])
	}
	return rows, values
}

func randomBits[Word uint16 | uint32](random *rand.Rand, count int) []Word {
	words := make([]Word, count)
	for i := range words {
		words[i] = Word(random.Uint32())
	}
	words[0], words[1] = 0, ^Word(0)
	return words
}

func TestGatherAddsTheRowsOfSetBits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	terms, values := randomRows(random, 32, 1<<20)
	for bit := range terms {
		for lane := range Lanes {
			values[bit][lane] -= 1 << 19
		}
		terms[bit] = SignedRow(&values[bit])
	}
	var table Table
	table.Fill((*[32]Row)(terms))
	words := randomBits[uint32](random, 301)
	rows, want := randomRows(random, len(words), 1000)
	Gather(rows, &table, words)
	for i, word := range words {
		for bit := range 32 {
			for lane := range Lanes {
				want[i][lane] += int32(word>>bit&1) * values[bit][lane]
			}
		}
		if rows[i] != SignedRow(&want[i]) {
			t.Fatalf("word %032b gave %x, want %v", word, rows[i], want[i])
		}
	}
}

func TestScatterSumsRowsByBit(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	words := randomBits[uint32](random, 301)
	rows, values := randomRows(random, len(words), 2*ResidualOne)
	var table Table
	Scatter(&table, rows, words)
	for bit, sum := range table.Drain() {
		for lane := range Lanes {
			var want uint32
			for i, word := range words {
				want += word >> bit & 1 * uint32(values[i][lane])
			}
			if sum.Lane(lane) != want {
				t.Fatalf("bit %d, lane %d: got %d, want %d", bit, lane, sum.Lane(lane), want)
			}
		}
	}
	if table != (Table{}) {
		t.Error("Drain left sums in the table")
	}
}

func TestLogisticMatchesTheFormula(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for _, reach := range []float64{0, 0.01, 3, 20, 5000} {
		const count = 203
		unit := float32(reach / (1 << 30))
		outcomes, counted := randomBits[uint16](random, count), randomBits[uint16](random, count)
		if reach == 0 { // the largest product of factors
			for i := range counted {
				counted[i] = math.MaxUint16
			}
		}
		rows, values := randomRows(random, count, math.MaxInt32)
		for i := range rows {
			for lane := range Lanes {
				values[i][lane] -= 1 << 30
			}
			rows[i] = SignedRow(&values[i])
		}
		loss, wantLoss := Logistic(rows, unit, outcomes, counted), 0.0
		for i := range rows {
			for lane, value := range values[i] {
				odds, x, want := float64(value)*float64(unit), float64(outcomes[i]>>lane&1), 0.0
				if counted[i]>>lane&1 == 1 {
					wantLoss += max(odds, 0) + math.Log1p(math.Exp(-math.Abs(odds))) - x*odds
					want = 1/(1+math.Exp(-odds)) - x
				}
				if got := float64(rows[i].Lane(lane))/ResidualOne - 1; math.Abs(got-want) > 1.0/ResidualOne {
					t.Fatalf("log odds %v, outcome %v: residual %v, want %v", odds, x, got, want)
				}
			}
		}
		if !(math.Abs(loss/wantLoss-1) < 1e-6) {
			t.Errorf("log odds up to %v: loss %v, want %v", reach, loss, wantLoss)
		}
	}
}

func TestMultiplyMatchesTheDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for _, n := range []int{32, 96} {
		a, b, c := make([]float32, n*n), make([]float32, n*n), make([]float32, n*n)
		for i := range a { // small integers, whose sums are exact
			a[i], b[i], c[i] = float32(random.IntN(19)-9), float32(random.IntN(19)-9), 1
		}
		Multiply(c, a, b, n)
		for at, got := range c {
			var want float32
			for k := range n {
				want += a[at/n*n+k] * b[k*n+at%n]
			}
			if got != want {
				t.Fatalf("n = %d, entry %d: got %v, want %v", n, at, got, want)
			}
		}
	}
}

func BenchmarkKernels(b *testing.B) {
	const count, n = 2048, 224
	random := rand.New(rand.NewPCG(5, 5))
	rows, _ := randomRows(random, count, 1<<20)
	words, outcomes, counted := randomBits[uint32](random, count), randomBits[uint16](random, count), randomBits[uint16](random, count)
	table, product, factor := new(Table), make([]float32, n*n), make([]float32, n*n)
	run := func(name string, kernel func()) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				kernel()
			}
		})
	}
	run("Gather", func() { Gather(rows, table, words) })
	run("Scatter", func() { Scatter(table, rows, words) })
	run("Logistic", func() { Logistic(rows, 1e-5, outcomes, counted) })
	run("Multiply", func() { Multiply(product, factor, factor, n) })
}
