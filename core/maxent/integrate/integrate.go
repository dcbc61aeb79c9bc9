// Package integrate finds a model's free energy and entropy by thermodynamic
// integration (Eq. 5), and counts the patterns of its domain. Everything is in
// nats and comes with a standard error.
//
// With ΔF from FreeEnergy and ln|C| from LogCount,
//
//	ln p(σ) = ΔF - E(σ) - ln|C|
//	H       = ⟨E⟩ - ΔF + ln|C|
package integrate

import (
	"fmt"
	"math"

	"tileprint/core/maxent/sample"
	"tileprint/core/work"
)

// An Estimate is a value with its standard error.
type Estimate struct{ Value, Error float64 }

// Plus returns the sum of two independent estimates.
func (e Estimate) Plus(other Estimate) Estimate {
	return Estimate{e.Value + other.Value, math.Hypot(e.Error, other.Error)}
}

// Bits converts from nats.
func (e Estimate) Bits() Estimate { return Estimate{e.Value / math.Ln2, e.Error / math.Ln2} }

// DefaultError is the standard error that a run aims for, in nats: just under 0.03 bit.
const DefaultError = 0.02

// DefaultEffort is a few minutes on one core.
const DefaultEffort = 4e10

// Settings control a run. The zero value gives the defaults.
type Settings struct {
	// Error is the standard error to reach, in nats. The time grows as 1/Error².
	Error float64
	// Effort is the most work to spend on reaching it, in sweeps times the squares of the grid.
	Effort float64
	Seed   uint64
	// Threads limits the goroutines; 0 means one for each CPU. It does not change the result.
	Threads  int
	Progress work.Progress
}

func (s Settings) withDefaults() (Settings, error) {
	if s.Error == 0 {
		s.Error = DefaultError
	}
	if s.Effort == 0 {
		s.Effort = DefaultEffort
	}
	if !(s.Error > 0 && s.Effort > 0) {
		return s, fmt.Errorf("the standard error and the effort must be positive, not %g and %g", s.Error, s.Effort)
	}
	return s, nil
}

// Diagnostics say how far a run can be trusted.
type Diagnostics struct {
	// Mixing is the worst over all the distributions sampled.
	sample.Mixing
	// Poor is set if chains disagreed. The true error may then be larger than the stated one.
	Poor bool
	// Short is set if the effort ran out before the standard error was reached.
	Short bool
}

// Worst combines the diagnostics of two runs.
func (d Diagnostics) Worst(other Diagnostics) Diagnostics {
	return Diagnostics{d.Mixing.Worst(other.Mixing), d.Poor || other.Poor, d.Short || other.Short}
}
