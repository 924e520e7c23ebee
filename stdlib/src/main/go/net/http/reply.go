package http

import (
	"bufio"
	"fmt"
	"internal/headers"
	"io"
	"net"
	"path"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"time"
)

// TrailerPrefix before a name in a reply's header sends it as a trailer that was not announced.
const TrailerPrefix = "Trailer:"

const (
	// maxHeld is the most body that is held back, to learn its length before the head is sent.
	maxHeld = 2048

	// maxDrain is the most unread body that is skipped for the sake of keeping a connection.
	maxDrain = 256 << 10
)

// A reply is the server's ResponseWriter. WriteHeader fixes the handler's part of the head, in
// conn.head. The server adds its own part, and commits to a framing, when the head must be sent.
type reply struct {
	conn    *conn
	request *Request
	body    *body // of the request, if it has one
	ctx     requestContext
	header  Header

	status     int   // zero before WriteHeader
	length     int64 // of the body, or unknownLength
	written    int64
	lacks      struct{ date, contentType, connection bool }
	trailers   []string // the names announced
	hasTrailer bool     // whether the head foretells one
	sized      bool     // whether the handler has had its say on Content-Length, if only to have none
	committed  bool
	chunked    bool
	unframed   bool // whether the handler wants the end of the connection to end the body
	saysClose  bool // whether the handler's Connection header does
	last       bool // whether the connection closes afterwards
	unread     bool // whether some of the request is left on the connection
	duplex     bool // whether the handler may read the request after beginning its reply
	finished   bool

	// The body may be read by another goroutine, which would send "100 Continue".
	invitation     sync.Mutex
	expects        bool // the client waits for that before it sends the body
	invited, tardy bool // it has been sent; it is too late to
}

func newReply(c *conn, r *Request) *reply {
	w := &reply{conn: c, request: r, header: Header{}, length: unknownLength, last: r.Close}
	w.ctx.conn, r.ctx = c, &w.ctx
	if w.body, _ = r.Body.(*body); w.body == nil {
		w.ctx.bodyRead = true
		return w
	}
	w.body.onEnd = w.ctx.noteBodyRead
	if w.expects = r.ProtoAtLeast(1, 1) && r.Header.has("Expect"); w.expects {
		w.body.onStart = w.invite
	}
	return w
}

func (w *reply) run(h Handler) {
	defer w.ctx.end()
	defer w.ctx.release()
	w.ctx.begin()
	h.ServeHTTP(w, w.request)
}

func (w *reply) invite() { w.sendInterim(StatusContinue, nil) }

// sendInterim has no header for the server's own invitation, which it sends only if that is still due.
func (w *reply) sendInterim(code int, header Header) {
	w.invitation.Lock()
	defer w.invitation.Unlock()
	if header == nil && (w.tardy || w.invited) {
		return
	}
	w.invited = w.invited || code == StatusContinue
	head := header.appendTo(appendStatusLine(nil, w.proto(), code, ""), isFraming)
	w.conn.writer.Write(append(head, "\r\n"...))
	w.conn.writer.Flush()
}

func (w *reply) proto() string {
	if w.request.ProtoAtLeast(1, 1) {
		return "HTTP/1.1"
	}
	return "HTTP/1.0"
}

func (w *reply) stopInviting() {
	if w.expects {
		w.invitation.Lock()
		w.tardy = true
		w.invitation.Unlock()
	}
}

func (w *reply) Header() Header { return w.header }

func checkStatus(code int) {
	if code < 100 || code > 999 {
		panic(fmt.Sprintf("invalid WriteHeader code %v", code))
	}
}

func (w *reply) WriteHeader(code int) {
	switch {
	case w.conn.isHijacked():
		w.complain("response.WriteHeader on hijacked connection")
	case w.status != 0 || w.finished:
		w.complain("superfluous response.WriteHeader call")
	case code >= StatusContinue && code < StatusOK && code != StatusSwitchingProtocols:
		w.sendInterim(code, w.header)
	default:
		checkStatus(code)
		w.stopInviting()
		w.fixHeader(code)
	}
}

// complain logs a misuse, with the nearest caller outside this package.
func (w *reply) complain(misuse string) {
	for depth := 2; ; depth++ {
		pc, file, line, known := runtime.Caller(depth)
		if name := runtime.FuncForPC(pc).Name(); !known || !strings.HasPrefix(name, "net/http.") {
			w.conn.server.logf("http: %s from %s (%s:%d)", misuse, name, path.Base(file), line)
			return
		}
	}
}

