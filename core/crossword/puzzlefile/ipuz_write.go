package puzzlefile

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"tileprint/core/crossword"
)

// WriteIpuz returns a puzzle and a solver's progress, which may be empty, as an .ipuz file.
func WriteIpuz(p *crossword.Puzzle, progress crossword.Progress) ([]byte, error) {
	marks, err := checkProgress(p, progress)
	if err != nil {
		return nil, err
	}
	f := ipuzFile{
		Version: "http://ipuz.org/v2", Kind: list[scalar]{"http://ipuz.org/crossword#1"},
		Title: scalar(toHTML(p.Title)), Author: scalar(toHTML(p.Author)),
		Copyright: scalar(toHTML(p.Copyright)), Notes: scalar(toHTML(p.Notes)),
		Block: unusedSign("#", p, marks), Empty: unusedSign("0", p, marks),
		Clues: ipuzClues(p),
	}
	f.Dimensions.Width, f.Dimensions.Height = json.Number(strconv.Itoa(p.Grid.Columns)), json.Number(strconv.Itoa(p.Grid.Rows))

	var cells []*ipuzCell
	var solution, saved []*ipuzValue
	state := ipuzProgress{Version: ipuzProgressVersion, Seconds: progress.Seconds}
	for i, cell := range p.Cells {
		cells = append(cells, f.cell(cell))
		solution, saved = append(solution, f.value(cell, cell.Solution)), append(saved, f.value(cell, marks[i].Text))
		note := func(squares *[]int, set bool) {
			if set {
				*squares = append(*squares, i)
			}
		}
		note(&state.Pencil, marks[i].Pencil)
		note(&state.Wrong, marks[i].Wrong)
		note(&state.Revealed, marks[i].Revealed)
	}
	f.Puzzle = slices.Collect(slices.Chunk(cells, p.Grid.Columns))
	if slices.ContainsFunc(p.Cells, func(cell crossword.Cell) bool { return cell.Solution != "" }) {
		f.Solution = slices.Collect(slices.Chunk(solution, p.Grid.Columns))
	}
	if progress.Seconds > 0 || slices.ContainsFunc(marks, func(mark crossword.Mark) bool { return mark.Text != "" }) {
		f.Saved, f.Progress = slices.Collect(slices.Chunk(saved, p.Grid.Columns)), &state
	}
	file, err := json.Marshal(f)
	return append(file, '\n'), err
}

// unusedSign repeats a sign until it differs from all that stands in the squares.
func unusedSign(sign string, p *crossword.Puzzle, marks []crossword.Mark) scalar {
	for i, cell := range p.Cells {
		if cell.Solution == sign || cell.Number == sign || marks[i].Text == sign {
			return unusedSign(sign+sign[:1], p, marks)
		}
	}
	return scalar(sign)
}

func (f *ipuzFile) cell(cell crossword.Cell) *ipuzCell {
	if cell.Kind == crossword.Void {
		return nil
	}
	square := &ipuzCell{Cell: cmp.Or(scalar(cell.Number), f.Empty), Style: ipuzStyle{Highlight: cell.Shaded}}
	if cell.Kind == crossword.Block {
		square.Cell = f.Block
	}
	if cell.Given {
		square.Value = scalar(cell.Solution)
	}
	if cell.Circled {
		square.Style.Shape = "circle"
	}
	if cell.BarRight {
		square.Style.Barred += "R"
	}
	if cell.BarBelow {
		square.Style.Barred += "B"
	}
	return square
}

func (f *ipuzFile) value(cell crossword.Cell, text string) *ipuzValue {
	switch cell.Kind {
	case crossword.Void:
		return nil
	case crossword.Block:
		return new(ipuzValue(f.Block))
	}
	return new(ipuzValue(text))
}

// ipuzClues lists a clue's cells only where its number does not imply them, since programs differ on their origin.
func ipuzClues(p *crossword.Puzzle) (lists ipuzLists) {
	uses := map[string]int{}
	for _, cell := range p.Cells {
		uses[cell.Number]++
	}
	for _, clue := range p.Clues {
		key, usual := map[crossword.Direction]string{crossword.Across: "Across", crossword.Down: "Down"}[clue.Direction]
		if !usual {
			key = "Clues:" + toHTML(string(clue.Direction))
		}
		i := slices.IndexFunc(lists, func(list ipuzList) bool { return list.key == key })
		if i < 0 {
			i, lists = len(lists), append(lists, ipuzList{key: key})
		}
		c := ipuzClue{ipuzPlace: ipuzPlace{Number: scalar(clue.Number)}, Clue: scalar(toHTML(clue.Text))}
		start := clue.Squares[0]
		if !usual || clue.Number == "" || clue.Number != p.At(start).Number || uses[clue.Number] != 1 ||
			!slices.Equal(clue.Squares, p.Run(start, clue.Direction)) {
			for _, s := range clue.Squares {
				c.Cells = append(c.Cells, [2]int{s.Column + 1, s.Row + 1})
			}
		}
		lists[i].clues = append(lists[i].clues, c)
	}
	return lists
}
