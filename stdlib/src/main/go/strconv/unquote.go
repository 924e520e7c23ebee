package strconv

import "unicode/utf8"

// Unquote gives the value of a Go string, raw string or rune literal.
func Unquote(s string) (string, error) {
	value, length := leadingLiteral(s)
	if length != len(s) {
		return "", ErrSyntax
	}
	return string(value), nil
}

// QuotedPrefix gives the literal, still quoted, that starts s.
func QuotedPrefix(s string) (string, error) {
	_, length := leadingLiteral(s)
	if length < 0 {
		return "", ErrSyntax
	}
	return s[:length], nil
}

// leadingLiteral decodes the literal that starts s. Its length is -1 if there is none.
func leadingLiteral(s string) (value []byte, length int) {
	if s == "" || s[0] != '"' && s[0] != '\'' && s[0] != '`' {
		return nil, -1
	}
	quote, rest := s[0], s[1:]
	for count := 0; rest != ""; count++ {
		switch {
		case rest[0] == quote:
			return value, len(s) - len(rest) + 1
		case quote == '`':
			if rest[0] != '\r' {
				value = append(value, rest[0])
			}
			rest = rest[1:]
			continue
		case rest[0] == '\n' || quote == '\'' && count > 0:
			return nil, -1
		}
		r, multibyte, tail, err := UnquoteChar(rest, quote)
		if err != nil {
			break
		}
		if rest = tail; multibyte {
			value = utf8.AppendRune(value, r)
		} else {
			value = append(value, byte(r))
		}
	}
	return nil, -1
}

// UnquoteChar decodes the character or escape that starts s, inside a literal delimited by quote.
// The value is a single byte unless multibyte is set.
func UnquoteChar(s string, quote byte) (value rune, multibyte bool, tail string, err error) {
	if s == "" || s[0] == quote && (quote == '"' || quote == '\'') || s == `\` {
		return 0, false, "", ErrSyntax
	}
	if s[0] != '\\' {
		r, size := utf8.DecodeRuneInString(s)
		return r, s[0] >= utf8.RuneSelf, s[size:], nil
	}
	switch letter := s[1]; {
	case letter == '\\', letter == quote && (quote == '"' || quote == '\''):
		return rune(letter), false, s[2:], nil
	case letter == 'x':
		return numericEscape(s[2:], 2, 16)
	case letter == 'u':
		return numericEscape(s[2:], 4, 16)
	case letter == 'U':
		return numericEscape(s[2:], 8, 16)
	case letter >= '0' && letter <= '7':
		return numericEscape(s[1:], 3, 8)
	}
	for i := range len(controlLetters) {
		if controlLetters[i] == s[1] {
			return '\a' + rune(i), false, s[2:], nil
		}
	}
	return 0, false, "", ErrSyntax
}

// numericEscape reads count digits: up to three make a byte, and more a code point.
func numericEscape(s string, count, base int) (value rune, multibyte bool, tail string, err error) {
	if len(s) >= count {
		multibyte = count > 3
		n, cause := parseUnsigned(s[:count], base, 31)
		if cause == nil && (n <= 0xff || multibyte && utf8.ValidRune(rune(n))) {
			return rune(n), multibyte, s[count:], nil
		}
	}
	return 0, false, "", ErrSyntax
}