func (w *reply) fixHeader(code int) {
	h := w.header
	w.status, w.sized = code, h.has("Content-Length")
	if text := h.first("Content-Length"); text != "" {
		if length, err := strconv.ParseInt(text, 10, 64); err == nil && length >= 0 {
			w.length = length
		} else {
			w.conn.server.logf("http: invalid Content-Length of %q", text)
			w.sized = false
		}
	}
	encoding := h.first("Transfer-Encoding")
	w.unframed = encoding == "identity"
	if w.chunked = encoding != "" && !w.unframed; w.chunked && w.length != unknownLength {
		w.conn.server.logf("http: WriteHeader called with both Transfer-Encoding of %q and a Content-Length of %d", encoding, w.length)
	}
	w.trailers = h.items("Trailer")
	w.hasTrailer = len(h["Trailer"]) > 0
	for name := range h {
		w.hasTrailer = w.hasTrailer || strings.HasPrefix(name, TrailerPrefix)
	}
	w.saysClose = h.lists("Connection", "close")
	w.last = w.last || w.saysClose
	w.lacks.connection = !h.has("Connection")
	w.lacks.date = !h.has("Date")
	w.lacks.contentType = !h.has("Content-Type") && h.first("Content-Encoding") == "" && encoding == ""
	keepsLength := w.length != unknownLength && !w.chunked && statusAllowsBody(code)
	// Another encoding is the handler's own work, inside the chunks.
	keepsEncoding := w.chunked && encoding != "chunked" && w.mayChunk()
	w.conn.head = h.appendTo(appendStatusLine(w.conn.head[:0], w.proto(), code, ""), func(name string) bool {
		switch name {
		case "Content-Length":
			return !keepsLength || len(h[name]) > 1
		case "Content-Type":
			return code == StatusNotModified
		}
		return name == "Transfer-Encoding" && !keepsEncoding
	})
	if len(h["Content-Length"]) > 1 && keepsLength {
		w.conn.head = framing{length: w.length}.appendTo(w.conn.head, true)
	}
	w.conn.held = w.conn.held[:0]
}

func (w *reply) mayChunk() bool {
	return statusAllowsBody(w.status) && w.request.Method != MethodHead && w.request.ProtoAtLeast(1, 1)
}

// refuseRestOfBody is for a request that has turned out too large.
func (w *reply) refuseRestOfBody() { w.last, w.unread = true, true }

// WriteString goes through what is held, as Go's does, and so makes chunks of that size.
func (w *reply) WriteString(s string) (int, error) {
	if err := w.admit(len(s)); err != nil || s == "" {
		return 0, err
	}
	c := w.conn
	for rest := s; ; {
		room := min(maxHeld-len(c.held), len(rest))
		if c.held, rest = append(c.held, rest[:room]...), rest[room:]; rest == "" {
			return len(s), nil
		}
		if err := w.release(); err != nil {
			return len(s) - len(rest), err
		}
	}
}

// ReadFrom sends the head once it has enough to guess a content type from, since r may be slow.
func (w *reply) ReadFrom(r io.Reader) (n int64, err error) {
	hidden := struct{ io.Writer }{w} // from io.Copy, which would call this again
	if _, streams := w.conn.socket.(io.ReaderFrom); !streams {
		return io.Copy(hidden, r)
	}
	if !w.committed {
		if n, err = io.Copy(hidden, io.LimitReader(r, sniffLength)); err != nil || n < sniffLength {
			return n, err
		}
	}
	w.Flush()
	rest, err := io.Copy(hidden, r)
	return n + rest, err
}

// admit counts in a write, or says why it may not be made.
func (w *reply) admit(size int) error {
	if err := w.begin(); err != nil || size == 0 {
		return err
	}
	if !statusAllowsBody(w.status) {
		return ErrBodyNotAllowed
	}
	if w.written += int64(size); w.length != unknownLength && w.written > w.length {
		return ErrContentLength
	}
	return nil
}

func (w *reply) Write(p []byte) (int, error) {
	if err := w.admit(len(p)); err != nil || len(p) == 0 {
		return 0, err
	}
	c := w.conn
	if len(c.held)+len(p) <= maxHeld {
		c.held = append(c.held, p...)
		return len(p), nil
	}
	// What is held goes first, topped up so that there is enough to guess a content type from.
	room := maxHeld - len(c.held)
	if len(c.held) == 0 {
		room = 0
	}
	c.held = append(c.held, p[:room]...)
	if err := w.release(); err != nil {
		return 0, err
	}
	if rest := p[room:]; len(rest) <= maxHeld {
		c.held = append(c.held, rest...)
	} else if err := w.send(rest); err != nil {
		return 0, err
	}
	return len(p), nil
}

// begin comes before each use of the body, and says why it may not be used, if it may not.
func (w *reply) begin() error {
	if w.conn.isHijacked() {
		return ErrHijacked
	}
	if w.finished { // The buffers are another request's by now.
		return io.ErrClosedPipe
	}
	if w.status == 0 {
		w.WriteHeader(StatusOK)
	}
	return nil
}

