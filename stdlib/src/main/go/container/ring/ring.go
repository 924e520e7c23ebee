// Package ring has a circular list.
package ring

// Ring is one element of a ring, and stands for all of it. Nil is the empty ring, and the zero
// value a ring of one.
type Ring struct {
	next, prev *Ring // nil stands for the element itself
	Value      any
}

// New gives a ring of n elements.
func New(n int) *Ring {
	if n < 1 {
		return nil
	}
	first := &Ring{}
	for range n - 1 {
		first.Link(&Ring{})
	}
	return first
}

// Next gives the element after r.
func (r *Ring) Next() *Ring {
	if r.next == nil {
		return r
	}
	return r.next
}

// Prev gives the element before r.
func (r *Ring) Prev() *Ring {
	if r.prev == nil {
		return r
	}
	return r.prev
}

// Move gives the element n places on, or back if n is negative.
func (r *Ring) Move(n int) *Ring {
	for range n {
		r = r.Next()
	}
	for range -n {
		r = r.Prev()
	}
	return r
}

// Link makes s follow r and gives the element that did. That joins two rings, or cuts one in two.
func (r *Ring) Link(s *Ring) *Ring {
	displaced := r.Next()
	if s != nil {
		beforeS := s.Prev()
		r.next, s.prev = s, r
		beforeS.next, displaced.prev = displaced, beforeS
	}
	return displaced
}

// Unlink takes out the n elements after r, and gives them as a ring.
func (r *Ring) Unlink(n int) *Ring {
	if n < 1 {
		return nil
	}
	return r.Link(r.Move(n).Next())
}

// Len gives the number of elements, by counting them.
func (r *Ring) Len() (count int) {
	r.Do(func(any) { count++ })
	return count
}

// Do calls f with each value, starting from r.
func (r *Ring) Do(f func(any)) {
	for e := r; e != nil; {
		f(e.Value)
		if e = e.Next(); e == r {
			return
		}
	}
}
