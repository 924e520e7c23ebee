package http

import (
	"internal/headers"
	"strings"
	"time"
)

func isKnown(modtime time.Time) bool { return !modtime.IsZero() && !modtime.Equal(time.Unix(0, 0)) }

func (r *Request) onlyReads() bool { return r.Method == MethodGet || r.Method == MethodHead }

// meetsPreconditions sets Last-Modified. If it returns false, it has answered the request (RFC 9110, section 13).
func meetsPreconditions(w ResponseWriter, r *Request, modtime time.Time) bool {
	setLastModified(w, modtime)
	tag := w.Header().first("Etag")
	failed, _ := r.changedSince("If-Unmodified-Since", modtime)
	if wanted := r.Header.first("If-Match"); wanted != "" {
		failed = !listsTag(wanted, func(t string) bool { return t == tag && t[0] == '"' })
	}
	unchanged := r.hasCopyAsNewAs(modtime)
	if cached := r.Header.first("If-None-Match"); cached != "" {
		unchanged = listsTag(cached, func(t string) bool { return strings.TrimPrefix(t, "W/") == strings.TrimPrefix(tag, "W/") })
	}
	if failed || unchanged && !r.onlyReads() {
		w.WriteHeader(StatusPreconditionFailed)
	} else if unchanged {
		answerNotModified(w)
	}
	return !failed && !unchanged
}

func setLastModified(w ResponseWriter, modtime time.Time) {
	if isKnown(modtime) {
		w.Header().Set("Last-Modified", modtime.UTC().Format(TimeFormat))
	}
}

func answerNotModified(w ResponseWriter) {
	h := w.Header()
	for _, name := range [...]string{"Content-Type", "Content-Length", "Content-Encoding"} {
		delete(h, name)
	}
	if h.first("Etag") != "" {
		delete(h, "Last-Modified")
	}
	w.WriteHeader(StatusNotModified)
}

// changedSince compares modtime with the time in a header, if both are known.
func (r *Request) changedSince(name string, modtime time.Time) (changed, known bool) {
	if text := r.Header.first(name); text != "" && isKnown(modtime) {
		limit, err := ParseTime(text)
		return err == nil && modtime.Unix() > limit.Unix(), err == nil
	}
	return false, false
}

func (r *Request) hasCopyAsNewAs(modtime time.Time) bool {
	changed, known := r.changedSince("If-Modified-Since", modtime)
	return known && !changed && r.onlyReads()
}

// listsTag reports whether a list has "*" or a tag that fits, before anything malformed.
func listsTag(list string, fits func(tag string) bool) bool {
	for {
		list = strings.TrimLeft(list, ", \t")
		tag := leadingTag(list)
		if tag == "" {
			return strings.HasPrefix(list, "*")
		} else if fits(tag) {
			return true
		}
		list = list[len(tag):]
	}
}

// leadingTag gives the "tag" or W/"tag" that starts s, in which commas may stand, or else "".
func leadingTag(s string) string {
	quoted, opens := strings.CutPrefix(strings.TrimPrefix(s, "W/"), `"`)
	inside, rest, closes := strings.Cut(quoted, `"`)
	if !opens || !closes || !headers.IsValue(inside) || strings.ContainsAny(inside, " \t") {
		return ""
	}
	return s[:len(s)-len(rest)]
}

// allowsRange reports whether an If-Range header, if there is one, describes the content as it is.
func (r *Request) allowsRange(tag string, modtime time.Time) bool {
	condition := r.Header.first("If-Range")
	if condition == "" || !r.onlyReads() {
		return true
	}
	if wanted := leadingTag(headers.Trim(condition)); wanted != "" {
		return wanted == tag && tag[0] == '"'
	}
	when, err := ParseTime(condition)
	return err == nil && !modtime.IsZero() && when.Unix() == modtime.Unix()
}
