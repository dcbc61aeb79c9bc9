package boardfile

import "strings"

// mostly reports whether more than half of the rows that are not blank pass the test.
func (d *drawing) mostly(test func(body string) bool) bool {
	return 2*countFunc(d.rows, func(r row) bool { return test(r.body()) }) >
		countFunc(d.rows, func(r row) bool { return strings.TrimSpace(r.body()) != "" })
}

func (d *drawing) delimiter() string {
	for _, delimiter := range []string{"|", ";", ",", "\t"} {
		if d.mostly(func(body string) bool { return strings.Count(body, delimiter) >= fewestRows-1 }) {
			return delimiter
		}
	}
	return ""
}

// cells cuts each row into its squares.
func (d *drawing) cells() ([][]string, error) {
	if delimiter := d.delimiter(); delimiter != "" {
		return d.delimitedCells(delimiter)
	}
	framed := d.mostly(func(body string) bool { return strings.Count(body, "|") >= 2 })
	bodies := make([]string, len(d.rows))
	for r, row := range d.rows {
		bodies[r] = row.body()
		if before, inside, ok := strings.Cut(bodies[r], "|"); ok && (framed || strings.TrimSpace(before) == "") {
			bodies[r], _, _ = strings.Cut(inside, "|")
			d.rows[r].labelEnd += len(before) + 1
		}
	}
	switch {
	case marksEveryEmptySquare(bodies):
		return markedCells(bodies), nil
	case framed:
		return d.framedCells(bodies)
	case d.mostly(func(body string) bool { return strings.Contains(body, "\t") }):
		return d.delimitedCells("\t")
	}
	return d.openCells()
}

// marksEveryEmptySquare tells dots and the like from the marks of premium squares alone.
func marksEveryEmptySquare(bodies []string) bool {
	all := []rune(strings.Join(bodies, ""))
	dots := countFunc(all, func(r rune) bool { return isEmptyMark(r) && !strings.ContainsRune(premiumMarks, r) })
	_, alike := commonest(bodies, func(body string) int { return width(strings.Join(strings.Fields(body), "")) })
	return dots >= len(bodies) || 2*alike > len(bodies) && 2*countFunc(all, func(r rune) bool { return r != ' ' }) > len(bodies)*len(bodies)
}

// markedCells cuts rows in which every square has a mark, with or without spaces between.
func markedCells(bodies []string) [][]string {
	fieldCount, _ := commonest(bodies, func(body string) int { return len(strings.Fields(body)) })
	cells := make([][]string, len(bodies))
	for r, body := range bodies {
		body = strings.TrimRight(strings.TrimSpace(body), ",;")
		if len(body) > side+1 && body[0] == body[len(body)-1] && body[0] == '"' {
			body = body[1 : len(body)-1]
		}
		fields := strings.Fields(body)
		spaced := fieldCount >= fewestRows && len(fields) > 0 && width(fields[0]) < side
		for _, field := range fields {
			if len(cells[r]) == side && (!spaced || width(field) > 1 && classify(cleanCell(field)) == unknownMark) {
				break // a note beside the board
			}
			if spaced {
				cells[r] = append(cells[r], field)
			} else {
				cells[r] = append(cells[r], characters(field)...)
			}
		}
	}
	return cells
}

// characters splits text into characters, but keeps a tile such as [CH] whole.
func characters(text string) (cells []string) {
	for text != "" {
		size := longTile(text, nil)
		if size == 0 {
			size = len(strings.SplitN(text, "", 2)[0])
		}
		cells, text = append(cells, text[:size]), text[size:]
	}
	return cells
}

// chop cuts n cells of pitch characters each, and reports whether all else is blank.
func chop(row []string, start, pitch, n int) (cells []string, fits bool) {
	part := func(from, to int) string {
		return strings.TrimSpace(strings.Join(row[min(from, len(row)):min(to, len(row))], ""))
	}
	for c := range n {
		cells = append(cells, part(start+c*pitch, start+(c+1)*pitch))
	}
	return cells, part(0, start)+part(start+n*pitch, len(row)) == ""
}

// framedCells cuts rows that stand between two bars, as in Quackle's diagrams.
func (d *drawing) framedCells(bodies []string) ([][]string, error) {
	length, _ := commonest(bodies, func(body string) int { return len(characters(body)) })
	var n, pitch int
	for _, n = range []int{len(bodies), side, length} {
		if pitch = max(1, (length+n/2)/max(n, 1)); (n-1)*pitch < length && length <= n*pitch+2 {
			break
		}
	}
	cells := make([][]string, len(bodies))
	for r, body := range bodies {
		row, fits := characters(body), false
		if cells[r], fits = chop(row, max(0, length-n*pitch+1)/2, pitch, n); !fits || len(row) != length {
			return nil, lineError(d.rows[r].number, "row %d of the grid does not line up with the others between its bars", r+1)
		}
	}
	return cells, nil
}

