// Package utf8 reads and writes text in UTF-8. Each byte of a bad sequence reads as one RuneError.
package utf8

const (
	RuneError = '\uFFFD'     // stands for what cannot be decoded or encoded
	RuneSelf  = 0x80         // a rune below this is its own single byte
	MaxRune   = '\U0010FFFF' // the last code point
	UTFMax    = 4            // the most bytes in one rune
)

type text interface{ string | []byte }

// DecodeRune gives the first rune of p and its width, which is 0 if p is empty.
func DecodeRune(p []byte) (r rune, size int) {
	if len(p) > 0 && p[0] < RuneSelf {
		return rune(p[0]), 1
	}
	return decodeAt(p, 0)
}

// DecodeRuneInString is DecodeRune for a string.
func DecodeRuneInString(s string) (r rune, size int) {
	if len(s) > 0 && s[0] < RuneSelf {
		return rune(s[0]), 1
	}
	return decodeAt(s, 0)
}

// DecodeLastRune gives the last rune of p and its width, which is 0 if p is empty.
func DecodeLastRune(p []byte) (r rune, size int) { return decodeLast(p) }

// DecodeLastRuneInString is DecodeLastRune for a string.
func DecodeLastRuneInString(s string) (r rune, size int) { return decodeLast(s) }

// FullRune reports whether more bytes could not change what DecodeRune gives for p.
func FullRune(p []byte) bool { return isFull(p) }

// FullRuneInString is FullRune for a string.
func FullRuneInString(s string) bool { return isFull(s) }

// RuneCount gives the number of runes in p.
func RuneCount(p []byte) int {
	count, _ := survey(p)
	return count
}

// RuneCountInString gives the number of runes in s.
func RuneCountInString(s string) (n int) {
	for range s {
		n++
	}
	return n
}

// Valid reports whether all of p is UTF-8.
func Valid(p []byte) bool {
	_, valid := survey(p)
	return valid
}

// ValidString reports whether all of s is UTF-8.
func ValidString(s string) bool {
	_, valid := survey(s)
	return valid
}

// ValidRune reports whether r is a code point other than a surrogate.
func ValidRune(r rune) bool { return r >= 0 && r < 0xD800 || r > 0xDFFF && r <= MaxRune }

// RuneStart reports whether b is anything but a continuation byte.
func RuneStart(b byte) bool { return b>>6 != 0b10 }

// RuneLen gives the width of r in bytes, or -1 if r is not valid.
func RuneLen(r rune) int {
	switch {
	case !ValidRune(r):
		return -1
	case r < RuneSelf:
		return 1
	case r < 0x800:
		return 2
	case r < 0x10000:
		return 3
	}
	return 4
}

// EncodeRune writes r at the start of p, which must have room, and gives its width.
func EncodeRune(p []byte, r rune) int {
	width := RuneLen(r)
	if width < 0 {
		r, width = RuneError, 3
	}
	for i := width - 1; i > 0; i-- {
		p[i] = 0x80 | byte(r)&0x3F
		r >>= 6
	}
	if width > 1 {
		r |= 0xFF00 >> width
	}
	p[0] = byte(r)
	return width
}

// AppendRune appends the encoding of r to p.
func AppendRune(p []byte, r rune) []byte {
	if uint32(r) < RuneSelf {
		return append(p, byte(r))
	}
	return append(p, string(r)...)
}

// sequence gives the width that a byte outside ASCII announces, 0 if it starts nothing, and the
// bounds of the second byte, which rule out overlong forms, surrogates and what is past MaxRune.
func sequence(first byte) (width int, low, high byte) {
	switch {
	case first < 0xC2 || first > 0xF4:
		return 0, 0, 0
	case first < 0xE0:
		return 2, 0x80, 0xBF
	case first == 0xE0:
		return 3, 0xA0, 0xBF
	case first == 0xED:
		return 3, 0x80, 0x9F
	case first < 0xF0:
		return 3, 0x80, 0xBF
	case first == 0xF0:
		return 4, 0x90, 0xBF
	case first == 0xF4:
		return 4, 0x80, 0x8F
	}
	return 4, 0x80, 0xBF
}

// decodeAt reads a rune that does not start with an ASCII byte.
func decodeAt[T text](s T, at int) (rune, int) {
	if at == len(s) {
		return RuneError, 0
	}
	width, low, high := sequence(s[at])
	if width == 0 || width > len(s)-at {
		return RuneError, 1
	}
	r := rune(s[at] & (0x7F >> width))
	for i := at + 1; i < at+width; i++ {
		if s[i] < low || s[i] > high {
			return RuneError, 1
		}
		r = r<<6 | rune(s[i]&0x3F)
		low, high = 0x80, 0xBF
	}
	return r, width
}

func decodeLast[T text](s T) (rune, int) {
	if len(s) == 0 {
		return RuneError, 0
	}
	start := len(s) - 1
	if s[start] < RuneSelf {
		return rune(s[start]), 1
	}
	for start > 0 && len(s)-start < UTFMax && !RuneStart(s[start]) {
		start--
	}
	if r, width := decodeAt(s, start); start+width == len(s) {
		return r, width
	}
	return RuneError, 1
}

func isFull[T text](s T) bool {
	if len(s) == 0 {
		return false
	}
	width, low, high := sequence(s[0])
	return len(s) >= width || len(s) > 1 && (s[1] < low || s[1] > high) || len(s) > 2 && RuneStart(s[2])
}

func survey[T text](s T) (runes int, valid bool) {
	valid = true
	for at := 0; at < len(s); runes++ {
		width := 1
		if s[at] >= RuneSelf {
			_, width = decodeAt(s, at)
			valid = valid && width > 1
		}
		at += width
	}
	return runes, valid
}
