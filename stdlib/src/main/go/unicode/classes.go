// Package unicode tells the properties of code points.
//
// Its functions search string constants and read none of its variables, which are costly to build.
package unicode

// Version is the edition of Unicode that the data comes from.
const Version = "15.0.0"

const (
	MaxRune         = '\U0010FFFF' // the last code point
	ReplacementChar = '\uFFFD'     // stands for what is not one
	MaxASCII        = '\u007F'
	MaxLatin1       = '\u00FF'
)

// categories is a set of general categories.
type categories uint32

const (
	letters     = inLl | inLm | inLo | inLt | inLu
	marks       = inMc | inMe | inMn
	numbers     = inNd | inNl | inNo
	punctuation = inPc | inPd | inPe | inPf | inPi | inPo | inPs
	symbols     = inSc | inSk | inSm | inSo
	visible     = letters | marks | numbers | punctuation | symbols
)

// A record of categoryRuns is the first rune of a run, and one byte for its category.
const categoryRunBytes = numberBytes + 1

func categoryOf(r rune) categories {
	switch {
	case r < 0 || r > MaxRune:
		return 0
	case r <= MaxLatin1:
		return 1 << latin1Categories[r]
	}
	return 1 << categoryRuns[recordFor(r, categoryRuns, categoryRunBytes)+numberBytes]
}

// IsLetter reports whether r is in category L.
func IsLetter(r rune) bool { return categoryOf(r)&letters != 0 }

// IsUpper reports whether r is an upper-case letter.
func IsUpper(r rune) bool { return categoryOf(r) == inLu }

// IsLower reports whether r is a lower-case letter.
func IsLower(r rune) bool { return categoryOf(r) == inLl }

// IsTitle reports whether r is a title-case letter.
func IsTitle(r rune) bool { return categoryOf(r) == inLt }

// IsDigit reports whether r is a decimal digit of any script.
func IsDigit(r rune) bool { return categoryOf(r) == inNd }

// IsNumber reports whether r is in category N.
func IsNumber(r rune) bool { return categoryOf(r)&numbers != 0 }

// IsMark reports whether r is in category M.
func IsMark(r rune) bool { return categoryOf(r)&marks != 0 }

// IsPunct reports whether r is in category P.
func IsPunct(r rune) bool { return categoryOf(r)&punctuation != 0 }

// IsSymbol reports whether r is in category S.
func IsSymbol(r rune) bool { return categoryOf(r)&symbols != 0 }

// IsControl reports whether r is in category Cc.
func IsControl(r rune) bool { return categoryOf(r) == inCc }

// IsPrint reports whether r is a letter, mark, number, punctuation, symbol or the ASCII space.
func IsPrint(r rune) bool { return r == ' ' || categoryOf(r)&visible != 0 }

// IsGraphic is IsPrint, but accepts every space of category Zs.
func IsGraphic(r rune) bool { return categoryOf(r)&(visible|inZs) != 0 }

// IsSpace reports whether r has the property White_Space.
func IsSpace(r rune) bool {
	if r <= MaxASCII {
		return r == ' ' || r >= '\t' && r <= '\r'
	}
	return r == 0x85 || categoryOf(r)&(inZl|inZp|inZs) != 0
}
