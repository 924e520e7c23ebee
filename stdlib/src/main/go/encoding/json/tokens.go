package json

// Token is a Delim, bool, float64, Number, string or nil.
type Token any

// Delim is one of [ ] { and }.
type Delim rune

func (d Delim) String() string { return string(d) }

// place is what a Decoder has last read of the innermost array or object.
type place uint8

const (
	atTop place = iota
	afterBracket
	afterElement
	afterElementComma
	afterBrace
	afterKey
	afterColon
	afterMember
	afterMemberComma
)

func (p place) wantsValue() bool {
	return p == atTop || p == afterBracket || p == afterElementComma || p == afterColon
}

func (p place) afterValue() place {
	switch p {
	case atTop:
		return atTop
	case afterColon:
		return afterMember
	}
	return afterElement
}

// context ends the message about a byte that does not belong.
func (p place) context() string {
	switch p {
	case afterBrace:
		return ""
	case afterElement:
		return " after array element"
	case afterKey:
		return " after object key"
	case afterMember:
		return " after object key:value pair"
	case afterMemberComma:
		return " looking for beginning of object key string"
	}
	return " looking for beginning of value"
}

// More reports whether the current array or object has another element.
func (dec *Decoder) More() bool {
	c, err := dec.peek()
	return err == nil && !closes(c)
}

// Token gives the next token, checking that brackets match and leaving out commas and colons.
func (dec *Decoder) Token() (Token, error) {
	c, err := dec.peek()
	if err == nil && dec.separator(c) {
		c, err = dec.peek()
	}
	switch p := dec.place; {
	case err != nil:
		return nil, err
	case opens(c) && p.wantsValue():
		dec.places = append(dec.places, p.afterValue())
		if dec.place = afterBracket; c == '{' {
			dec.place = afterBrace
		}
	case c == ']' && (p == afterBracket || p == afterElement), c == '}' && (p == afterBrace || p == afterMember):
		last := len(dec.places) - 1
		dec.place, dec.places = dec.places[last], dec.places[:last]
	case c == '"' && (p == afterBrace || p == afterMemberComma):
		literal, err := dec.readValue()
		if err != nil {
			return nil, err
		}
		dec.place = afterKey
		return string(unquote(literal)), nil
	case p.wantsValue() && !closes(c) && c != ',' && c != ':':
		var value any
		err = dec.Decode(&value)
		return value, err
	default:
		return nil, &SyntaxError{invalidCharacter(int(c), p.context()), dec.offset}
	}
	return Delim(dec.consume(1)[0]), nil
}

// separator steps over c if it is the comma or colon that is due.
func (dec *Decoder) separator(c byte) bool {
	switch {
	case c == ',' && dec.place == afterElement:
		dec.place = afterElementComma
	case c == ',' && dec.place == afterMember:
		dec.place = afterMemberComma
	case c == ':' && dec.place == afterKey:
		dec.place = afterColon
	default:
		return false
	}
	dec.consume(1)
	return true
}

// reachValue lets Decode follow Token.
func (dec *Decoder) reachValue() error {
	complaint := "not at beginning of value"
	if dec.place == afterElement || dec.place == afterKey {
		c, err := dec.peek()
		if err != nil || dec.separator(c) {
			return err
		}
		if complaint = "expected comma after array element"; dec.place == afterKey {
			complaint = "expected colon after object key"
		}
	}
	if dec.place.wantsValue() {
		return nil
	}
	return &SyntaxError{complaint, dec.offset}
}
