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
	"slices"
	"strconv"
	"strings"
	"time"
)

// ServeContent sends content, honouring ranges and conditions (RFC 9110, sections 13 and 14).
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
	if isCurrent(req.Header.first("If-Range"), h.first("Etag"), modtime) {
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
		serveSpans(w, content, spans, size)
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

func isKnown(modtime time.Time) bool { return !modtime.IsZero() && modtime.Unix() != 0 }

// meetsPreconditions sets Last-Modified. If it returns false, it has answered the request.
func meetsPreconditions(w ResponseWriter, r *Request, modtime time.Time) bool {
	h := w.Header()
	if isKnown(modtime) {
		h.Set("Last-Modified", modtime.UTC().Format(TimeFormat))
	}
	// changedSince is whether a header has a time to compare with, and how that turns out.
	changedSince := func(name string) (changed, known bool) {
		limit, err := ParseTime(r.Header.first(name))
		return modtime.Unix() > limit.Unix(), err == nil && isKnown(modtime)
	}
	tag, isRead := h.first("Etag"), r.Method == MethodGet || r.Method == MethodHead
	failed, unchanged := false, false
	if wanted := r.Header.items("If-Match"); wanted != nil {
		failed = !slices.ContainsFunc(wanted, func(t string) bool { return t == "*" || t == tag && t[0] == '"' })
	} else if changed, known := changedSince("If-Unmodified-Since"); known {
		failed = changed
	}
	if cached := r.Header.items("If-None-Match"); cached != nil {
		unchanged = slices.ContainsFunc(cached, func(t string) bool {
			return t == "*" || strings.TrimPrefix(t, "W/") == strings.TrimPrefix(tag, "W/")
		})
	} else if changed, known := changedSince("If-Modified-Since"); known {
		unchanged = !changed && isRead
	}
	if failed || unchanged && !isRead {
		w.WriteHeader(StatusPreconditionFailed)
	} else if unchanged {
		for _, name := range [...]string{"Content-Type", "Content-Length", "Content-Encoding"} {
			delete(h, name)
		}
		if tag != "" {
			delete(h, "Last-Modified")
		}
		w.WriteHeader(StatusNotModified)
	}
	return !failed && !unchanged
}

// isCurrent reports whether an If-Range header, if there is one, describes the content as it is.
func isCurrent(condition, tag string, modtime time.Time) bool {
	if when, err := ParseTime(condition); err == nil {
		return when.Unix() == modtime.Unix()
	}
	return condition == "" || condition == tag && tag[0] == '"'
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
	items, total := Header{"": {list}}.items(""), int64(0)
	for _, item := range items {
		s, ok := parseRange(item, size)
		if !ok {
			return nil, errBadRange
		}
		if s.length > 0 {
			spans, total = append(spans, s), total+s.length
		}
	}
	if spans == nil && items != nil && size > 0 {
		return nil, errNoOverlap
	}
	if total > size {
		return nil, nil
	}
	return spans, nil
}

// parseRange reads "first-last", "first-" or "-count". The length is positive if there is overlap.
func parseRange(item string, size int64) (s span, ok bool) {
	from, to, hasDash := strings.Cut(item, "-")
	from, to = headers.Trim(from), headers.Trim(to)
	first, firstErr := strconv.ParseUint(from, 10, 62)
	last, lastErr := strconv.ParseUint(to, 10, 62)
	switch {
	case from == "":
		count := min(int64(last), size)
		return span{size - count, count}, lastErr == nil
	case to == "":
		return span{int64(first), size - int64(first)}, firstErr == nil && hasDash
	}
	return span{int64(first), min(int64(last)+1, size) - int64(first)}, firstErr == nil && lastErr == nil && first <= last
}

func serveSpans(w ResponseWriter, content io.ReadSeeker, spans []span, size int64) {
	parts, kind := multipart.NewWriter(w), w.Header().first("Content-Type")
	w.Header().Set("Content-Type", "multipart/byteranges; boundary="+parts.Boundary())
	w.WriteHeader(StatusPartialContent)
	for _, s := range spans {
		part, err := parts.CreatePart(textproto.MIMEHeader{"Content-Range": {s.within(size)}, "Content-Type": {kind}})
		if err != nil || s.copy(part, content) != nil {
			return
		}
	}
	parts.Close()
}
