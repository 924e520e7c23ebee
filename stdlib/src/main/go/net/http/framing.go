package http

import (
	"bufio"
	"errors"
	"fmt"
	"internal/buildinfo"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// unknownLength is the length of a body that is chunked, or ends with its connection.
const unknownLength = -1

// A framing is what a header says about where its message ends (RFC 9112, section 6).
type framing struct {
	length  int64
	chunked bool
	trailer Header // the names announced, without values
}

// An unsupportedEncoding is a Transfer-Encoding other than one "chunked".
type unsupportedEncoding []string

func (e unsupportedEncoding) Error() string {
	if len(e) > 1 {
		return fmt.Sprintf("too many transfer encodings: %q", []string(e))
	}
	return fmt.Sprintf("unsupported transfer encoding: %q", e[0])
}

func isChunked(encodings []string) bool { return len(encodings) > 0 && encodings[0] == "chunked" }

// takeFraming removes the encoding and the names of trailers from h. HTTP/1.0 has no chunks.
func takeFraming(h Header, isHTTP11 bool) (f framing, err error) {
	lengths, encodings := h["Content-Length"], h["Transfer-Encoding"]
	if encodings != nil {
		delete(h, "Transfer-Encoding")
		if isHTTP11 && (len(encodings) > 1 || len(encodings[0]) != len("chunked") || !strings.EqualFold(encodings[0], "chunked")) {
			return f, unsupportedEncoding(encodings)
		}
	}
	if f.length = unknownLength; lengths != nil {
		if f.length, err = agreedLength(lengths); err != nil {
			return f, err
		}
		h["Content-Length"] = lengths[:1]
	}
	if encodings == nil || !isHTTP11 {
		return f, nil
	}
	f.chunked = true
	for _, name := range h.items("Trailer") {
		if name = CanonicalHeaderKey(name); isFraming(name) || name == "Trailer" {
			return f, fmt.Errorf("bad trailer key %q", name)
		}
		if f.trailer == nil {
			f.trailer = Header{}
		}
		f.trailer[name] = nil
	}
	delete(h, "Trailer")
	return f, nil
}

func agreedLength(lengths []string) (int64, error) {
	length, err := strconv.ParseUint(lengths[0], 10, 63)
	switch {
	case slices.ContainsFunc(lengths, func(other string) bool { return other != lengths[0] }):
		return 0, fmt.Errorf("http: message cannot contain multiple Content-Length headers; got %q", lengths)
	case lengths[0] == "" && buildinfo.Godebug("httplaxcontentlength") == "1":
		return unknownLength, nil
	case lengths[0] == "":
		return 0, errors.New(`invalid empty Content-Length ""`)
	case err != nil:
		return 0, fmt.Errorf("bad Content-Length %q", lengths[0])
	}
	return int64(length), nil
}

// announcesZero reports whether a message of this method says so when it has no content.
func announcesZero(method string, hasBody bool, encodings []string) bool {
	isIdentity := hasBody && len(encodings) == 1 && encodings[0] == "identity"
	return method == MethodPost || method == MethodPut || method == MethodPatch || isIdentity && method != MethodGet && method != MethodHead
}

func (f framing) checkTrailer() error {
	for name := range f.trailer {
		if name = CanonicalHeaderKey(name); isFraming(name) || name == "Trailer" {
			return fmt.Errorf("invalid Trailer key %q", name)
		}
	}
	return nil
}

func (f framing) encodings() []string {
	if f.chunked {
		return []string{"chunked"}
	}
	return nil
}

// body returns the reader of such a message's body. It stores any trailer through the pointer.
func (f framing) body(source *bufio.Reader, trailer *Header) io.ReadCloser {
	switch {
	case f.chunked:
		return &body{source: &chunkReader{source: source, trailer: trailer}, left: unknownLength}
	case f.length == 0:
		return NoBody
	}
	return &body{source: source, left: f.length}
}

// A body reads one message's share of a connection.
type body struct {
	mutex   sync.Mutex
	source  io.Reader
	left    int64 // or unknownLength
	outcome error // once there is nothing more to read: io.EOF, or why not
	closed  bool

	// For the server: called before the first read, and after the last.
	onStart func()
	onEnd   func(outcome error)
}

func (b *body) Read(p []byte) (int, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.closed {
		return 0, ErrBodyReadAfterClose
	}
	return b.read(p)
}

func (b *body) read(p []byte) (n int, err error) {
	if b.outcome != nil {
		return 0, b.outcome
	}
	if b.onStart != nil {
		b.onStart()
		b.onStart = nil
	}
	if b.left == unknownLength {
		n, err = b.source.Read(p)
	} else {
		n, err = b.source.Read(p[:min(int64(len(p)), b.left)])
		if b.left -= int64(n); b.left == 0 {
			err = io.EOF
		} else if err == io.EOF {
			err = io.ErrUnexpectedEOF
		}
	}
	if b.outcome = err; err != nil && b.onEnd != nil {
		b.onEnd(err)
	}
	return n, err
}

// Close leaves the rest unread. The connection's owner decides what becomes of that.
func (b *body) Close() error {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.closed = true
	return nil
}

func (b *body) isFinished() bool {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.outcome == io.EOF
}

// drain skips up to limit bytes, and reports whether that reached the next message, or the end of input.
func (b *body) drain(limit int64) bool {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.outcome == nil && b.left <= limit {
		for scrap := make([]byte, 4096); b.outcome == nil && limit >= 0; {
			n, _ := b.read(scrap)
			limit -= int64(n)
		}
		b.closed = true
	}
	return b.outcome == io.EOF || b.outcome == io.ErrUnexpectedEOF
}

// appendTo writes the headers that announce f. A length of zero is written only if it is wanted.
func (f framing) appendTo(out []byte, wantZero bool) []byte {
	if f.chunked {
		out = appendField(out, "Transfer-Encoding", "chunked")
		if len(f.trailer) > 0 {
			var names []string
			for name := range f.trailer {
				names = append(names, CanonicalHeaderKey(name))
			}
			slices.Sort(names)
			out = appendField(out, "Trailer", strings.Join(names, ","))
		}
	} else if f.length > 0 || f.length == 0 && wantZero {
		out = appendField(out, "Content-Length", strconv.FormatInt(f.length, 10))
	}
	return out
}

// writeBody copies content in the framing f, and never sends more than was announced.
func (f framing) writeBody(w io.Writer, content io.Reader) error {
	if f.chunked {
		if _, err := io.Copy(chunkWriter{w}, content); err != nil {
			return err
		}
		_, err := w.Write(appendLastChunk(nil, f.trailer))
		return err
	}
	if f.length == unknownLength {
		if stream, ok := w.(streaming); ok {
			w = flushing{stream}
		}
		_, err := io.Copy(w, content)
		return err
	}
	sent, err := io.Copy(w, io.LimitReader(content, f.length))
	var excess int64
	if err == nil {
		excess, err = io.Copy(io.Discard, content)
	}
	if err == nil && sent+excess != f.length {
		err = fmt.Errorf("http: ContentLength=%d with Body length %d", f.length, sent+excess)
	}
	return err
}
