package guessview

import (
	"bytes"
	"context"
	"maps"
	"slices"

	"tileprint/core/boardfile"
	"tileprint/core/work"
	"tileprint/web/jobs"
	"tileprint/web/text"
	"tileprint/web/ui"
)

// quickFileBytes is the size up to which reading a file is quicker than starting the worker.
const quickFileBytes = 32 << 10

// A batch is the boards of files that were opened together. Its stamp is the time of that, in microseconds.
type batch struct {
	Files []jobs.BoardFile `json:"files"`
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
	boardfile.Board
	file *jobs.BoardFile
}

func (b *batch) entry(index int) (entry, bool) {
	if index < 0 || index >= b.count() {
		return entry{}, false
	}
	f := b.Files
	for ; index >= f[0].Count(); f = f[1:] {
		index -= f[0].Count()
	}
	return entry{f[0].At(index), &f[0]}, true
}

// batch returns the one that the present board came from, or nil.
func (v *view) batch() *batch { return v.batches[v.history.Present.Batch] }

// entry returns the present board as it was read, if it came from a file.
func (v *view) entry() (entry, bool) { return v.batch().entry(v.history.Present.Index) }

// noteEdit remembers how the present board differs from its file's, if it does.
func (v *view) noteEdit() {
	present := v.history.Present
	if _, ok := v.entry(); ok && present != v.asRead(present.Batch, present.Index) {
		v.edits[present.origin()] = present
	} else {
		delete(v.edits, present.origin())
	}
}

// stepTo returns the step that shows a board of a batch, with the visitor's corrections.
func (v *view) stepTo(stamp int64, index int) step {
	if edited, ok := v.edits[origin{stamp, index}]; ok {
		return edited
	}
	return v.asRead(stamp, index)
}

func (v *view) asRead(stamp int64, index int) step {
	e, _ := v.batches[stamp].entry(index)
	s := step{Board: e.Pattern, Batch: stamp, Index: index, Doubts: e.file.Doubts()}
	if e.file.Photo != nil {
		s.Doubtful = e.file.Photo.Doubtful
	}
	return s
}

// browse moves through the batch. Leafing past unedited boards adds no steps to undo.
func (v *view) browse(by int) {
	if _, ok := v.entry(); !ok {
		return
	}
	left, count := v.history.Present, v.batch().count()
	next := v.stepTo(left.Batch, ((left.Index+by)%count+count)%count)
	if left == v.asRead(left.Batch, left.Index) {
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
	v.read(v.openBatch, func(ctx context.Context) (opened []jobs.BoardFile) {
		// Reading ahead hides the browser's delay on each of many small files. Large ones go singly, to save memory.
		atOnce := 32
		if slices.ContainsFunc(files, func(f ui.File) bool { return f.Size > quickFileBytes }) {
			atOnce = 1
		}
		read := make([][]jobs.BoardFile, len(files))
		_ = work.Chunks(ctx, len(files), atOnce, nil, func(i int) error { // It fails only when the result is no longer wanted.
			read[i] = readFile(ctx, v.host, files[i], nil)
			return nil
		})
		return slices.Concat(read...)
	})
}

// read hands what load returns to open, unless the visitor has moved on or there is no board in it.
func (v *view) read(open func(*batch), load func(context.Context) []jobs.BoardFile) {
	v.stopReading()
	ctx, cancel := context.WithCancel(context.Background())
	v.reading, v.notices = cancel, nil
	v.host.Await(func() func() {
		opened := &batch{load(ctx)}
		return func() {
			if ctx.Err() != nil {
				return
			}
			v.stopReading()
			if opened.count() > 0 {
				v.pasting, v.draft, v.why, v.photo.placing, v.photo.hidden = false, "", false, nil, false
				open(opened)
				v.host.Focus(verdictID)
			} else if len(opened.Files) == 1 && opened.Files[0].Photo != nil && v.photo.placing == nil {
				v.placeCorners(&opened.Files[0])
			}
			v.notify(opened.problems()...)
		}
	})
}

func (v *view) openBatch(opened *batch) { v.show(v.stepTo(v.saveBatch(opened), 0)) }

// replaceFile opens a new reading of one file. The rest of the present batch stays, with its corrections, if the file is in it.
func (v *view) replaceFile(old *jobs.BoardFile, read *batch) {
	b, before := v.batch(), v.history.Present.Batch
	for i, index := 0, 0; b != nil && i < len(b.Files); i, index = i+1, index+b.Files[i].Count() {
		if &b.Files[i] != old {
			continue
		}
		stamp := v.saveBatch(&batch{slices.Concat(b.Files[:i], read.Files, b.Files[i+1:])})
		for _, edit := range slices.Collect(maps.Values(v.edits)) {
			if edit.Batch == before && (edit.Index != index || old.Count() == 0) {
				if edit.Batch = stamp; edit.Index >= index {
					edit.Index += read.count() - old.Count()
				}
				v.edits[edit.origin()] = edit
			}
		}
		v.show(v.stepTo(stamp, index))
		return
	}
	v.openBatch(read)
}

func (v *view) stopReading() {
	if v.reading != nil {
		v.reading()
		v.reading = nil
	}
}

// problems names the first few files that could not be read. The table has them all.
func (b *batch) problems() []string {
	const most = 4
	var problems []string
	for _, f := range b.Files {
		if f.Problem != "" {
			problems = append(problems, text.AboutFile(f.Name, f.Problem))
		}
	}
	if len(problems) > most {
		return append(problems[:most-1], text.MoreProblems(len(problems)-most+1))
	}
	return problems
}

func readFile(ctx context.Context, host ui.Host, f ui.File, corners *[4]jobs.Point) []jobs.BoardFile {
	content, err := f.Content()
	if err == nil && len(content) <= quickFileBytes && !boardfile.IsPicture(content) && !bytes.HasPrefix(content, []byte("PK")) {
		return []jobs.BoardFile{jobs.BoardsIn(f.Name, content)}
	}
	var reply jobs.Reply
	if err == nil {
		reply, err = host.Run(ctx, jobs.Request{ReadBoards: &jobs.ReadBoards{Name: f.Name, Corners: corners}, Body: content}, nil)
	}
	if err != nil {
		return []jobs.BoardFile{{Name: f.Name, Problem: err.Error()}}
	}
	return reply.Files
}
