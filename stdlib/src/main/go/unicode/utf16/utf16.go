// Package utf16 reads and writes text in UTF-16.
package utf16

import "unicode/utf8"

const (
	firstHigh = 0xD800
	firstLow  = 0xDC00
	pairBase  = 0x10000 // the first rune that takes two units
	halfMask  = 1<<10 - 1
)

// IsSurrogate reports whether r is one half of a pair.
func IsSurrogate(r rune) bool { return r >= firstHigh && r <= firstLow+halfMask }

// RuneLen gives the number of units that encode r, or -1 if r is not valid.
func RuneLen(r rune) int {
	if !utf8.ValidRune(r) {
		return -1
	}
	if r < pairBase {
		return 1
	}
	return 2
}

// DecodeRune gives the rune that a surrogate pair stands for, or U+FFFD if they are no pair.
func DecodeRune(r1, r2 rune) rune {
	if r1&^halfMask != firstHigh || r2&^halfMask != firstLow {
		return utf8.RuneError
	}
	return pairBase + (r1&halfMask)<<10 + r2&halfMask
}

// EncodeRune gives the surrogate pair for r, or U+FFFD twice if r has none.
func EncodeRune(r rune) (r1, r2 rune) {
	if RuneLen(r) != 2 {
		return utf8.RuneError, utf8.RuneError
	}
	return firstHigh + (r-pairBase)>>10, firstLow + r&halfMask
}

// AppendRune appends the encoding of r to a.
func AppendRune(a []uint16, r rune) []uint16 {
	switch RuneLen(r) {
	case 1:
		return append(a, uint16(r))
	case 2:
		high, low := EncodeRune(r)
		return append(a, uint16(high), uint16(low))
	}
	return append(a, utf8.RuneError)
}

// Encode gives s in UTF-16.
func Encode(s []rune) []uint16 {
	units := make([]uint16, 0, len(s))
	for _, r := range s {
		units = AppendRune(units, r)
	}
	return units
}

// Decode gives the runes of s, with U+FFFD for each lone surrogate.
func Decode(s []uint16) []rune {
	runes := make([]rune, 0, len(s))
	for i := 0; i < len(s); i++ {
		r := rune(s[i])
		if IsSurrogate(r) {
			var next rune
			if i+1 < len(s) {
				next = rune(s[i+1])
			}
			if r = DecodeRune(r, next); r != utf8.RuneError {
				i++
			}
		}
		runes = append(runes, r)
	}
	return runes
}
