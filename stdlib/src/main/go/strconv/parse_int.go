// Package strconv converts basic values to and from text.
package strconv

import "errors"

// IntSize is the width of int and uint, in bits.
const IntSize = 64

// ErrRange is the cause of a NumError whose number does not fit its type.
var ErrRange = errors.New("value out of range")

// ErrSyntax is the cause of a NumError whose text is malformed.
var ErrSyntax = errors.New("invalid syntax")

// NumError says which function could not parse which text, and why.
type NumError struct {
	Func string
	Num  string
	Err  error
}

func (e *NumError) Error() string {
	return "strconv." + e.Func + ": parsing " + Quote(e.Num) + ": " + e.Err.Error()
}

func (e *NumError) Unwrap() error { return e.Err }

// failure wraps cause, if there is one.
func failure(function, text string, cause error) error {
	if cause == nil {
		return nil
	}
	return &NumError{function, text, cause}
}

// ParseBool reads 1, t, T, true, True or TRUE, or one of their opposites.
func ParseBool(str string) (bool, error) {
	switch str {
	case "true", "True", "TRUE", "t", "T", "1":
		return true, nil
	case "false", "False", "FALSE", "f", "F", "0":
		return false, nil
	}
	return false, failure("ParseBool", str, ErrSyntax)
}

// Atoi reads a decimal int.
func Atoi(s string) (int, error) {
	n, cause := parseSigned(s, 10, 0)
	if cause != nil {
		return int(n), failure("Atoi", s, cause)
	}
	return int(n), nil
}

// ParseInt reads a signed integer that fits in bitSize bits. Base 0 accepts Go's literal syntax.
func ParseInt(s string, base int, bitSize int) (i int64, err error) {
	n, cause := parseSigned(s, base, bitSize)
	return n, failure("ParseInt", s, cause)
}

// ParseUint is ParseInt for numbers without a sign.
func ParseUint(s string, base int, bitSize int) (uint64, error) {
	n, cause := parseUnsigned(s, base, bitSize)
	return n, failure("ParseUint", s, cause)
}

func parseSigned(s string, base, bitSize int) (int64, error) {
	negative := s != "" && s[0] == '-'
	if negative || s != "" && s[0] == '+' {
		s = s[1:]
	}
	magnitude, cause := parseUnsigned(s, base, bitSize)
	if cause != nil && cause != ErrRange {
		return 0, cause
	}
	if bitSize == 0 {
		bitSize = IntSize
	}
	limit := uint64(1) << uint(bitSize-1)
	if !negative {
		limit--
	}
	if magnitude > limit {
		magnitude, cause = limit, ErrRange
	}
	if negative {
		return -int64(magnitude), cause
	}
	return int64(magnitude), cause
}

func parseUnsigned(s string, base, bitSize int) (uint64, error) {
	switch {
	case s == "":
		return 0, ErrSyntax
	case base < 0 || base == 1 || base > 36:
		return 0, errors.New("invalid base " + Itoa(base))
	case bitSize < 0 || bitSize > 64:
		return 0, errors.New("invalid bit size " + Itoa(bitSize))
	case bitSize == 0:
		bitSize = IntSize
	}
	literal := base == 0
	start := 0
	if literal {
		base, start = literalBase(s)
	}
	limit := ^uint64(0) >> uint(64-bitSize)
	radix := uint64(base)
	misplaced := false
	var n uint64
	for i := start; i < len(s); i++ {
		digit := uint64(digitValue(s[i]))
		if digit >= radix {
			if !literal || s[i] != '_' {
				return 0, ErrSyntax
			}
			misplaced = misplaced || i == 0 || i == len(s)-1 || s[i-1] == '_'
			continue
		}
		// Below 2^58 no digit of any base can overflow, which spares the division.
		if n>>58 != 0 && n > (^uint64(0)-digit)/radix {
			return limit, ErrRange
		}
		if n = n*radix + digit; n > limit {
			return limit, ErrRange
		}
	}
	if misplaced {
		return 0, ErrSyntax
	}
	return n, nil
}

// literalBase gives the base of a Go integer literal and the length of its prefix.
func literalBase(s string) (base, prefixLen int) {
	if s[0] != '0' {
		return 10, 0
	}
	if len(s) > 2 {
		switch s[1] {
		case 'b', 'B':
			return 2, 2
		case 'o', 'O':
			return 8, 2
		case 'x', 'X':
			return 16, 2
		}
	}
	return 8, 1
}

// digitValue gives 36, which is a digit of no base, for anything but a digit or a letter.
func digitValue(c byte) int {
	if c >= '0' && c <= '9' {
		return int(c - '0')
	}
	if c |= 0x20; c >= 'a' && c <= 'z' {
		return int(c-'a') + 10
	}
	return 36
}
