package strconv

import (
	"unicode"
	"unicode/utf8"
)

// The control characters with an escape of one letter, from '\a' (7) to '\r' (13).
const controlLetters = "abtnvfr"

// repertoire says which characters a literal may show without an escape.
type repertoire int

const (
	printable repertoire = iota
	printableASCII
	graphic
)

// IsPrint reports whether r is a letter, mark, number, punctuation, symbol or the ASCII space.
func IsPrint(r rune) bool {
	if r < utf8.RuneSelf {
		return r >= ' ' && r <= '~'
	}
	return unicode.IsPrint(r)
}

// IsGraphic is IsPrint, but accepts every kind of space.
func IsGraphic(r rune) bool { return unicode.IsGraphic(r) }

// CanBackquote reports whether s can stand unchanged in a raw literal of one line.
func CanBackquote(s string) bool {
	for _, r := range s {
		if r == '`' || r == 0x7f || r == 0xfeff || r < ' ' && r != '\t' {
			return false
		}
	}
	return utf8.ValidString(s)
}

// Quote gives s as a Go string literal, with escapes for what is not printable.
func Quote(s string) string { return string(AppendQuote(make([]byte, 0, len(s)+8), s)) }

// QuoteToASCII is Quote with escapes for everything outside ASCII too.
func QuoteToASCII(s string) string { return string(AppendQuoteToASCII(nil, s)) }

// QuoteToGraphic is Quote with escapes only for what is not graphic.
func QuoteToGraphic(s string) string { return string(AppendQuoteToGraphic(nil, s)) }

// QuoteRune gives r as a Go rune literal.
func QuoteRune(r rune) string { return string(AppendQuoteRune(nil, r)) }

// QuoteRuneToASCII is QuoteRune with an escape for anything outside ASCII.
func QuoteRuneToASCII(r rune) string { return string(AppendQuoteRuneToASCII(nil, r)) }

// QuoteRuneToGraphic is QuoteRune with an escape only for what is not graphic.
func QuoteRuneToGraphic(r rune) string { return string(AppendQuoteRuneToGraphic(nil, r)) }

// AppendQuote appends Quote(s) to dst.
func AppendQuote(dst []byte, s string) []byte { return appendLiteral(dst, s, '"', printable) }

// AppendQuoteToASCII appends QuoteToASCII(s) to dst.
func AppendQuoteToASCII(dst []byte, s string) []byte {
	return appendLiteral(dst, s, '"', printableASCII)
}

// AppendQuoteToGraphic appends QuoteToGraphic(s) to dst.
func AppendQuoteToGraphic(dst []byte, s string) []byte { return appendLiteral(dst, s, '"', graphic) }

// AppendQuoteRune appends QuoteRune(r) to dst.
func AppendQuoteRune(dst []byte, r rune) []byte {
	return appendLiteral(dst, string(r), '\'', printable)
}

// AppendQuoteRuneToASCII appends QuoteRuneToASCII(r) to dst.
func AppendQuoteRuneToASCII(dst []byte, r rune) []byte {
	return appendLiteral(dst, string(r), '\'', printableASCII)
}

// AppendQuoteRuneToGraphic appends QuoteRuneToGraphic(r) to dst.
func AppendQuoteRuneToGraphic(dst []byte, r rune) []byte {
	return appendLiteral(dst, string(r), '\'', graphic)
}

func appendLiteral(dst []byte, s string, quote byte, shown repertoire) []byte {
	dst = append(dst, quote)
	written := 0 // s[written:at] needs no escape, and is copied in one piece
	for at := 0; at < len(s); {
		c := s[at]
		if c >= ' ' && c <= '~' && c != quote && c != '\\' {
			at++
			continue
		}
		r, size := utf8.DecodeRuneInString(s[at:])
		if size > 1 && (shown == printable && IsPrint(r) || shown == graphic && IsGraphic(r)) {
			at += size
			continue
		}
		dst = append(append(dst, s[written:at]...), '\\')
		switch {
		case c == quote || c == '\\':
			dst = append(dst, c)
		case c >= '\a' && c <= '\r':
			dst = append(dst, controlLetters[c-'\a'])
		case size == 1:
			dst = appendHexDigits(append(dst, 'x'), rune(c), 2)
		case r <= 0xffff:
			dst = appendHexDigits(append(dst, 'u'), r, 4)
		default:
			dst = appendHexDigits(append(dst, 'U'), r, 8)
		}
		at += size
		written = at
	}
	return append(append(dst, s[written:]...), quote)
}

func appendHexDigits(dst []byte, r rune, count int) []byte {
	for count--; count >= 0; count-- {
		dst = append(dst, digitChars[r>>uint(4*count)&15])
	}
	return dst
}
