package index

// Lists is many short lists, stored end to end.
type Lists[Item ~int32] struct {
	// Ends has the place in Items where each list ends.
	Ends  []int32
	Items []Item
}

// Of returns one list.
func (l *Lists[Item]) Of(i int) []Item {
	if i == 0 {
		return l.Items[:l.Ends[0]]
	}
	return l.Items[l.Ends[i-1]:l.Ends[i]]
}

// Append adds a list.
func (l *Lists[Item]) Append(items ...Item) {
	l.Items = append(l.Items, items...)
	l.Ends = append(l.Ends, int32(len(l.Items)))
}

// Gather returns count lists, which hold what visit adds to them. It calls visit twice.
func Gather[Item ~int32](count int, visit func(add func(list int, item Item))) Lists[Item] {
	next := make([]int32, count+1)
	visit(func(list int, _ Item) { next[list+1]++ })
	for i := range count {
		next[i+1] += next[i]
	}
	items := make([]Item, next[count])
	visit(func(list int, item Item) {
		items[next[list]] = item
		next[list]++
	})
	return Lists[Item]{next[:count], items}
}
