package ui

// maxUndo is the number of steps that can be undone.
const maxUndo = 200

// A History is a value with undo and redo.
type History[T comparable] struct {
	Past    []T `json:"past"`
	Present T   `json:"present"`
	Future  []T `json:"future"`
}

// Do makes next the present, as one step, unless it already is.
func (h *History[T]) Do(next T) {
	if next != h.Present {
		h.Past = append(h.Past[max(len(h.Past)+1-maxUndo, 0):], h.Present)
		h.Present, h.Future = next, nil
	}
}

// Undo goes back a step, if there is one.
func (h *History[T]) Undo() { h.step(&h.Past, &h.Future) }

// Redo goes forward a step, if there is one.
func (h *History[T]) Redo() { h.step(&h.Future, &h.Past) }

func (h *History[T]) step(from, to *[]T) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, h.Present)
		h.Present, *from = (*from)[last], (*from)[:last]
	}
}