// release sends what is held, if anything.
func (w *reply) release() error {
	held := w.conn.held
	if w.conn.held = held[:0]; len(held) == 0 {
		return nil
	}
	return w.send(held)
}

func (w *reply) send(p []byte) (err error) {
	w.commit(p)
	switch {
	case w.request.Method == MethodHead:
	case w.chunked:
		_, err = chunkWriter{w.conn.writer}.Write(p)
	default:
		_, err = w.conn.writer.Write(p)
	}
	return w.noteFailure(err)
}

// noteFailure ends the request's context if a write has failed, for a handler that streams until then.
func (w *reply) noteFailure(err error) error {
	if err != nil {
		w.ctx.end()
	}
	return err
}

// commit sends the head, once. If the handler has returned, start is the whole body.
func (w *reply) commit(start []byte) {
	if w.committed {
		return
	}
	w.committed = true
	c, hasBody := w.conn, statusAllowsBody(w.status)
	isHead, isHTTP11 := w.request.Method == MethodHead, w.request.ProtoAtLeast(1, 1)
	head := c.head
	if w.lacks.date {
		head = appendField(head, "Date", c.today())
	}
	isWhole := w.finished && !w.chunked && !w.unframed && !w.sized && !w.hasTrailer && (!isHead || len(start) > 0)
	if w.length == unknownLength && hasBody && isWhole {
		w.length = int64(len(start))
		head = framing{length: w.length}.appendTo(head, true)
	}
	if w.lacks.contentType && len(start) > 0 {
		head = appendField(head, "Content-Type", DetectContentType(start))
	}
	isOpenEnded := (w.length == unknownLength || w.chunked) && hasBody && !isHead
	w.chunked = isOpenEnded && isHTTP11 && !w.unframed
	// A client that waited to be invited may never send the rest.
	w.last = w.last || w.expects && !w.body.isFinished()
	// Many clients read nothing until they have sent everything.
	w.last = w.last || isOpenEnded && !w.chunked || !c.server.keepsAlive() || !w.duplex && !w.drainBody()
	switch {
	case w.status == StatusSwitchingProtocols && w.header.asksUpgrade() || w.saysClose:
	case w.last:
		if head = withoutField(head, "Connection"); isHTTP11 {
			head = appendField(head, "Connection", "close")
		}
	case !isHTTP11 && w.lacks.connection:
		head = appendField(head, "Connection", "keep-alive")
	}
	if w.chunked {
		head = appendField(head, "Transfer-Encoding", "chunked")
	}
	c.head = append(head, "\r\n"...)
	c.writer.Write(c.head)
}

// drainBody reports whether the connection has reached the end of the request.
func (w *reply) drainBody() bool {
	w.unread = w.unread || w.body != nil && (w.expects && !w.invited && !w.body.isFinished() || !w.body.drain(maxDrain))
	return !w.unread
}

// trailer is nil if there is none.
func (w *reply) trailer() (trailer Header) {
	add := func(name string, values []string) {
		if trailer == nil {
			trailer = Header{}
		}
		trailer[CanonicalHeaderKey(name)] = values
	}
	for _, name := range w.trailers {
		if headers.MayTrail(name) {
			add(name, w.header.Values(name))
		}
	}
	for key, values := range w.header {
		if name, isTrailer := strings.CutPrefix(key, TrailerPrefix); isTrailer {
			add(name, values)
		}
	}
	return trailer
}

func (w *reply) Flush() { w.FlushError() }

func (w *reply) FlushError() error {
	if err := w.begin(); err != nil {
		return err
	}
	w.release()
	w.commit(nil)
	return w.noteFailure(w.conn.writer.Flush())
}

// finish follows the handler, and reports whether the connection can serve another request.
func (w *reply) finish() bool {
	w.begin()
	w.finished = true
	w.release()
	w.commit(nil)
	if w.chunked {
		w.conn.writer.Write(appendLastChunk(nil, w.trailer()))
	}
	err := w.conn.writer.Flush()
	if form := w.request.MultipartForm; form != nil {
		form.RemoveAll()
	}
	if !w.drainBody() {
		w.conn.linger()
		return false
	}
	isShort := w.length != unknownLength && w.written != w.length && w.request.Method != MethodHead && statusAllowsBody(w.status)
	return err == nil && !w.last && !isShort
}

func (w *reply) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	if w.conn.isHijacked() || w.finished {
		return nil, nil, ErrHijacked
	}
	w.stopInviting()
	if w.status != 0 {
		w.Flush()
	}
	w.ctx.release()
	socket, buffers := w.conn.hijack()
	return socket, buffers, nil
}

func (w *reply) SetReadDeadline(deadline time.Time) error  { return w.conn.limitRead(deadline) }
func (w *reply) SetWriteDeadline(deadline time.Time) error { return w.conn.limitWrite(deadline) }

func (w *reply) EnableFullDuplex() error {
	w.duplex = true
	return nil
}
