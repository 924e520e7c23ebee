package json

import (
	"strconv"
	"strings"
)

const (
	maxDepth  = 10000
	endOfText = -1
)

// validator follows JSON's grammar. Its methods report whether they met no fault.
type validator struct {
	data []byte
	at   int
	// more, unless nil, gives data again with more at its end, or nil if there is no more.
	more func() []byte

	fault     *SyntaxError
	truncated bool // the fault is that the text ended
}

// Valid reports whether data is one JSON value.
func Valid(data []byte) bool { return validate(data) == nil }

func validate(data []byte) error {
	v := validator{data: data}
	if v.value(0) && (v.significant() == endOfText || v.reject("after top-level value")) {
		return nil
	}
	return v.fault
}

func isNumber(text string) bool {
	v := validator{data: []byte(text)}
	return v.number() && v.at == len(text)
}

func isSpace(c int) bool { return c == ' ' || c == '\n' || c == '\t' || c == '\r' }
func isDigit(c int) bool { return c >= '0' && c <= '9' }

func (v *validator) peek() int {
	if v.at < len(v.data) {
		return int(v.data[v.at])
	}
	return v.peekPastData()
}

func (v *validator) peekPastData() int {
	if v.more != nil {
		if longer := v.more(); longer != nil {
			v.data = longer
			return int(longer[v.at])
		}
	}
	return endOfText
}

func (v *validator) accept(c int) bool {
	if v.peek() != c {
		return false
	}
	v.at++
	return true
}

// significant skips white space and peeks.
func (v *validator) significant() int {
	if v.at < len(v.data) && v.data[v.at] > ' ' {
		return int(v.data[v.at])
	}
	return v.pastSpace()
}

func (v *validator) pastSpace() int {
	c := v.peek()
	for ; isSpace(c); c = v.peek() {
		v.at++
	}
	return c
}

func invalidCharacter(c int, context string) string {
	return "invalid character " + strconv.QuoteRune(rune(c)) + context
}

// reject blames the next byte.
func (v *validator) reject(context string) bool {
	if c := v.peek(); c != endOfText {
		v.fault = &SyntaxError{invalidCharacter(c, " "+context), int64(v.at + 1)}
	} else {
		v.fault, v.truncated = &SyntaxError{"unexpected end of JSON input", int64(v.at)}, true
	}
	return false
}

// rejectInToken is reject where a space would be wrong too. Go then words the end of the text as one.
func (v *validator) rejectInToken(context string) bool {
	if v.reject(context); v.truncated {
		v.fault.msg = invalidCharacter(' ', " "+context)
	}
	return false
}

func (v *validator) value(depth int) bool {
	switch c := v.significant(); {
	case c == '"':
		return v.string()
	case c == '-' || isDigit(c):
		return v.number()
	case (c == '{' || c == '[') && depth == maxDepth:
		return v.reject("exceeded max depth")
	case c == '{':
		return v.object(depth + 1)
	case c == '[':
		return v.array(depth + 1)
	case c == 't':
		return v.word("true")
	case c == 'f':
		return v.word("false")
	case c == 'n':
		return v.word("null")
	}
	return v.reject("looking for beginning of value")
}

// punctuation skips white space, and then c if that is next.
func (v *validator) punctuation(c int) bool {
	if v.significant() != c {
		return false
	}
	v.at++
	return true
}

func (v *validator) array(depth int) bool {
	if v.at++; v.punctuation(']') {
		return true
	}
	for v.value(depth) {
		if !v.punctuation(',') {
			return v.accept(']') || v.reject("after array element")
		}
	}
	return false
}

func (v *validator) object(depth int) bool {
	if v.at++; v.punctuation('}') {
		return true
	}
	for v.key() && v.value(depth) {
		if !v.punctuation(',') {
			return v.accept('}') || v.reject("after object key:value pair")
		}
	}
	return false
}

func (v *validator) key() bool {
	if v.significant() != '"' {
		return v.reject("looking for beginning of object key string")
	}
	return v.string() && (v.punctuation(':') || v.reject("after object key"))
}

func (v *validator) word(word string) bool {
	for _, letter := range word {
		if !v.accept(int(letter)) {
			return v.rejectInToken("in literal " + word + " (expecting '" + string(letter) + "')")
		}
	}
	return true
}

func (v *validator) string() bool {
	for v.at++; ; {
		data, at := v.data, v.at
		for at < len(data) && data[at] != '"' && data[at] >= ' ' && data[at] != '\\' {
			at++
		}
		v.at = at
		c := v.peek()
		if c < ' ' {
			return v.reject("in string literal")
		}
		if v.at++; c == '"' {
			return true
		}
		if c == '\\' && !v.escape() {
			return false
		}
	}
}

func (v *validator) escape() bool {
	if !v.accept('u') {
		return v.oneOf(escapeLetters) || v.rejectInToken("in string escape code")
	}
	for range 4 {
		if !v.oneOf("0123456789abcdefABCDEF") {
			return v.rejectInToken(`in \u hexadecimal character escape`)
		}
	}
	return true
}

func (v *validator) oneOf(bytes string) bool {
	c := v.peek()
	return c != endOfText && strings.IndexByte(bytes, byte(c)) != -1 && v.accept(c)
}

func (v *validator) number() bool {
	v.accept('-')
	if !v.accept('0') && !v.digits("in numeric literal") {
		return false
	}
	if v.accept('.') && !v.digits("after decimal point in numeric literal") {
		return false
	}
	if v.accept('e') || v.accept('E') {
		v.oneOf("+-")
		return v.digits("in exponent of numeric literal")
	}
	return true
}

func (v *validator) digits(context string) bool {
	start := v.at
	for isDigit(v.peek()) {
		v.at++
	}
	return v.at > start || v.rejectInToken(context)
}
