package base64

import (
	"io"
	"slices"
)

type encoder struct {
	enc     *Encoding
	w       io.Writer
	pending []byte // less than a group
	failure error
}

// NewEncoder gives a writer that encodes to w. Only Close writes a last, incomplete group.
func NewEncoder(enc *Encoding, w io.Writer) io.WriteCloser { return &encoder{enc: enc, w: w} }

func (e *encoder) Write(p []byte) (n int, err error) {
	e.pending = append(e.pending, p...)
	if err := e.flush(len(e.pending) / 3 * 3); err != nil {
		return 0, err
	}
	return len(p), nil
}

func (e *encoder) Close() error { return e.flush(len(e.pending)) }

func (e *encoder) flush(count int) error {
	if count > 0 && e.failure == nil {
		_, e.failure = e.w.Write(e.enc.AppendEncode(nil, e.pending[:count]))
	}
	e.pending = slices.Delete(e.pending, 0, count)
	return e.failure
}

type decoder struct {
	enc     *Encoding
	r       io.Reader
	chunk   [1024]byte
	pending []byte // text of less than a group
	decoded []byte
	failure error
}

// NewDecoder gives a reader of the bytes for the text of r.
func NewDecoder(enc *Encoding, r io.Reader) io.Reader { return &decoder{enc: enc, r: r} }

func (d *decoder) Read(p []byte) (n int, err error) {
	for len(d.decoded) == 0 {
		if d.failure != nil {
			return 0, d.failure
		}
		d.refill()
	}
	n = copy(p, d.decoded)
	d.decoded = d.decoded[n:]
	return n, nil
}

func (d *decoder) refill() {
	n, readErr := d.r.Read(d.chunk[:])
	d.pending = append(d.pending, slices.DeleteFunc(d.chunk[:n], isLineEnd)...)
	usable := len(d.pending) / 4 * 4
	if readErr != nil && d.enc.padding == NoPadding {
		usable = len(d.pending)
	}
	d.decoded, d.failure = d.enc.AppendDecode(nil, d.pending[:usable])
	d.pending = d.pending[usable:]
	if readErr == io.EOF && len(d.pending) > 0 {
		readErr = io.ErrUnexpectedEOF
	}
	if d.failure == nil {
		d.failure = readErr
	}
}
