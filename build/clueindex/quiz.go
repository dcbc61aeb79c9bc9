package main

import (
	_ "embed"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strings"

	"tileprint/core/crossword/solve/index"
	"tileprint/core/crossword/solve/rank"
)

// quizFile holds model-written clues that are in neither the bank nor the index. A line is a word, a tab and a clue.
//
//go:embed quiz.tsv
var quizFile string

// splitQuiz holds out the clues of a quarter of the answers. It drops a clue that the bank has too.
func splitQuiz(written []clue) (tuning, heldOut []clue) {
	banked := map[clue]bool{}
	for _, c := range written {
		banked[clue{c.answer, spell(c.text)}] = true
	}
	for line := range strings.Lines(quizFile) {
		word, text, _ := strings.Cut(strings.TrimSpace(line), "\t")
		c := clue{spell(word), text}
		switch {
		case banked[clue{c.answer, spell(c.text)}]:
		case crc32.ChecksumIEEE([]byte(c.answer))%4 == 0:
			heldOut = append(heldOut, c)
		default:
			tuning = append(tuning, c)
		}
	}
	return tuning, heldOut
}

// report prints how well clues are answered from their lengths alone.
func report(out io.Writer, x *index.Index, m *rank.Model, clues []clue) {
	ranker := rank.New(x, m)
	var first, topTen, expected float64
	for _, c := range clues {
		answers := ranker.Rank(c.text, strings.Repeat("?", len(c.answer)))
		right := slices.IndexFunc(answers, func(a rank.Answer) bool { return a.Word == c.answer })
		ahead, top := 0, 0.0
		for _, a := range answers {
			if top = max(top, a.Probability); right < 0 || a.Probability > answers[right].Probability {
				ahead++
			}
		}
		if expected += top; ahead == 0 {
			first++
		}
		if ahead < 10 {
			topTen++
		}
	}
	percent := 100 / float64(len(clues))
	fmt.Fprintf(out, "%d held-out clues: %.1f%% first (%.1f%% by its own estimate), %.1f%% in the first ten\n", len(clues), first*percent, expected*percent, topTen*percent)
}
