package text

import "fmt"

// The Lab view.
const (
	LabTagline = "The paper’s whole method, run on this device."
	LabHeading = "Learn a language’s shape"
	LabIntro   = "Fit a maximum-entropy model to real games, measure its entropy, and draw boards from it that nobody ever played."
	GamesLabel = "Games"
	RunStudy   = "Fit the model"
	RunAgain   = "Fit again"

	Fitting     = "Fitting every pair of squares"
	Integrating = "Measuring the entropy"
	Sampling    = "Drawing new boards"

	SampleBoardName = "A board drawn from the model"
	NoSampleYet     = "Boards from the model will appear here."
	NextSample      = "Another"
	GuessSample     = "Guess it"

	Entropy        = "Entropy"
	UniformEntropy = "If all shapes were alike"
	WordsABoard    = "Words a board"
	FittedTo       = "Fitted to"
	HeldOutLoss    = "Loss on unseen games"
	Mixing         = "Mixing of the sampler"
	Glossary       = "Entropy counts the shapes that games take: each bit doubles them. A lower loss is a better fit. An R-hat near 1 says that the sampler’s runs agree, and ESS is the number of independent boards that they are worth."
	FewGames       = "We have few games between people, so this entropy could be out by several bits, far more than its sampling error."
)

// StudyFailed reports a job that did not finish.
func StudyFailed(err error) string { return "The fit did not finish: " + err.Error() + "." }

// SampleOf places a sample among the rest.
func SampleOf(number, count int) string { return "Drawn from the model, " + BoardOf(number, count) }

// Bits writes an entropy with its standard error.
func Bits(bits, standardError float64) string {
	return fmt.Sprintf("%.2f ± %.2f bits", bits, standardError)
}

// ModelAndGames sets a figure of the model beside that of the real games.
func ModelAndGames(model, games float64) string {
	return fmt.Sprintf("%.1f (real games: %.1f)", model, games)
}

// BoardsAndSteps describes a fit.
func BoardsAndSteps(boards, steps int) string {
	return counted(boards, "board") + " in " + counted(steps, "step")
}

// Losses sets the pairwise model's loss beside the independent model's.
func Losses(pairwise, independent float64) string {
	return fmt.Sprintf("%.1f nats (no pairs: %.1f)", pairwise, independent)
}

// Diagnostics describes how well chains mixed.
func Diagnostics(rHat, effective float64) string {
	return fmt.Sprintf("R-hat %.3f, ESS %s", rHat, Number(int(effective)))
}
