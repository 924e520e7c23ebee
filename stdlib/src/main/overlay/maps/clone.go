package maps

//gmpgo:omit clone

// Clone is a loop here. Go's copies the table inside the runtime.
func Clone[M ~map[K]V, K comparable, V any](m M) M {
	if m == nil {
		return nil
	}
	clone := make(M, len(m))
	Copy(clone, m)
	return clone
}
