package slices

// Insert puts v before s[i], in place if there is room.
func Insert[S ~[]E, E any](s S, i int, v ...E) S {
	_ = s[i:]
	return Replace(s, i, i, v...)
}

// Delete removes s[i:j] in place, and zeroes the elements that the result no longer covers.
func Delete[S ~[]E, E any](s S, i, j int) S {
	_ = s[i:j:len(s)]
	return shorten(s, i+copy(s[i:], s[j:]))
}

// Replace puts v where s[i:j] was, in place if there is room.
func Replace[S ~[]E, E any](s S, i, j int, v ...E) S {
	_ = s[i:j]
	tail := s[j:]
	length := i + len(v) + len(tail)
	switch {
	case length <= len(s):
		copy(s[i:], v)
		copy(s[i+len(v):], tail)
		return shorten(s, length)
	case length > cap(s):
		s = Grow(s[:i], length-i)
	default:
		v = Clone(v) // It may be part of s, which is about to move.
	}
	s = s[:length]
	copy(s[i+len(v):], tail)
	copy(s[i:], v)
	return s
}

// DeleteFunc removes in place the elements for which del holds.
func DeleteFunc[S ~[]E, E any](s S, del func(E) bool) S {
	kept := 0
	for i := range s {
		if !del(s[i]) {
			keep(s, kept, i)
			kept++
		}
	}
	return shorten(s, kept)
}

// Compact keeps, in place, only the first of each run of equal elements.
func Compact[S ~[]E, E comparable](s S) S {
	return CompactFunc(s, func(a, b E) bool { return a == b })
}

// CompactFunc is Compact with eq to compare each element with the one that was before it.
func CompactFunc[S ~[]E, E any](s S, eq func(E, E) bool) S {
	kept := 0
	for i := range s {
		if i == 0 || !eq(s[i], s[i-1]) {
			keep(s, kept, i)
			kept++
		}
	}
	return shorten(s, kept)
}

// keep does not write an element that stays where it is, which a reader may be sharing.
func keep[S ~[]E, E any](s S, to, from int) {
	if to != from {
		s[to] = s[from]
	}
}

// shorten zeroes what it cuts off, so that nothing stays reachable through it.
func shorten[S ~[]E, E any](s S, length int) S {
	clear(s[length:])
	return s[:length]
}

// Clone gives a shallow copy of s, which is nil only if s is.
func Clone[S ~[]E, E any](s S) S { return append(s[:0:0], s...) }

// Grow makes room for n more elements.
func Grow[S ~[]E, E any](s S, n int) S {
	if n < 0 {
		panic("cannot be negative")
	}
	if lacking := len(s) + n - cap(s); lacking > 0 {
		return append(s[:cap(s)], make(S, lacking)...)[:len(s)]
	}
	return s
}

// Clip gives s without its spare capacity.
func Clip[S ~[]E, E any](s S) S { return s[:len(s):len(s)] }

// Reverse turns s around in place.
func Reverse[S ~[]E, E any](s S) {
	last := len(s) - 1
	for i := range len(s) / 2 {
		s[i], s[last-i] = s[last-i], s[i]
	}
}

// Concat gives a new slice of the elements of all the slices.
func Concat[S ~[]E, E any](slices ...S) S {
	length := 0
	for _, part := range slices {
		length += len(part)
	}
	joined := Grow(S(nil), length)
	for _, part := range slices {
		joined = append(joined, part...)
	}
	return joined
}

// Repeat gives a new slice of count copies of x.
func Repeat[S ~[]E, E any](x S, count int) S {
	if count < 0 {
		panic("cannot be negative")
	}
	if count > 0 && len(x) > (1<<63-1)/count {
		panic("the result of (len(x) * count) overflows")
	}
	repeated := make(S, len(x)*count)
	for filled := copy(repeated, x); filled < len(repeated); filled *= 2 {
		copy(repeated[filled:], repeated[:filled])
	}
	return repeated
}
