package http

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"runtime"
	"slices"
	"strings"
	"sync"
)

// A ServeMux passes each request to the handler of the most specific pattern that matches it.
type ServeMux struct {
	mutex    sync.RWMutex
	routes   []*route
	trees    map[treeKey]*node
	hasHosts bool
}

type route struct {
	*pattern
	handler Handler
	place   string // where it was registered
}

// A treeKey picks the patterns of one host and one method, either of which may be "".
type treeKey struct{ host, method string }

// A node holds the patterns that begin with the same segments.
type node struct {
	literals map[string]*node
	single   *node
	rest     *route
	end      *route // of the pattern that has no more segments
}

var DefaultServeMux = NewServeMux()

func NewServeMux() *ServeMux { return &ServeMux{} }

func Handle(pattern string, handler Handler) { DefaultServeMux.register(pattern, handler) }

func HandleFunc(pattern string, handler func(ResponseWriter, *Request)) {
	DefaultServeMux.register(pattern, HandlerFunc(handler))
}

// Handle panics if the pattern is malformed, or conflicts with another.
func (mux *ServeMux) Handle(pattern string, handler Handler) { mux.register(pattern, handler) }

func (mux *ServeMux) HandleFunc(pattern string, handler func(ResponseWriter, *Request)) {
	mux.register(pattern, HandlerFunc(handler))
}

func (mux *ServeMux) register(text string, handler Handler) {
	if text == "" {
		panic(errors.New("http: invalid pattern"))
	}
	if f, isFunc := handler.(HandlerFunc); handler == nil || isFunc && f == nil {
		panic(errors.New("http: nil handler"))
	}
	p, err := parsePattern(text)
	if err != nil {
		panic(fmt.Errorf("parsing %q: %w", text, err))
	}
	_, file, line, _ := runtime.Caller(2)
	added := &route{p, handler, fmt.Sprintf("%s:%d", file, line)}
	mux.mutex.Lock()
	defer mux.mutex.Unlock()
	for _, old := range mux.routes {
		if why := p.conflictWith(old.pattern); why != "" {
			panic(fmt.Errorf("pattern %q (registered at %s) conflicts with pattern %q (registered at %s):\n%s",
				text, added.place, old.text, old.place, why))
		}
	}
	mux.routes, mux.hasHosts = append(mux.routes, added), mux.hasHosts || p.host != ""
	child(&mux.trees, treeKey{p.host, p.method}).add(added)
}

// child returns the node under key, making it and the map if need be.
func child[K comparable](children *map[K]*node, key K) *node {
	if *children == nil {
		*children = map[K]*node{}
	}
	if (*children)[key] == nil {
		(*children)[key] = &node{}
	}
	return (*children)[key]
}

func (n *node) add(r *route) {
	for _, s := range r.segments {
		switch s.kind {
		case rest:
			n.rest = r
			return
		case literal:
			n = child(&n.literals, s.text)
		case single:
			if n.single == nil {
				n.single = &node{}
			}
			n = n.single
		}
	}
	n.end = r
}

// find takes what is left of an escaped path: nothing, or a slash and more. Since no two patterns
// conflict, the first match in order of narrowness is the most specific.
func (n *node) find(path string) *route {
	if n == nil {
		return nil
	}
	if path == "" {
		return n.end
	}
	part, _, _ := strings.Cut(path[1:], "/")
	path = path[1+len(part):]
	found := n.literals[decodeSegment(part)].find(path)
	if found == nil && part != "" {
		found = n.single.find(path)
	}
	if found == nil {
		found = n.rest
	}
	return found
}

func (mux *ServeMux) find(host, method, path string) *route {
	found := mux.trees[treeKey{host, method}].find(path)
	if found == nil && method == MethodHead {
		found = mux.trees[treeKey{host, MethodGet}].find(path)
	}
	if found == nil {
		found = mux.trees[treeKey{host, ""}].find(path)
	}
	if found == nil && host != "" {
		return mux.find("", method, path)
	}
	return found
}

// Handler returns a handler for any request: one that redirects or refuses, if no pattern matches.
func (mux *ServeMux) Handler(r *Request) (h Handler, pattern string) {
	h, matched, _ := mux.resolve(r)
	if matched == nil {
		return h, ""
	}
	return h, matched.text
}

func (mux *ServeMux) ServeHTTP(w ResponseWriter, r *Request) {
	if r.RequestURI == "*" {
		w.Header().Set("Connection", "close")
		w.WriteHeader(StatusBadRequest)
		return
	}
	h, matched, path := mux.resolve(r)
	if r.Pattern, r.pathValues = "", nil; matched != nil {
		r.Pattern, r.pathValues = matched.text, matched.bind(path)
	}
	h.ServeHTTP(w, r)
}

func (mux *ServeMux) resolve(r *Request) (h Handler, matched *route, path string) {
	mux.mutex.RLock()
	defer mux.mutex.RUnlock()
	host, asked := "", r.URL.EscapedPath()
	if mux.hasHosts {
		if host, _, _ = net.SplitHostPort(r.Host); host == "" {
			host = r.Host
		}
	}
	if path = asked; r.Method != MethodConnect {
		path = cleanPath(asked)
	}
	matched = mux.find(host, r.Method, path)
	if (matched == nil || !matched.isExactFor(path)) && !strings.HasSuffix(path, "/") && path != "" {
		if subtree := mux.find(host, r.Method, path+"/"); subtree != nil && subtree.isExactFor(path+"/") {
			matched, path = subtree, path+"/"
		}
	}
	switch {
	case path != asked:
		target := url.URL{Path: decodeSegment(path), RawPath: path, RawQuery: r.URL.RawQuery}
		return RedirectHandler(target.String(), StatusTemporaryRedirect), matched, path
	case matched != nil:
		return matched.handler, matched, path
	}
	return mux.refusal(host, path), nil, path
}

// refusal answers 405 if another method would have matched, and otherwise 404.
func (mux *ServeMux) refusal(host, path string) Handler {
	var allowed []string
	for key, tree := range mux.trees {
		matches := tree.find(path) != nil || !strings.HasSuffix(path, "/") && tree.find(path+"/") != nil
		if matches && key.method != "" && (key.host == "" || key.host == host) {
			if allowed = append(allowed, key.method); key.method == MethodGet {
				allowed = append(allowed, MethodHead)
			}
		}
	}
	if allowed == nil {
		return NotFoundHandler()
	}
	slices.Sort(allowed)
	list := strings.Join(slices.Compact(allowed), ", ")
	return HandlerFunc(func(w ResponseWriter, r *Request) {
		w.Header().Set("Allow", list)
		Error(w, StatusText(StatusMethodNotAllowed), StatusMethodNotAllowed)
	})
}
