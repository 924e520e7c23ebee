// Package list has a doubly linked list.
package list

// Element is one link of a List.
type Element struct {
	next, prev *Element // nil at the ends
	list       *List    // nil once removed

	Value any
}

// Next gives the element after e, or nil.
func (e *Element) Next() *Element { return e.next }

// Prev gives the element before e, or nil.
func (e *Element) Prev() *Element { return e.prev }

// List is a doubly linked list, empty in its zero value. A method that is given an element of
// another list changes nothing.
type List struct {
	front, back *Element
	len         int
}

// New gives an empty list.
func New() *List { return &List{} }

// Init empties l.
func (l *List) Init() *List {
	*l = List{}
	return l
}

// Len gives the number of elements.
func (l *List) Len() int { return l.len }

// Front gives the first element, or nil.
func (l *List) Front() *Element { return l.front }

// Back gives the last element, or nil.
func (l *List) Back() *Element { return l.back }

// PushFront adds v at the front.
func (l *List) PushFront(v any) *Element { return l.attach(&Element{Value: v}, nil, l.front) }

// PushBack adds v at the back.
func (l *List) PushBack(v any) *Element { return l.attach(&Element{Value: v}, l.back, nil) }

// InsertBefore adds v just before mark.
func (l *List) InsertBefore(v any, mark *Element) *Element {
	if mark.list != l {
		return nil
	}
	return l.attach(&Element{Value: v}, mark.prev, mark)
}

// InsertAfter adds v just after mark.
func (l *List) InsertAfter(v any, mark *Element) *Element {
	if mark.list != l {
		return nil
	}
	return l.attach(&Element{Value: v}, mark, mark.next)
}

// Remove takes e out of l and gives its value.
func (l *List) Remove(e *Element) any {
	l.detach(e)
	return e.Value
}

// MoveToFront makes e the first element.
func (l *List) MoveToFront(e *Element) {
	if l.detach(e) {
		l.attach(e, nil, l.front)
	}
}

// MoveToBack makes e the last element.
func (l *List) MoveToBack(e *Element) {
	if l.detach(e) {
		l.attach(e, l.back, nil)
	}
}

// MoveBefore puts e just before mark.
func (l *List) MoveBefore(e, mark *Element) {
	if e != mark && mark.list == l && l.detach(e) {
		l.attach(e, mark.prev, mark)
	}
}

// MoveAfter puts e just after mark.
func (l *List) MoveAfter(e, mark *Element) {
	if e != mark && mark.list == l && l.detach(e) {
		l.attach(e, mark, mark.next)
	}
}

// PushBackList adds the values of other, which may be l, at the back.
func (l *List) PushBackList(other *List) {
	e := other.front
	for range other.len {
		l.PushBack(e.Value)
		e = e.next
	}
}

// PushFrontList adds the values of other, which may be l, at the front.
func (l *List) PushFrontList(other *List) {
	e := other.back
	for range other.len {
		l.PushFront(e.Value)
		e = e.prev
	}
}

func (l *List) attach(e, prev, next *Element) *Element {
	e.list = l
	l.join(prev, e)
	l.join(e, next)
	l.len++
	return e
}

// detach reports whether e was in l.
func (l *List) detach(e *Element) bool {
	if e.list != l {
		return false
	}
	l.join(e.prev, e.next)
	e.prev, e.next, e.list = nil, nil, nil
	l.len--
	return true
}

// join makes neighbours of two elements, where nil stands for an end of the list.
func (l *List) join(first, second *Element) {
	if first == nil {
		l.front = second
	} else {
		first.next = second
	}
	if second == nil {
		l.back = first
	} else {
		second.prev = first
	}
}
