package puzzlefile

import (
	"bytes"
	"cmp"
	"encoding/json"
)

// An .ipuz file is JSON in which most things have a short form and a long one.
// The types here read either, and write the shortest that serves.

type ipuzFile struct {
	Version    scalar       `json:"version"`
	Kind       list[scalar] `json:"kind"`
	Title      scalar       `json:"title,omitempty"`
	Author     scalar       `json:"author,omitempty"`
	Copyright  scalar       `json:"copyright,omitempty"`
	Intro      scalar       `json:"intro,omitempty"`
	Notes      scalar       `json:"notes,omitempty"`
	Dimensions struct {
		Width  json.Number `json:"width"`
		Height json.Number `json:"height"`
	} `json:"dimensions"`
	Block            scalar               `json:"block"`
	Empty            scalar               `json:"empty"`
	Styles           map[string]ipuzStyle `json:"styles,omitempty"`
	Puzzle           [][]*ipuzCell        `json:"puzzle"`
	Solution         [][]*ipuzValue       `json:"solution,omitempty"`
	Saved            [][]*ipuzValue       `json:"saved,omitempty"`
	ShowEnumerations scalar               `json:"showenumerations,omitempty"`
	Clues            ipuzLists            `json:"clues"`

	// Crossword Nexus marks the lists, or all of them, whose clues are not beside their own answers.
	FakeClueGroups list[scalar] `json:"fakecluegroups,omitempty"`
	FakeClues      scalar       `json:"fakeclues,omitempty"`

	Progress *ipuzProgress `json:"tileprint:progress,omitempty"`
}

// ipuzProgress is our extension, for what "saved" cannot say. Squares are given by Grid.Index.
type ipuzProgress struct {
	Version  int   `json:"version"`
	Seconds  int   `json:"seconds"`
	Pencil   []int `json:"pencil,omitempty"`
	Wrong    []int `json:"wrong,omitempty"`
	Revealed []int `json:"revealed,omitempty"`
}

const ipuzProgressVersion = 1

// A scalar is a string, number or truth value, as text. Anything else is empty.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"':
		return json.Unmarshal(data, (*string)(s))
	case '{', '[', 'n':
	default:
		*s = scalar(data)
	}
	return nil
}

func (s scalar) text() string { return fromHTML(string(s)) }

// A list may be written as its only item.
type list[T any] []T

func (l *list[T]) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case 'n':
		return nil
	case '[':
		return json.Unmarshal(data, (*[]T)(l))
	}
	*l = make(list[T], 1)
	return json.Unmarshal(data, &(*l)[0])
}

// An ipuzCell is a square of the empty grid. Its short form is Cell.
type ipuzCell struct {
	Cell  scalar    `json:"cell"`
	Style ipuzStyle `json:"style,omitzero"`
	Value scalar    `json:"value,omitempty"`
	void  bool
}

func (c *ipuzCell) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return c.Cell.UnmarshalJSON(data)
	}
	type fields ipuzCell
	long := struct {
		*fields
		Cell json.RawMessage `json:"cell"`
	}{fields: (*fields)(c)}
	if err := json.Unmarshal(data, &long); err != nil || long.Cell == nil {
		return err
	}
	c.void = string(long.Cell) == "null"
	return c.Cell.UnmarshalJSON(long.Cell)
}

func (c ipuzCell) MarshalJSON() ([]byte, error) {
	type fields ipuzCell
	if c.Style.Shape == "" && !c.Style.Highlight && c.Style.Barred == "" && c.Value == "" {
		return json.Marshal(c.Cell)
	}
	return json.Marshal(fields(c))
}

// An ipuzStyle's short form is the name of one in ipuzFile.Styles.
type ipuzStyle struct {
	name      string
	Shape     scalar            `json:"shapebg,omitempty"`
	Highlight bool              `json:"highlight,omitempty"`
	Colour    scalar            `json:"color,omitempty"`
	Barred    scalar            `json:"barred,omitempty"`
	Corners   map[string]scalar `json:"mark,omitempty"`
}

func (s *ipuzStyle) UnmarshalJSON(data []byte) error {
	type fields ipuzStyle
	if data[0] != '{' {
		return (*scalar)(&s.name).UnmarshalJSON(data)
	}
	return json.Unmarshal(data, (*fields)(s))
}

// An ipuzValue is the letters in a square. Where a file allows several, it is the first.
type ipuzValue scalar

func (v *ipuzValue) UnmarshalJSON(data []byte) error {
	var long struct{ Value, Across, Down list[scalar] }
	var err error
	if data[0] == '{' {
		err = json.Unmarshal(data, &long)
	} else {
		err = long.Value.UnmarshalJSON(data)
	}
	*v = ipuzValue(cmp.Or(append(append(long.Value, long.Across...), long.Down...)...))
	return err
}

// ipuzLists is an object whose order matters.
type ipuzLists []ipuzList

// An ipuzList's key is a direction, or "direction:heading".
type ipuzList struct {
	key   string
	clues []ipuzClue
}

func (l *ipuzLists) UnmarshalJSON(data []byte) error {
	in := json.NewDecoder(bytes.NewReader(data))
	if open, err := in.Token(); open != json.Delim('{') {
		return cmp.Or(err, json.Unmarshal(data, new([0]int)))
	}
	for in.More() {
		token, err := in.Token()
		key, _ := token.(string)
		next := ipuzList{key: key}
		if err := cmp.Or(err, in.Decode(&next.clues)); err != nil {
			return err
		}
		*l = append(*l, next)
	}
	return nil
}

func (l ipuzLists) MarshalJSON() ([]byte, error) {
	var members [][]byte
	for _, list := range l {
		member, err := json.Marshal(map[string][]ipuzClue{list.key: list.clues})
		if err != nil {
			return nil, err
		}
		members = append(members, member[1:len(member)-1])
	}
	return []byte("{" + string(bytes.Join(members, []byte(","))) + "}"), nil
}

// An ipuzPlace says where an answer, or a part of one, goes. Cells are [column, row].
type ipuzPlace struct {
	Number    scalar   `json:"number,omitempty"`
	Direction scalar   `json:"direction,omitempty"`
	Cells     [][2]int `json:"cells,omitempty"`
}

// An ipuzClue's short forms are Clue and [Number, Clue].
type ipuzClue struct {
	ipuzPlace
	Numbers     list[scalar]    `json:"numbers,omitempty"`
	Label       scalar          `json:"label,omitempty"`
	Clue        scalar          `json:"clue"`
	Enumeration scalar          `json:"enumeration,omitempty"`
	Continued   list[ipuzPlace] `json:"continued,omitempty"`
}

func (c *ipuzClue) UnmarshalJSON(data []byte) error {
	type fields ipuzClue
	switch data[0] {
	case '{':
		return json.Unmarshal(data, (*fields)(c))
	case '[':
		var pair [2]list[scalar]
		err := json.Unmarshal(data, &pair)
		c.Numbers, c.Clue = pair[0], cmp.Or(pair[1]...)
		return err
	}
	return c.Clue.UnmarshalJSON(data)
}