// delimitedCells cuts the rows of a spreadsheet or a boxed diagram.
func (d *drawing) delimitedCells(delimiter string) ([][]string, error) {
	cells := make([][]string, len(d.rows))
	first, last := longestRow, -1
	boxed := delimiter == "|" && d.mostly(func(body string) bool {
		return strings.HasPrefix(strings.TrimSpace(body), "|") && (d.labelled || strings.Count(body, "|") != side-1)
	})
	closed := boxed && d.mostly(func(body string) bool { return strings.Count(body, "|") != side })
	for r, row := range d.rows {
		body := row.body()
		if opening, _, _ := strings.Cut(body, ","); delimiter == "," && strings.Count(opening, "[") > strings.Count(opening, "]") {
			body = strings.Trim(body, "[], \t") // a list in a program
		}
		cells[r] = strings.Split(body, delimiter)
		if (d.labelled || boxed) && strings.TrimSpace(cells[r][0]) == "" {
			cells[r] = cells[r][1:]
		}
		if end := len(cells[r]) - 1; boxed && end > 0 && (end >= side || closed) {
			cells[r] = cells[r][:end] // what stands outside the box
		}
		if from, to := extent(cells[r], func(cell string) bool { return cleanCell(cell) != "" }); to >= 0 {
			first, last = min(first, from), max(last, to)
		}
	}
	columns, agree := commonest(cells, func(row []string) int { return len(row) })
	// An editor trims tabs from the ends of lines, but no other delimiter.
	ragged := delimiter == "\t" && (d.trimmed || agree < len(cells)-1 || columns < side && len(cells) == side && last >= columns)
	headed := d.header != nil && d.header.columns == side // so further columns are notes
	start := 0
	switch {
	case ragged && last < side:
	case ragged && last-first >= side:
		return padded(cells, first, last+1-first), nil
	case ragged:
		columns = last + 1
		fallthrough
	case columns > side && agree == side && len(cells) == side && (last-first < side || headed):
		var ok bool
		if d.labelled {
			ok = last < side || headed
		} else if d.header != nil {
			start = strings.Count(d.header.text[:d.header.start], delimiter)
			ok = start <= first && start+side <= columns
		} else {
			start, ok = onlyWindow(first, last, 0, columns)
		}
		if !ok {
			return nil, d.unplaced("left edge")
		}
	default:
		return cells, nil
	}
	return padded(cells, start, side), nil
}

// padded returns n cells of each row from start, with empty ones where a row is short.
func padded(cells [][]string, start, n int) [][]string {
	for r, row := range cells {
		cells[r] = make([]string, n)
		copy(cells[r], row[min(start, len(row)):])
	}
	return cells
}

// openCells cuts rows that have no frame and a space for an empty square.
func (d *drawing) openCells() ([][]string, error) {
	margin := 0 // the width of the labels
	for _, r := range d.rows {
		margin = max(margin, width(r.text[:r.labelEnd]))
	}
	rows := make([][]string, len(d.rows))
	first, last, pitch := longestRow, -1, 0
	ragged := false // some labels are shorter than others
	for r, row := range d.rows {
		label := width(row.text[:row.labelEnd])
		ragged = ragged || label != margin
		rows[r] = characters(strings.Repeat(" ", label) + row.body())
		for i, character := range rows[r] {
			if character != " " {
				if last >= 0 {
					pitch = gcd(pitch, max(i-last, last-i))
				}
				first, last = min(first, i), max(last, i)
			}
		}
	}
	length, agree := commonest(rows, func(row []string) int { return len(row) })
	whole := agree == len(rows)
	if pitch == 0 || pitch > 4 { // at most one column of tiles
		pitch = 1 + max(last, length-1)/(margin+side+2)
	}
	start := last - (side-1)*pitch
	switch {
	case ragged && !whole && (d.header == nil || first <= margin):
		return nil, d.unplaced("left edge")
	case d.header != nil && d.header.pitch <= 4:
		start, pitch = width(d.header.text[:d.header.start]), d.header.pitch
	case first < start:
		n := (last-first)/pitch + 1
		return padded(make([][]string, len(rows)), 0, max(n, min(length, len(rows)))), nil
	case first == start:
	case whole && length-margin == side*pitch && d.labelled && pitch > 1:
		start = margin + pitch - 1
	case whole && d.labelled && pitch == 1 && length-margin <= side+2:
		start = length - side
	case d.labelled && first == margin+1:
		start = first
	case !d.labelled && (!whole || length <= side*pitch) && start <= first%pitch:
		start = first % pitch
		if whole && length <= (side-1)*pitch {
			return padded(make([][]string, len(rows)), 0, (length+pitch-1)/pitch), nil
		}
	case whole && length == len(rows):
		return padded(make([][]string, len(rows)), 0, length), nil
	default:
		return nil, d.unplaced("left edge")
	}
	cells := make([][]string, len(rows))
	for r, row := range rows {
		var fits bool
		if cells[r], fits = chop(row, max(start, 0), pitch, side); !fits || start < 0 {
			return nil, lineError(d.rows[r].number, "row %d does not fit the %d columns of the grid", r+1, side)
		}
	}
	return cells, nil
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
