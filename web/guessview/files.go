package guessview

import (
	"context"
	"time"

	"tileprint/core/lattice"
	"tileprint/web/jobs"
	"tileprint/web/text"
	"tileprint/web/ui"
)

// quickFileBytes is the size up to which reading a file is quicker than starting the worker.
const quickFileBytes = 32 << 10

// A batch is the boards of files that were opened together. Its stamp is the time of that, in microseconds.
type batch struct {
	Files []file `json:"files"`
}

type file struct {
	Name string `json:"name"`
	jobs.Boards
}

// Sound implements ui.Saved. Every use of a batch checks its index.
func (batch) Sound() bool { return true }

func (b *batch) count() int {
	if b == nil {
		return 0
	}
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
	letters  []string
}

func (b *batch) entry(index int) (entry, bool) {
	if index < 0 || index >= b.count() {
		return entry{}, false
	}
	f := b.Files
	for ; index >= f[0].Count(); f = f[1:] {
		index -= f[0].Count()
	}
	return entry{f[0].At(index), f[0].Name, f[0].Warnings[index], f[0].Letters[index]}, true
}

// boards returns the first few.
func (b *batch) boards(most int) []lattice.Pattern {
	boards := make([]lattice.Pattern, min(b.count(), most))
	for i := range boards {
		e, _ := b.entry(i)
		boards[i] = e.board
	}
	return boards
}

// batch returns the one that the present board came from, or nil.
func (v *view) batch() *batch { return v.batches[v.history.Present.Batch] }

// entry returns the present board as it was read, if it came from a file.
func (v *view) entry() (entry, bool) { return v.batch().entry(v.history.Present.Index) }

// browse moves through the batch. Leafing past unedited boards adds no steps to undo.
func (v *view) browse(by int) {
	left, ok := v.entry()
	if !ok {
		return
	}
	next := v.history.Present
	next.Index = (next.Index + by + v.batch().count()) % v.batch().count()
	reached, _ := v.batch().entry(next.Index)
	if next.Board = reached.board; left.board == v.board() {
		v.history.Present = next
	}
	v.show(next)
}

func (v *view) readText(pasted string) {
	v.readFiles(ui.Files{ui.TextFile(text.PastedName, pasted)})
}

// readFiles shows the first board of the files. One bad file does not stop the
// rest, and if none is good the present board stays.
func (v *view) readFiles(files ui.Files) {
	v.reads++
	read := v.reads
	v.reading, v.notices = read, nil
	v.host.Await(func() func() {
		opened := new(batch)
		var problems []string
		for _, f := range files {
			boards, err := readFile(v.host, f)
			if err != nil {
				problems = append(problems, text.AboutFile(f.Name, err.Error()))
				continue
			}
			opened.Files = append(opened.Files, file{f.Name, *boards})
		}
		return func() {
			if v.reading != read {
				return // The visitor has moved on.
			}
			if first, ok := opened.entry(0); ok {
				stamp := time.Now().UnixMicro()
				v.saveBatch(stamp, opened)
				v.show(step{Board: first.board, Batch: stamp})
				v.pasting, v.draft = false, ""
				v.host.Focus(verdictID)
			}
			v.reading = 0
			v.notify(problems...)
		}
	})
}

func readFile(host ui.Host, f ui.File) (*jobs.Boards, error) {
	content, err := f.Content()
	if err != nil {
		return nil, err
	}
	if len(content) <= quickFileBytes {
		return jobs.BoardsIn(content)
	}
	reply, err := host.Run(context.Background(), jobs.Request{ReadBoards: &jobs.ReadBoards{}, Body: content}, nil)
	return reply.Boards, err
}
