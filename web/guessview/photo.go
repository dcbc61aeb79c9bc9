package guessview

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"tileprint/core/lattice"
	"tileprint/web/board"
	"tileprint/web/jobs"
	"tileprint/web/text"
	"tileprint/web/ui"
)

// The controls for a board that came from a picture.
const (
	rotate       ui.Action = "rotate"
	flip         ui.Action = "flip"
	chooseTop    ui.Action = "top-side"
	togglePhoto  ui.Action = "toggle-photo"
	otherGame    ui.Action = "other-game"
	openCorners  ui.Action = "corners"
	closeCorners ui.Action = "close-corners"
	readCorners  ui.Action = "read-corners"
)

// photo is the state of the picture on the screen.
type photo struct {
	// address shows the file that shown points into: the board from above or, while placing, the whole picture.
	address string
	shown   *byte
	hidden  bool
	// placing is the picture whose corners the visitor is moving, if any.
	placing *jobs.BoardFile
	corners [4]jobs.Point
}

// An orientation flips a picture left to right, or not, and then gives it quarter turns clockwise.
type orientation struct {
	Flipped bool `json:"flipped,omitempty"`
	Turns   int  `json:"turns,omitempty"`
}

func (s step) turned() step {
	s.Board, s.Doubtful = s.Board.Turn(), s.Doubtful.Turn()
	s.Orientation.Turns = (s.Orientation.Turns + 1) % 4
	return s
}

// flipped mirrors left to right, which is a transposition and then a quarter turn.
func (s step) flipped() step {
	s.Board, s.Doubtful = s.Board.Transpose().Turn(), s.Doubtful.Transpose().Turn()
	s.Orientation = orientation{!s.Orientation.Flipped, (4 - s.Orientation.Turns) % 4}
	return s
}

// pictured returns the file of the present board, if that is a picture.
func (v *view) pictured() *jobs.BoardFile {
	if e, ok := v.entry(); ok && e.file.Photo != nil {
		return e.file
	}
	return nil
}

// unreadPhoto returns the place of the named picture if no board was found in it, or else -1.
func (b *batch) unreadPhoto(name string) int {
	if b == nil {
		return -1
	}
	return slices.IndexFunc(b.Files, func(f jobs.BoardFile) bool { return f.Name == name && f.Photo != nil && f.Problem != "" })
}

// showPhoto gives the picture that is now wanted an address, unless it has one.
func (v *view) showPhoto() {
	var content []byte
	if file := v.photo.placing; file != nil {
		content = file.Photo.Whole
	} else if file := v.pictured(); file != nil {
		content = file.Photo.Straight
	}
	if len(content) > 0 && &content[0] != v.photo.shown {
		v.photo.address, v.photo.shown = v.host.FileAddress(content), &content[0]
	}
}

func (v *view) usePhoto(act ui.Act) {
	switch present := v.history.Present; act.Action {
	case rotate:
		v.show(present.turned())
	case flip:
		v.show(present.flipped())
	case chooseTop:
		turns, _ := strconv.Atoi(act.Value)
		for range turns % 4 {
			present = present.turned()
		}
		present.Doubts.Turns = false
		v.show(present)
		v.host.Focus(verdictID)
	case otherGame:
		present.Doubts.OtherGame = !present.Doubts.OtherGame
		v.show(present)
	case togglePhoto:
		v.photo.hidden = !v.photo.hidden
	case openCorners:
		file := v.pictured()
		if i := v.batch().unreadPhoto(act.Value); i >= 0 {
			file = &v.batch().Files[i]
		}
		if file != nil {
			v.placeCorners(file)
		}
	case closeCorners:
		v.stopReading()
		v.photo.placing, v.notices = nil, nil
		v.showPhoto()
	case readCorners:
		if file, corners := v.photo.placing, v.photo.corners; file != nil {
			v.read(func(read *batch) { v.replaceFile(file, read) }, func(ctx context.Context) []jobs.BoardFile {
				return readFile(ctx, v.host, ui.TextFile(file.Name, string(file.Photo.Whole)), &corners)
			})
		}
	}
}

// placeCorners starts from the corners that were found, or else from a square in the middle.
func (v *view) placeCorners(file *jobs.BoardFile) {
	p := file.Photo
	v.photo.placing, v.photo.corners, v.notices = file, p.Corners, nil
	if p.Corners == [4]jobs.Point{} {
		x, y, reach := float64(p.Width)/2, float64(p.Height)/2, 0.38*float64(min(p.Width, p.Height))
		v.photo.corners = [4]jobs.Point{{X: x - reach, Y: y - reach}, {X: x + reach, Y: y - reach}, {X: x + reach, Y: y + reach}, {X: x - reach, Y: y + reach}}
	}
	v.showPhoto()
}

