package strconv

// ParseFloat reads a Go floating-point literal, an infinity or NaN, rounded to bitSize bits.
func ParseFloat(s string, bitSize int) (float64, error) {
	f, rest, cause := leadingFloat(s, bitSize)
	if rest != "" {
		f, cause = 0, ErrSyntax
	}
	return f, failure("ParseFloat", s, cause)
}

// ParseComplex reads N, Ni or N±Ni, with or without parentheses.
func ParseComplex(s string, bitSize int) (complex128, error) {
	c, cause := parseComplex(s, bitSize)
	return c, failure("ParseComplex", s, cause)
}

func parseComplex(s string, bitSize int) (complex128, error) {
	if bitSize == 64 {
		bitSize = 32
	} else {
		bitSize = 64
	}
	if last := len(s) - 1; last > 0 && s[0] == '(' && s[last] == ')' {
		s = s[1:last]
	}
	first, rest, cause := leadingFloat(s, bitSize)
	switch {
	case cause == ErrSyntax:
		return 0, cause
	case rest == "":
		return complex(first, 0), cause
	case rest == "i":
		return complex(0, first), cause
	case rest[0] != '+' && rest[0] != '-':
		return 0, ErrSyntax
	case hasPrefixFold(rest, "+nan") || hasPrefixFold(rest, "+-"):
		rest = rest[1:]
	}
	second, rest, secondCause := leadingFloat(rest, bitSize)
	if secondCause == ErrSyntax || rest != "i" {
		return 0, ErrSyntax
	}
	if cause == nil {
		cause = secondCause
	}
	return complex(first, second), cause
}

// leadingFloat reads the number that starts s.
func leadingFloat(s string, bitSize int) (f float64, rest string, cause error) {
	start := 0
	if s != "" && (s[0] == '+' || s[0] == '-') {
		start = 1
	}
	end := literalEnd(s, start)
	if end < 0 {
		switch unsigned := s[start:]; {
		case hasPrefixFold(s, "nan"):
			return nearestFloat("NaN", 64), s[3:], nil
		case hasPrefixFold(unsigned, "infinity"):
			return nearestFloat(s[:start]+"Infinity", 64), unsigned[8:], nil
		case hasPrefixFold(unsigned, "inf"):
			return nearestFloat(s[:start]+"Infinity", 64), unsigned[3:], nil
		}
		return 0, "", ErrSyntax
	}
	f = nearestFloat(withoutUnderscores(s[:end]), bitSize)
	if f > maxFloat64 || f < -maxFloat64 {
		cause = ErrRange
	}
	return f, s[end:], cause
}

// literalEnd gives where the unsigned literal at s[at:] ends, or -1 if there is none.
func literalEnd(s string, at int) int {
	base, exponentLetter := 10, byte('e')
	if len(s)-at > 2 && hasPrefixFold(s[at:], "0x") {
		base, exponentLetter, at = 16, 'p', at+2
		if at+1 < len(s) && s[at] == '_' && digitValue(s[at+1]) < base {
			at++
		}
	}
	end := digitsEnd(s, at, base)
	count := end - at
	if end < len(s) && s[end] == '.' {
		at = end + 1
		end = digitsEnd(s, at, base)
		count += end - at
	}
	hasExponent := end < len(s) && s[end]|0x20 == exponentLetter
	if count == 0 || base == 16 && !hasExponent {
		return -1
	}
	if hasExponent {
		at = end + 1
		if at < len(s) && (s[at] == '+' || s[at] == '-') {
			at++
		}
		if end = digitsEnd(s, at, 10); end == at {
			return -1
		}
	}
	return end
}

// digitsEnd skips digits, and single underscores between them.
func digitsEnd(s string, start, base int) int {
	at := start
	for at < len(s) {
		if digitValue(s[at]) >= base {
			if s[at] != '_' || at == start || at+1 == len(s) || digitValue(s[at+1]) >= base {
				break
			}
		}
		at++
	}
	return at
}

func withoutUnderscores(s string) string {
	for i := 0; i < len(s); i++ {
		if s[i] != '_' {
			continue
		}
		kept := []byte(s[:i])
		for ; i < len(s); i++ {
			if s[i] != '_' {
				kept = append(kept, s[i])
			}
		}
		return string(kept)
	}
	return s
}

// hasPrefixFold ignores the case of s; prefix is in lower case.
func hasPrefixFold(s, prefix string) bool {
	if len(s) < len(prefix) {
		return false
	}
	for i := 0; i < len(prefix); i++ {
		if c := s[i]; c != prefix[i] && (c < 'A' || c > 'Z' || c|0x20 != prefix[i]) {
			return false
		}
	}
	return true
}
