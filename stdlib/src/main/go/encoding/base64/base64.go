// Package base64 writes bytes as text, three as four characters (RFC 4648).
package base64

import (
	"internal/rawtext"
	"slices"
	"strconv"
)

const (
	StdPadding rune = '='
	NoPadding  rune = -1
)

const lettersAndDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

// The encodings for mail and for URLs, with padding and without.
var (
	StdEncoding    = NewEncoding(lettersAndDigits + "+/")
	URLEncoding    = NewEncoding(lettersAndDigits + "-_")
	RawStdEncoding = StdEncoding.WithPadding(NoPadding)
	RawURLEncoding = URLEncoding.WithPadding(NoPadding)
)

// CorruptInputError is the offset of the first byte that does not belong.
type CorruptInputError int64

func (e CorruptInputError) Error() string {
	return "illegal base64 data at input byte " + strconv.Itoa(int(e))
}

// Encoding is an alphabet and a way to pad.
type Encoding struct {
	alphabet string
	ranks    [256]byte // a character's value plus one, or 0 for a stranger
	padding  rune
	strict   bool
}

// NewEncoding gives the padded encoding with an alphabet of 64 distinct bytes.
func NewEncoding(encoder string) *Encoding {
	if len(encoder) != 64 {
		panic("encoding alphabet is not 64-bytes long")
	}
	enc := &Encoding{alphabet: encoder, padding: StdPadding}
	for i := range byte(64) {
		if enc.ranks[encoder[i]] != 0 {
			panic("encoding alphabet includes duplicate symbols")
		}
		enc.ranks[encoder[i]] = i + 1
	}
	if enc.ranks['\n']|enc.ranks['\r'] != 0 {
		panic("encoding alphabet contains newline character")
	}
	return enc
}

// WithPadding gives a copy of enc with another padding, or with NoPadding.
func (enc Encoding) WithPadding(padding rune) *Encoding {
	if padding < NoPadding || padding > 0xff || isLineEnd(byte(padding)) {
		panic("invalid padding")
	}
	if padding != NoPadding && enc.ranks[padding] != 0 {
		panic("padding contained in alphabet")
	}
	enc.padding = padding
	return &enc
}

// Strict gives a copy of enc that refuses text whose spare bits are not zero.
func (enc Encoding) Strict() *Encoding {
	enc.strict = true
	return &enc
}

// EncodedLen gives the length of the text for n bytes.
func (enc *Encoding) EncodedLen(n int) int {
	if enc.padding == NoPadding {
		return n + (n+2)/3
	}
	return (n + 2) / 3 * 4
}

// DecodedLen gives the most bytes that text of length n stands for.
func (enc *Encoding) DecodedLen(n int) int {
	if enc.padding == NoPadding {
		return n - (n+3)/4
	}
	return n / 4 * 3
}

// Encode writes the text for src at the start of dst.
func (enc *Encoding) Encode(dst, src []byte) {
	var bits, count uint
	at := 0
	for _, b := range src {
		for bits, count = bits<<8|uint(b), count+8; count >= 6; at++ {
			count -= 6
			dst[at] = enc.alphabet[bits>>count&63]
		}
	}
	if count > 0 {
		dst[at] = enc.alphabet[bits<<(6-count)&63]
		for at++; at < enc.EncodedLen(len(src)); at++ {
			dst[at] = byte(enc.padding)
		}
	}
}

// AppendEncode appends the text for src to dst.
func (enc *Encoding) AppendEncode(dst, src []byte) []byte {
	start, length := len(dst), enc.EncodedLen(len(src))
	dst = slices.Grow(dst, length)[:start+length]
	enc.Encode(dst[start:], src)
	return dst
}

// EncodeToString gives the text for src.
func (enc *Encoding) EncodeToString(src []byte) string {
	return rawtext.View(enc.AppendEncode(nil, src))
}

// Decode writes the bytes for the text src at the start of dst, and gives their number. It ignores
// line ends.
func (enc *Encoding) Decode(dst, src []byte) (n int, err error) {
	decoded, err := enc.AppendDecode(nil, src)
	return copy(dst[:len(decoded):len(dst)], decoded), err
}

// DecodeString is Decode for a string.
func (enc *Encoding) DecodeString(s string) ([]byte, error) {
	return enc.AppendDecode([]byte{}, []byte(s))
}

// AppendDecode is Decode that appends to dst.
func (enc *Encoding) AppendDecode(dst, src []byte) ([]byte, error) {
	dst = slices.Grow(dst, enc.DecodedLen(len(src)))
	var group uint
	count, at := 0, 0
	for ; at < len(src); at++ {
		if rank := enc.ranks[src[at]]; rank != 0 {
			if group, count = group<<6|uint(rank-1), count+1; count == 4 {
				dst, group, count = append(dst, byte(group>>16), byte(group>>8), byte(group)), 0, 0
			}
		} else if !isLineEnd(src[at]) {
			break
		}
	}
	if count == 0 && at == len(src) {
		return dst, nil
	}
	end, err := enc.skipPadding(src, at, count)
	if err != nil {
		return dst, err
	}
	if spare := 8 - 2*count; enc.strict && group&(1<<spare-1) != 0 {
		return dst, CorruptInputError(end - (4 - count))
	}
	for shift := 6*count - 8; shift >= 0; shift -= 8 {
		dst = append(dst, byte(group>>shift))
	}
	if end < len(src) {
		return dst, CorruptInputError(end)
	}
	return dst, nil
}

// skipPadding steps over what must follow a last group of fewer than four characters.
func (enc *Encoding) skipPadding(src []byte, at, count int) (end int, err error) {
	switch {
	case at == len(src) && count > 1 && enc.padding == NoPadding:
		return at, nil
	case at == len(src):
		return 0, CorruptInputError(at - count)
	case count < 2 || rune(src[at]) != enc.padding:
		return 0, CorruptInputError(at)
	}
	for ; count < 4; count++ {
		if at == len(src) {
			return 0, CorruptInputError(at)
		}
		if rune(src[at]) != enc.padding {
			return 0, CorruptInputError(at - 1)
		}
		for at++; at < len(src) && isLineEnd(src[at]); at++ {
		}
	}
	return at, nil
}

func isLineEnd(c byte) bool { return c == '\n' || c == '\r' }
