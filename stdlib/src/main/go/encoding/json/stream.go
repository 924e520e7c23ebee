package json

import (
	"bytes"
	"io"
	"slices"
)

// Encoder writes values to a stream, one on each line.
type Encoder struct {
	w              io.Writer
	failure        error // of a write; it ends the stream
	leaveHTML      bool
	prefix, indent string
}

// NewEncoder gives an Encoder that writes to w.
func NewEncoder(w io.Writer) *Encoder { return &Encoder{w: w} }

// SetIndent lays out each value as Indent does.
func (enc *Encoder) SetIndent(prefix, indent string) { enc.prefix, enc.indent = prefix, indent }

// SetEscapeHTML says whether <, > and & are escaped, as at first they are.
func (enc *Encoder) SetEscapeHTML(on bool) { enc.leaveHTML = !on }

// Encode writes the JSON for v.
func (enc *Encoder) Encode(v any) error {
	if enc.failure != nil {
		return enc.failure
	}
	out, err := marshal(v, !enc.leaveHTML)
	if err != nil {
		return err
	}
	if enc.prefix != "" || enc.indent != "" {
		out = indented(out, enc.prefix, enc.indent)
	}
	_, enc.failure = enc.w.Write(append(out, '\n'))
	return enc.failure
}

// Decoder reads values from a stream, and may read beyond them.
type Decoder struct {
	r       io.Reader
	options decodeOptions
	unread  []byte
	offset  int64 // of unread
	scanned int64 // the bytes read as values, which are all that Go counts in a SyntaxError
	readErr error // what r gave with its last bytes, until that is reported
	failure error // ends the stream

	// Where Token has got to, and where it will be after each open array or object.
	place  place
	places []place
}

// NewDecoder gives a Decoder that reads from r.
func NewDecoder(r io.Reader) *Decoder { return &Decoder{r: r} }

// UseNumber makes an interface receive a number as a Number, not a float64.
func (dec *Decoder) UseNumber() { dec.options.useNumber = true }

// DisallowUnknownFields makes it an error that a struct has no field for a key.
func (dec *Decoder) DisallowUnknownFields() { dec.options.refuseUnknownFields = true }

// Buffered gives what has been read from the stream but not decoded.
func (dec *Decoder) Buffered() io.Reader { return bytes.NewReader(dec.unread) }

// InputOffset gives the place in the stream of the end of what has been decoded.
func (dec *Decoder) InputOffset() int64 { return dec.offset }

// Decode is Unmarshal for the next value.
func (dec *Decoder) Decode(v any) error {
	if dec.failure != nil {
		return dec.failure
	}
	if err := dec.reachValue(); err != nil {
		return err
	}
	value, err := dec.readValue()
	if err != nil {
		return err
	}
	dec.place = dec.place.afterValue()
	return decode(value, v, dec.options)
}

func (dec *Decoder) readValue() ([]byte, error) {
	v := validator{data: dec.unread, more: dec.readMore}
	isEmpty := v.significant() == endOfText
	valid := v.value(0)
	// Only the end of the stream, and no other failure, can end a number.
	cutShort := valid && isDigit(int(v.data[v.at-1])) && v.at == len(v.data) && dec.readErr != io.EOF
	switch {
	case valid && !cutShort:
		dec.scanned += int64(v.at)
		return dec.consume(v.at), nil
	case !valid && !v.truncated:
		v.fault.Offset += dec.scanned
		dec.failure = v.fault
	case dec.readErr == io.EOF && !isEmpty:
		dec.failure = io.ErrUnexpectedEOF
	default:
		dec.failure = dec.readErr
	}
	return nil, dec.failure
}

// readMore gives the unread bytes after adding to them, or nil if the stream has no more.
func (dec *Decoder) readMore() []byte {
	const leastRead = 512
	for had := len(dec.unread); dec.readErr == nil; {
		if cap(dec.unread)-had < leastRead {
			dec.unread = slices.Grow(dec.unread, max(had, leastRead, int(min(dec.offset, 8*leastRead))))
		}
		var n int
		if n, dec.readErr = dec.r.Read(dec.unread[had:cap(dec.unread)]); n > 0 {
			dec.unread = dec.unread[:had+n]
			return dec.unread
		}
	}
	return nil
}

func (dec *Decoder) consume(n int) (taken []byte) {
	taken, dec.unread = dec.unread[:n:n], dec.unread[n:]
	dec.offset += int64(n)
	return taken
}

// peek skips white space and gives the next byte.
func (dec *Decoder) peek() (byte, error) {
	v := validator{data: dec.unread, more: dec.readMore}
	if v.significant() == endOfText {
		err := dec.readErr
		dec.readErr = nil
		return 0, err
	}
	dec.consume(v.at)
	return dec.unread[0], nil
}
