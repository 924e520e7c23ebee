package json

// text is a place in JSON that is known to be valid.
type text struct {
	data []byte
	at   int
}

// peek gives the next byte that starts or closes a value. Validity makes separators needless.
func (t *text) peek() byte {
	data, at := t.data, t.at
	for data[at] <= ' ' || data[at] == ',' || data[at] == ':' {
		at++
	}
	t.at = at
	return data[at]
}

// skipLabel steps over a name and its colon, if they are written just so.
func (t *text) skipLabel(label string) bool {
	end := t.at + len(label)
	if end > len(t.data) || string(t.data[t.at:end]) != label {
		return false
	}
	t.at = end
	return true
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
		data, at := t.data, start
		for at < len(data) && data[at] > ' ' && data[at] != ',' && !closes(data[at]) {
			at++
		}
		t.at = at
	}
	return t.data[start:t.at]
}

func startsNumber(c byte) bool { return c == '-' || isDigit(int(c)) }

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
