package guessview

import (
	"context"
	"errors"
	"hash/crc32"
	"slices"

	"tileprint/core/lattice"
	"tileprint/web/jobs"
	"tileprint/web/text"
	"tileprint/web/ui"
)

const (
	maxFileMegabytes = 32
	// quickFileBytes is the size up to which reading a file is quicker than starting the worker.
	quickFileBytes = 32 << 10
)

// A batch is the boards of the files that were opened last.
type batch struct {
	// Stamp tells this batch from earlier ones, whose boards undo can bring back.
	Stamp uint32 `json:"stamp"`
	Files []file `json:"files"`
}

type file struct {
	Name string `json:"name"`
	jobs.Boards
}

// Sound implements ui.Saved. Every use of a batch checks its index.
func (batch) Sound() bool { return true }

func (b *batch) count() int {
	count := 0
	for _, f := range b.Files {
		count += f.Count()
	}
	return count
}

// An entry is one board of a batch.
type entry struct {
	board    lattice.Pattern
	fileName string
	warnings []string
}

// entry returns the board that a step came from, if it is in this batch.
func (b *batch) entry(s step) (entry, bool) {
	index := s.Index
	for _, f := range b.Files {
		if s.Batch == b.Stamp && 0 <= index && index < f.Count() {
			return entry{f.At(index), f.Name, f.Warnings[index]}, true
		}
		index -= f.Count()
	}
	return entry{}, false
}

func (b *batch) step(index int) step {
	s := step{Batch: b.Stamp, Index: index}
	e, _ := b.entry(s)
	s.Board = e.board
	return s
}

// browse moves through the batch. Leafing past unedited boards adds no steps to undo.
func (v *view) browse(by int) {
	e, ok := v.batch.entry(v.history.Present)
	if !ok {
		return
	}
	next := v.batch.step((v.history.Present.Index + by + v.batch.count()) % v.batch.count())
	if e.board == v.board() {
		v.history.Present = next
	}
	v.show(next)
}

func (v *view) readText(pasted string) {
	v.readFiles(ui.Files{{Name: text.PastedName, Size: len(pasted), Read: func() ([]byte, error) { return []byte(pasted), nil }}})
}

// readFiles shows the first board of the files. One bad file does not stop the
// rest, and if none is good the present board stays.
func (v *view) readFiles(files ui.Files) {
	v.reads++
	read := v.reads
	v.reading, v.notices = read, nil
	v.host.Await(func() func() {
		opened := batch{Stamp: 1}
		var problems []string
		for _, f := range files {
			boards, err := readFile(v.host, f)
			if err != nil {
				problems = append(problems, text.AboutFile(f.Name, err.Error()))
				continue
			}
			opened.Files = append(opened.Files, file{f.Name, *boards})
			opened.Stamp = crc32.Update(opened.Stamp, crc32.IEEETable, slices.Concat([]byte(f.Name), boards.Packed))
		}
		return func() {
			if v.reading != read {
				return // The visitor has moved on.
			}
			if opened.count() > 0 {
				v.batch, v.pasting = opened, false
				v.slots.batch.Save(v.host, opened)
				v.show(opened.step(0))
			}
			v.reading, v.notices = 0, problems
		}
	})
}

func readFile(host ui.Host, f ui.File) (*jobs.Boards, error) {
	if f.Size > maxFileMegabytes<<20 {
		return nil, errors.New(text.FileTooLarge(maxFileMegabytes))
	}
	content, err := f.Read()
	if err != nil {
		return nil, err
	}
	if len(content) <= quickFileBytes {
		return jobs.BoardsIn(content)
	}
	reply, err := host.Run(context.Background(), jobs.Request{ReadBoards: &jobs.ReadBoards{}, Body: content}, nil)
	return reply.Boards, err
}
