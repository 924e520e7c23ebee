package http

import (
	"errors"
	"fmt"
	"internal/headers"
	"io"
	"mime"
	"mime/multipart"
	"net/textproto"
	"path"
	"strconv"
	"strings"
	"time"
)

// ServeContent sends content, honouring conditions and ranges (RFC 9110, section 14).
// Unless the header has a type, that comes from name's extension or else from the content.
func ServeContent(w ResponseWriter, req *Request, name string, modtime time.Time, content io.ReadSeeker) {
	if !meetsPreconditions(w, req, modtime) {
		return
	}
	h := w.Header()
	if !h.has("Content-Type") {
		h.Set("Content-Type", typeOf(name, content))
	}
	size, err := content.Seek(0, io.SeekEnd)
	if err != nil {
		failFile(w, "seeker can't seek", StatusInternalServerError)
		return
	}
	var spans []span
	if req.allowsRange(h.first("Etag"), modtime) {
		spans, err = parseRanges(req.Header.first("Range"), size)
	}
	if err != nil {
		if err == errNoOverlap {
			h.Set("Content-Range", fmt.Sprintf("bytes */%d", size))
		}
		failFile(w, err.Error(), StatusRequestedRangeNotSatisfiable)
		return
	}
	h.Set("Accept-Ranges", "bytes")
	if len(spans) > 1 {
		serveSpans(w, req, content, spans, size)
		return
	}
	code, wanted := StatusOK, span{0, size}
	if len(spans) == 1 {
		code, wanted = StatusPartialContent, spans[0]
		h.Set("Content-Range", wanted.within(size))
	}
	if code != StatusOK || h.first("Content-Encoding") == "" { // A wrapper may be about to compress.
		h.Set("Content-Length", strconv.FormatInt(wanted.length, 10))
	}
	if w.WriteHeader(code); req.Method != MethodHead {
		wanted.copy(w, content)
	}
}

func typeOf(name string, content io.Reader) string {
	if kind := mime.TypeByExtension(path.Ext(name)); kind != "" {
		return kind
	}
	start, _ := io.ReadAll(io.LimitReader(content, sniffLength))
	return DetectContentType(start)
}

type span struct{ start, length int64 }

func (s span) within(size int64) string {
	return fmt.Sprintf("bytes %d-%d/%d", s.start, s.start+s.length-1, size)
}

func (s span) copy(to io.Writer, from io.ReadSeeker) error {
	_, err := from.Seek(s.start, io.SeekStart)
	if err == nil {
		_, err = io.CopyN(to, from, s.length)
	}
	return err
}

var (
	errBadRange  = errors.New("invalid range")
	errNoOverlap = errors.New("invalid range: failed to overlap")
)

// parseRanges returns none for the whole content, as it does if the spans come to more than that.
func parseRanges(header string, size int64) (spans []span, err error) {
	list, ok := strings.CutPrefix(header, "bytes=")
	if !ok && header != "" {
		return nil, errBadRange
	}
	total, missed := int64(0), false
	for _, item := range (Header{"": {list}}).items("") {
		s, ok := parseRange(item, size)
		if !ok {
			return nil, errBadRange
		}
		if s.start > size {
			missed = true
		} else {
			spans, total = append(spans, s), total+s.length
		}
	}
	if spans == nil && missed && size > 0 {
		return nil, errNoOverlap
	}
	if total > size {
		return nil, nil
	}
	return spans, nil
}

// parseRange reads "first-last", "first-" or "-count". A span that misses the content starts beyond its end.
func parseRange(item string, size int64) (s span, ok bool) {
	from, to, hasDash := strings.Cut(item, "-")
	from, to = headers.Trim(from), headers.Trim(to)
	first, firstErr := strconv.ParseInt(from, 10, 64)
	last, lastErr := strconv.ParseInt(to, 10, 64)
	switch {
	case from == "":
		count := min(last, size)
		return span{size - count, count}, lastErr == nil && to[0] != '-'
	case firstErr != nil || !hasDash:
		return s, false
	case first >= size:
		return span{start: size + 1}, true
	case to == "":
		return span{first, size - first}, true
	}
	return span{first, min(last, size-1) + 1 - first}, lastErr == nil && first <= last
}

func serveSpans(w ResponseWriter, req *Request, content io.ReadSeeker, spans []span, size int64) {
	h := w.Header()
	kind := h.first("Content-Type")
	// A rehearsal without the content gives the length.
	var frame strings.Builder
	rehearsal, length := multipart.NewWriter(&frame), int64(0)
	for _, s := range spans {
		s.beginPart(rehearsal, kind, size)
		length += s.length
	}
	rehearsal.Close()
	h.Set("Content-Type", "multipart/byteranges; boundary="+rehearsal.Boundary())
	h.Set("Content-Length", strconv.FormatInt(length+int64(frame.Len()), 10))
	if w.WriteHeader(StatusPartialContent); req.Method == MethodHead {
		return
	}
	parts := multipart.NewWriter(w)
	parts.SetBoundary(rehearsal.Boundary())
	for _, s := range spans {
		if part, err := s.beginPart(parts, kind, size); err != nil || s.copy(part, content) != nil {
			return
		}
	}
	parts.Close()
}

func (s span) beginPart(parts *multipart.Writer, kind string, size int64) (io.Writer, error) {
	return parts.CreatePart(textproto.MIMEHeader{"Content-Range": {s.within(size)}, "Content-Type": {kind}})
}
