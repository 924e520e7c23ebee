// Package hex writes bytes as pairs of hexadecimal digits.
package hex

import (
	"errors"
	"fmt"
	"internal/rawtext"
	"io"
	"slices"
)

const digits = "0123456789abcdef"

// ErrLength says that the last digit has no partner.
var ErrLength = errors.New("encoding/hex: odd length hex string")

// InvalidByteError is a byte that is no digit.
type InvalidByteError byte

func (e InvalidByteError) Error() string {
	return fmt.Sprintf("encoding/hex: invalid byte: %#U", rune(e))
}

// EncodedLen gives the length of the text for n bytes.
func EncodedLen(n int) int { return 2 * n }

// DecodedLen gives the number of bytes for text of length x.
func DecodedLen(x int) int { return x / 2 }

// Encode writes the text for src at the start of dst, and gives its length.
func Encode(dst, src []byte) int {
	for i, b := range src {
		dst[2*i], dst[2*i+1] = digits[b>>4], digits[b&15]
	}
	return EncodedLen(len(src))
}

// AppendEncode appends the text for src to dst.
func AppendEncode(dst, src []byte) []byte {
	dst = slices.Grow(dst, EncodedLen(len(src)))
	return dst[:len(dst)+Encode(dst[len(dst):cap(dst)], src)]
}

// EncodeToString gives the text for src.
func EncodeToString(src []byte) string { return rawtext.View(AppendEncode(nil, src)) }

// Decode writes the bytes for the text src at the start of dst, and gives their number.
func Decode(dst, src []byte) (int, error) {
	var pair byte
	for i, c := range src {
		switch lower := c | 0x20; {
		case c >= '0' && c <= '9':
			pair = pair<<4 | (c - '0')
		case lower >= 'a' && lower <= 'f':
			pair = pair<<4 | (lower - 'a' + 10)
		default:
			return i / 2, InvalidByteError(c)
		}
		if i%2 == 1 {
			dst[i/2] = pair
		}
	}
	if len(src)%2 == 1 {
		return len(src) / 2, ErrLength
	}
	return len(src) / 2, nil
}

// AppendDecode is Decode that appends to dst.
func AppendDecode(dst, src []byte) ([]byte, error) {
	dst = slices.Grow(dst, DecodedLen(len(src)))
	n, err := Decode(dst[len(dst):cap(dst)], src)
	return dst[:len(dst)+n], err
}

// DecodeString is Decode for a string.
func DecodeString(s string) ([]byte, error) { return AppendDecode([]byte{}, []byte(s)) }

type encoder struct{ w io.Writer }

// NewEncoder gives a writer that encodes to w.
func NewEncoder(w io.Writer) io.Writer { return &encoder{w} }

func (e *encoder) Write(p []byte) (n int, err error) {
	n, err = e.w.Write(AppendEncode(nil, p))
	return DecodedLen(n), err
}

type decoder struct {
	r       io.Reader
	failure error
}

// NewDecoder gives a reader of the bytes for the text of r.
func NewDecoder(r io.Reader) io.Reader { return &decoder{r: r} }

func (d *decoder) Read(p []byte) (n int, err error) {
	if d.failure != nil || len(p) == 0 {
		return 0, d.failure
	}
	text := make([]byte, EncodedLen(len(p)))
	count, readErr := d.r.Read(text)
	if count%2 == 1 && readErr == nil {
		n, readErr = io.ReadFull(d.r, text[count:count+1])
		count += n
	}
	n, d.failure = Decode(p, text[:count])
	if d.failure == ErrLength && readErr == io.EOF {
		d.failure = io.ErrUnexpectedEOF
	} else if d.failure == ErrLength || d.failure == nil {
		d.failure = readErr
	}
	return n, d.failure
}
