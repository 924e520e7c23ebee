package http

import (
	"errors"
	"fmt"
	"internal/buildinfo"
	"internal/headers"
	"net/url"
	"slices"
	"strings"
	"unicode"
)

// A pattern is "[METHOD ][HOST]/[PATH]". It and a request's path are both read as the segments that
// follow each slash, so that a path which ends in a slash has a last segment that is empty.
type pattern struct {
	text         string
	method, host string
	segments     []segment
}

type segment struct {
	kind segmentKind
	text string // decoded, of a literal; the name, of a wildcard
}

// A segmentKind matches more than those before it.
type segmentKind int

const (
	literal segmentKind = iota // {$} is the empty one
	single                     // {name}: any one segment that is not empty
	rest                       // {name...} or a final slash: one segment or more
)

func parsePattern(text string) (*pattern, error) {
	if text == "" {
		return nil, errors.New("empty pattern")
	}
	if buildinfo.Godebug("httpmuxgo121") == "1" {
		return plainPattern(text), nil
	}
	p, where := &pattern{text: text}, text
	if blank := strings.IndexAny(text, " \t"); blank >= 0 {
		p.method, where = text[:blank], strings.TrimLeft(text[blank:], " \t")
	}
	offset := len(text) - len(where)
	fail := func(flaw string) error { return fmt.Errorf("at offset %d: %s", offset, flaw) }
	host, path, hasPath := strings.Cut(where, "/")
	switch p.host = host; {
	case p.method != "" && !headers.IsToken(p.method):
		return nil, fmt.Errorf("at offset 0: invalid method %q", p.method)
	case !hasPath:
		return nil, fail("host/path missing /")
	case strings.Contains(host, "{"):
		offset += strings.Index(host, "{")
		return nil, fail("host contains '{' (missing initial '/'?)")
	}
	offset += len(host)
	if p.method != "" && p.method != MethodConnect && cleanPath("/"+path) != "/"+path {
		return nil, fail("non-CONNECT pattern with unclean path can never match")
	}
	for more := true; more; {
		var part string
		part, path, more = strings.Cut(path, "/")
		offset++
		if flaw := p.addSegment(part, !more); flaw != "" {
			return nil, fail(flaw)
		}
		offset += len(part)
	}
	return p, nil
}

// plainPattern reads text as Go did before 1.22, and still does for an older module: without methods or wildcards.
func plainPattern(text string) *pattern {
	parts := strings.Split(text, "/")
	p := &pattern{text: text, host: parts[0]}
	for _, part := range parts[1:] {
		p.segments = append(p.segments, segment{literal, part})
	}
	if strings.HasSuffix(text, "/") {
		p.segments[len(p.segments)-1].kind = rest
	}
	return p
}

func (p *pattern) addSegment(part string, isLast bool) (flaw string) {
	name, opens := strings.CutPrefix(part, "{")
	name, closes := strings.CutSuffix(name, "}")
	name, isRest := strings.CutSuffix(name, "...")
	s := segment{single, name}
	switch {
	case part == "" && isLast:
		s = segment{rest, ""}
	case !strings.Contains(part, "{"):
		s = segment{literal, decodeSegment(part)}
	case !opens:
		return "bad wildcard segment (must start with '{')"
	case !closes:
		return "bad wildcard segment (must end with '}')"
	case part == "{$}" && !isLast:
		return "{$} not at end"
	case part == "{$}":
		s = segment{literal, ""}
	case isRest && !isLast:
		return "{...} wildcard not at end"
	case name == "":
		return "empty wildcard"
	case !isIdentifier(name):
		return fmt.Sprintf("bad wildcard name %q", name)
	case slices.Contains(p.segments, s):
		return fmt.Sprintf("duplicate wildcard name %q", name)
	case isRest:
		s.kind = rest
	}
	p.segments = append(p.segments, s)
	return ""
}

func isIdentifier(name string) bool {
	for i, r := range name {
		if r != '_' && !unicode.IsLetter(r) && (i == 0 || !unicode.IsDigit(r)) {
			return false
		}
	}
	return true
}

// decodeSegment leaves alone what is badly escaped.
func decodeSegment(s string) string {
	if decoded, err := url.PathUnescape(s); err == nil {
		return decoded
	}
	return s
}

// bind returns what the named wildcards take from an escaped path that p matches.
func (p *pattern) bind(path string) (values []pathValue) {
	path = strings.TrimPrefix(path, "/")
	for _, s := range p.segments {
		part := path
		if s.kind != rest {
			part, path, _ = strings.Cut(path, "/")
		}
		if s.kind != literal && s.text != "" {
			values = append(values, pathValue{s.text, decodeSegment(part)})
		}
	}
	return values
}

// isExactFor reports whether a path that p matches leaves nothing for a final wildcard.
func (p *pattern) isExactFor(path string) bool {
	return p.segments[len(p.segments)-1].kind != rest ||
		strings.HasSuffix(path, "/") && strings.Count(path, "/") == len(p.segments)
}

// An overlap tells two patterns apart by the requests that they match.
type overlap struct {
	disjoint   bool // none matches both
	firstWider bool // some match the first alone
	otherWider bool // some match the second alone
}

// conflictWith says why neither pattern would take precedence for some request, if that is so.
func (p *pattern) conflictWith(q *pattern) string {
	o := overlap{disjoint: p.host != q.host}
	if p.method != q.method {
		o.widen(coversMethod(p.method, q.method), coversMethod(q.method, p.method))
	}
	o.compareSegments(p.segments, q.segments)
	switch {
	case o.disjoint || o.firstWider != o.otherWider:
		return ""
	case o.firstWider:
		return p.text + " and " + q.text + " both match some requests.\nBut neither is more specific than the other."
	}
	return p.text + " matches the same requests as " + q.text
}

func coversMethod(wide, narrow string) bool {
	return wide == "" || wide == MethodGet && narrow == MethodHead
}

// widen notes a place where the patterns differ, and whether either covers the other there.
func (o *overlap) widen(first, other bool) {
	o.firstWider, o.otherWider = o.firstWider || first, o.otherWider || other
	o.disjoint = o.disjoint || !first && !other
}

func (o *overlap) compareSegments(ps, qs []segment) {
	for i := range min(len(ps), len(qs)) {
		p, q := ps[i], qs[i]
		if p.kind != q.kind || p.kind == literal && p.text != q.text {
			o.widen(p.covers(q), q.covers(p))
		}
		if p.kind == rest || q.kind == rest {
			return
		}
	}
	o.disjoint = o.disjoint || len(ps) != len(qs)
}

func (s segment) covers(other segment) bool {
	return s.kind == rest || s.kind == single && other.kind == literal && other.text != ""
}
