package sample

import "math"

// A Series records one quantity along one chain. It keeps sums over batches,
// which double in length as it grows, so its memory is bounded. The zero value is empty.
type Series struct {
	// origin is the first value. Sums are taken from it, to keep their precision.
	origin  float64
	batches []batch
	// Each batch holds 1<<doublings values, and open holds the rest.
	doublings int
	open      batch
	count     int
}

type batch struct{ sum, squares float64 }

const mostBatches = 256

// Add appends a value.
func (s *Series) Add(value float64) {
	if s.count == 0 {
		s.origin = value
	}
	value -= s.origin
	s.open.sum += value
	s.open.squares += value * value
	if s.count++; s.count&(1<<s.doublings-1) != 0 {
		return
	}
	s.batches, s.open = append(s.batches, s.open), batch{}
	if len(s.batches) == mostBatches {
		for i := range mostBatches / 2 {
			a, b := s.batches[2*i], s.batches[2*i+1]
			s.batches[i] = batch{a.sum + b.sum, a.squares + b.squares}
		}
		s.batches = s.batches[:mostBatches/2]
		s.doublings++
	}
}

// A Summary describes one quantity over several chains.
type Summary struct {
	Mean, Variance float64
	// Error is the standard error of Mean. It allows for autocorrelation and for chains that disagree.
	Error float64
	Mixing
}

// Mixing says how far chains can be trusted.
type Mixing struct {
	// RHat is the split R-hat of Gelman and Rubin. It is near 1 when the halves of all chains
	// agree, and 100 at most.
	RHat float64
	// ESS is the effective sample size: the number of independent values that would be as precise.
	ESS float64
}

const (
	worstRHat = 100
	poorRHat  = 1.05
)

// Worst returns the higher R-hat and the lower effective sample size.
func (m Mixing) Worst(other Mixing) Mixing {
	return Mixing{max(m.RHat, other.RHat), min(m.ESS, other.ESS)}
}

// Agree reports whether the chains seem to sample the same distribution.
func (m Mixing) Agree() bool { return m.RHat < poorRHat }

// Summarise pools series of equal length, one for each chain. With fewer than
// four values in each, it reports only the worst mixing.
func Summarise(chains ...Series) Summary {
	if len(chains) == 0 || chains[0].count < 4 {
		return Summary{Mixing: Mixing{RHat: worstRHat}}
	}
	half := len(chains[0].batches) / 2
	length := float64(half << chains[0].doublings)
	var means []float64
	var within float64
	for _, s := range chains {
		for _, batches := range [...][]batch{s.batches[:half], s.batches[half : 2*half]} {
			var total batch
			for _, b := range batches {
				total = batch{total.sum + b.sum, total.squares + b.squares}
			}
			mean := total.sum / length
			means = append(means, s.origin+mean)
			within += max(total.squares/length-mean*mean, 0) / float64(2*len(chains))
		}
	}
	mean, between := meanAndVariance(means)
	summary := Summary{Mean: mean, Variance: within + between, Error: StandardError(Term{1, chains})}
	summary.Mixing = Mixing{RHat: 1, ESS: float64(len(chains) * chains[0].count)}
	if summary.Variance > 0 {
		summary.RHat = min(math.Sqrt(summary.Variance/(within*length/(length-1))), worstRHat)
		summary.ESS = min(summary.ESS, summary.Variance/(summary.Error*summary.Error))
	}
	return summary
}

// A Term is a multiple of the mean of a quantity, given by its series in each chain.
type Term struct {
	Weight float64
	Chains []Series
}

// StandardError returns that of a sum of terms, which were recorded together on the same chains.
//
// It sums the autocovariances of the batch means in pairs while they stay
// positive and fall (Geyer's initial monotone sequence). Deviations are taken
// from the mean of all chains, so chains that disagree give a large error.
func StandardError(terms ...Term) float64 {
	first := terms[0].Chains
	chains, n := len(first), len(first[0].batches)
	values := make([]float64, chains*n)
	for _, term := range terms {
		for c, s := range term.Chains {
			offset := s.origin - term.Chains[0].origin
			for i, b := range s.batches {
				values[c*n+i] += term.Weight * (offset + math.Ldexp(b.sum, -s.doublings))
			}
		}
	}
	mean, variance := meanAndVariance(values)
	covariance := func(lag int) (sum float64) {
		for c := range chains {
			chain := values[c*n:][:n]
			for i, later := range chain[lag:] {
				sum += (chain[i] - mean) * (later - mean)
			}
		}
		return sum / float64(len(values))
	}
	total, previous := -variance, math.Inf(1)
	for lag := 0; lag+1 < n; lag += 2 {
		pair := min(covariance(lag)+covariance(lag+1), previous)
		if pair <= 0 {
			break
		}
		total, previous = total+2*pair, pair
	}
	return math.Sqrt(max(total, variance) / float64(len(values)))
}

// meanAndVariance gives a variance of exactly 0 for equal values.
func meanAndVariance(values []float64) (mean, variance float64) {
	for i, value := range values {
		step := value - mean
		mean += step / float64(i+1)
		variance += step * (value - mean)
	}
	return mean, variance / float64(len(values)-1)
}
