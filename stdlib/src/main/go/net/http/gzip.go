package http

//gmpgo:natives net.InflateNatives

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"unsafe"
)

func newInflater() unsafe.Pointer

// inflate decodes some of in to out. The state is 1 at the end of the data, and -1 if it is corrupt.
func inflate(inflater unsafe.Pointer, out, in []byte) (produced, consumed, state int)

// digest is the length of what has been decoded, in the high half, and its CRC-32.
func digest(inflater unsafe.Pointer) uint64

// gunzip undoes the encoding that the Transport asked for, if the server has used it.
func (r *Response) gunzip() {
	if !isEmpty(r.Body) && strings.EqualFold(r.Header.first("Content-Encoding"), "gzip") {
		r.Body = &gzipBody{Closer: r.Body, source: bufio.NewReader(r.Body)}
		r.ContentLength, r.Uncompressed = unknownLength, true
		delete(r.Header, "Content-Encoding")
		delete(r.Header, "Content-Length")
	}
}

// A gzipBody decodes a series of members (RFC 1952).
type gzipBody struct {
	io.Closer
	source   *bufio.Reader
	inflater unsafe.Pointer // nil between members
	failure  error
}

func (g *gzipBody) Read(p []byte) (n int, err error) {
	for n == 0 && len(p) > 0 && g.failure == nil {
		if g.inflater == nil {
			g.failure = g.readHeader()
		} else {
			n, g.failure = g.decode(p)
		}
	}
	return n, g.failure
}

func (g *gzipBody) decode(p []byte) (int, error) {
	in, _ := g.source.Peek(g.source.Buffered())
	n, consumed, state := inflate(g.inflater, p, in)
	g.source.Discard(consumed)
	switch {
	case state < 0:
		return n, errors.New("flate: corrupt input")
	case state > 0:
		return n, g.readTrailer()
	case n == 0:
		_, err := g.source.Peek(1)
		return 0, unexpectedEOF(err)
	}
	return n, nil
}

func (g *gzipBody) readHeader() error {
	const hasChecksum, hasExtra, hasName, hasComment = 2, 4, 8, 16
	var fixed [10]byte
	if _, err := io.ReadFull(g.source, fixed[:]); err != nil {
		return err
	}
	if string(fixed[:3]) != "\x1f\x8b\x08" {
		return errors.New("gzip: invalid header")
	}
	// A header that is cut short shows in the data that should follow.
	flags := fixed[3]
	if flags&hasExtra != 0 {
		io.ReadFull(g.source, fixed[:2])
		g.source.Discard(int(fixed[0]) | int(fixed[1])<<8)
	}
	for _, text := range [...]byte{hasName, hasComment} {
		if flags&text != 0 {
			g.source.ReadSlice(0)
		}
	}
	if flags&hasChecksum != 0 {
		g.source.Discard(2)
	}
	g.inflater = newInflater()
	return nil
}

// readTrailer checks eight bytes, which are the digest from its low end.
func (g *gzipBody) readTrailer() error {
	expected := digest(g.inflater)
	g.inflater = nil
	for i := range 8 {
		if b, err := g.source.ReadByte(); err != nil {
			return unexpectedEOF(err)
		} else if b != byte(expected>>(8*i)) {
			return errors.New("gzip: invalid checksum")
		}
	}
	return nil
}
