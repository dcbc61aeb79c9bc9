package ui

import "testing"

func TestHistoryKeepsTheLatestStepsAndForgetsAnUndoneFuture(t *testing.T) {
	var h History[int]
	for i := range 2 * maxUndo {
		h.Do(i + 1)
		h.Do(i + 1)
	}
	for range 2 * maxUndo {
		h.Undo()
	}
	if h.Present != maxUndo {
		t.Errorf("undo went back to %d, want %d", h.Present, maxUndo)
	}
	h.Redo()
	h.Do(-1)
	h.Redo()
	if h.Undo(); h.Present != maxUndo+1 || len(h.Future) != 1 {
		t.Errorf("present %d and future %v", h.Present, h.Future)
	}
}
