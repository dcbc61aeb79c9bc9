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

// quizClues returns those of quizFile, but for any that the bank has too.
func quizClues(written []clue) []clue {
	key := func(c clue) string {
		return c.answer + ":" + strings.Join(slices.DeleteFunc(index.Tokens(c.text), index.IsFiller), " ")
	}
	banked := map[string]bool{}
	for _, c := range written {
		banked[key(c)] = true
	}
	var clues []clue
	for line := range strings.Lines(quizFile) {
		word, text, _ := strings.Cut(strings.TrimSpace(line), "\t")
		if c := (clue{answer: spell(word), text: text}); !banked[key(c)] {
			clues = append(clues, c)
		}
	}
	return clues
}

// split holds out the clues of a quarter of the answers.
func split(clues []clue) (tuning, heldOut []clue) {
	for _, c := range clues {
		if crc32.ChecksumIEEE([]byte(c.answer))%4 == 0 {
			heldOut = append(heldOut, c)
		} else {
			tuning = append(tuning, c)
		}
	}
	return tuning, heldOut
}

// report prints how well clues are answered from their lengths alone.
func report(out io.Writer, x *index.Index, m *rank.Model, name string, clues []clue) {
	ranker := rank.New(x, m)
	var first, topTen, expected float64
	for _, c := range clues {
		ranker.HideWritten = c.inBank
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
	fmt.Fprintf(out, "%d held-out %s clues: %.1f%% first (%.1f%% by its own estimate), %.1f%% in the first ten\n", len(clues), name, first*percent, expected*percent, topTen*percent)
}