// margin is how far a corner may lie outside the picture, and the size of its handle.
func margin(p *jobs.Photo) float64 { return 0.06 * float64(max(p.Width, p.Height)) }

func (v *view) pullCorner(pull ui.Pull) {
	if file := v.photo.placing; file != nil && 0 <= pull.Handle && pull.Handle < len(v.photo.corners) {
		within := func(place float64, size int) float64 {
			return min(max(place, -margin(file.Photo)), float64(size)+margin(file.Photo))
		}
		v.photo.corners[pull.Handle] = jobs.Point{X: within(pull.X, file.Photo.Width), Y: within(pull.Y, file.Photo.Height)}
	}
}

// overlay puts the picture under the board, and turns the tiles into rings on it.
func (v *view) overlay(scene *board.Scene) {
	present := v.history.Present
	if v.pictured() != nil && !v.photo.hidden && v.photo.placing == nil {
		scene.Photo, scene.Turns, scene.Flipped = v.photo.address, present.Orientation.Turns, present.Orientation.Flipped
		for i := range scene.Cells {
			scene.Cells[i].Ground, scene.Cells[i].Tile = board.None, board.None
		}
		for s := range present.Board.Tiles() {
			scene.At(s).Ring = board.Found
		}
	}
	for s := range present.Doubtful.Tiles() {
		if lattice.Scrabble.Contains(s) {
			cell := scene.At(s)
			cell.Letters, cell.Ink, cell.Label = "?", board.Doubtful, cell.Label+text.Doubtful
		}
	}
}

func (v *view) photoTools() g.Node {
	present := v.history.Present
	if v.pictured() == nil && !present.Doubts.Turns || v.verdict.Evidence != nil {
		return nil
	}
	tool := func(action ui.Action, icon ui.Icon, label string, children ...g.Node) g.Node {
		return ui.Button(action, h.Class("tool"), icon, h.Span(g.Text(label)), g.Group(children))
	}
	return h.Div(h.ID("photo-tools"), h.Class("card"),
		g.Iff(v.pictured() != nil, func() g.Node {
			return g.Group{
				h.P(h.Class("hint"), g.Text(text.PhotoAdvice(present.Doubtful.Count()))),
				h.Div(h.Class("play-tools"),
					tool(openCorners, ui.Corners, text.Corners), tool(rotate, ui.Rotate, text.Rotate), tool(flip, ui.Flip, text.Flip),
					tool(togglePhoto, ui.Camera, text.ShowOrHidePhoto(v.photo.hidden))),
			}
		}),
		g.If(present.Doubts.Turns, h.Div(h.ID("which-way"), h.Class("offer"), h.P(g.Text(text.WhichWayUp)),
			h.Div(h.Class("buttons"), g.Map([]int{0, 3, 2, 1}, func(turns int) g.Node {
				return ui.ValueButton("top-"+strconv.Itoa(turns), chooseTop, strconv.Itoa(turns), g.Text(text.Sides[turns]))
			})))))
}

func (v *view) cornersDialog() g.Node {
	p := v.photo.placing.Photo
	edge, outline := margin(p), ""
	var handles g.Group
	for i, corner := range v.photo.corners {
		outline += fmt.Sprintf("%.1f,%.1f ", corner.X, corner.Y)
		handles = append(handles, g.El("circle", h.ID("corner-"+strconv.Itoa(i)), h.Data("handle", strconv.Itoa(i)), h.TabIndex("0"), h.Role("button"),
			h.Aria("label", text.Corner(i+1)), number("cx", corner.X), number("cy", corner.Y), number("r", edge)))
	}
	label := text.ReadCorners
	if v.reading != nil {
		label = text.ReadingFile
	}
	return ui.Dialog(closeCorners, text.CornersTitle, h.Div(h.Class("corners"),
		ui.Notice(noticeID, dismissNotice, v.notices),
		h.P(h.Class("hint"), g.Text(text.CornersAdvice)),
		h.SVG(h.ID("whole-picture"), g.Attr("viewBox", fmt.Sprintf("%.0f %.0f %.0f %.0f", -edge, -edge, float64(p.Width)+2*edge, float64(p.Height)+2*edge)),
			g.El("image", h.Href(v.photo.address), number("width", float64(p.Width)), number("height", float64(p.Height))),
			g.El("polygon", g.Attr("points", outline)), handles),
		ui.Button(readCorners, ui.Primary(), g.Text(label))))
}
