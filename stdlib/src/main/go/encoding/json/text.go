package json

// text is a place in JSON that is known to be valid.
type text struct {
	data []byte
	at   int
}

// peek gives the next byte that starts or closes a value. Validity makes separators needless.
func (t *text) peek() byte {
	for {
		if c := t.data[t.at]; c > ' ' && c != ',' && c != ':' {
			return c
		}
		t.at++
	}
}

// more reports whether the array or object has another element, and otherwise steps out of it.
func (t *text) more() bool {
	if closes(t.peek()) {
		t.at++
		return false
	}
	return true
}

// take steps over a value and gives its text.
func (t *text) take() []byte {
	c := t.peek()
	start := t.at
	switch {
	case c == '"':
		t.at = endOfString(t.data, start)
	case opens(c):
		for t.at++; t.more(); {
			t.take()
		}
	default:
		for t.at < len(t.data) && t.data[t.at] > ' ' && t.data[t.at] != ',' && !closes(t.data[t.at]) {
			t.at++
		}
	}
	return t.data[start:t.at]
}

// kindOfValue names, for an error, the value that starts with c.
func kindOfValue(c byte) string {
	switch c {
	case '"':
		return "string"
	case '{':
		return "object"
	case '[':
		return "array"
	case 't', 'f':
		return "bool"
	}
	return "number"
}
