// Package url reads, writes and resolves URLs, by RFC 3986.
package url

import (
	"path"
	"strings"
)

// A URL is scheme://user@host/path?query#fragment, or scheme:opaque?query#fragment.
type URL struct {
	Scheme      string
	Opaque      string
	User        *Userinfo
	Host        string // with the port, if any
	Path        string // decoded
	Fragment    string // decoded
	RawQuery    string
	RawPath     string // the spelling of Path, where that is not the usual one
	RawFragment string // likewise
	ForceQuery  bool   // writes the question mark of an empty query
	OmitHost    bool   // leaves out the two slashes of an empty host
}

func (u *URL) EscapedFragment() string { return fragmentPart.spell(u.Fragment, u.RawFragment) }
func (u *URL) IsAbs() bool             { return u.Scheme != "" }

func (u *URL) EscapedPath() string {
	if u.Path == "*" && u.RawPath == "" {
		return u.Path
	}
	return pathPart.spell(u.Path, u.RawPath)
}

// Query drops the pairs that are malformed.
func (u *URL) Query() Values {
	values, _ := ParseQuery(u.RawQuery)
	return values
}

// Hostname is Host without a port or brackets.
func (u *URL) Hostname() string {
	name := u.Host[:u.portColon()]
	if strings.HasPrefix(name, "[") && strings.HasSuffix(name, "]") {
		return name[1 : len(name)-1]
	}
	return name
}

func (u *URL) Port() string { return strings.TrimPrefix(u.Host[u.portColon():], ":") }

func (u *URL) portColon() int {
	if colon := strings.LastIndexByte(u.Host, ':'); colon >= 0 && isPortSuffix(u.Host[colon:]) {
		return colon
	}
	return len(u.Host)
}

func (u *URL) String() string {
	text := ""
	if u.Scheme != "" {
		text = u.Scheme + ":"
	}
	if u.Opaque != "" {
		text += u.Opaque
	} else {
		text += u.hierarchy()
	}
	text += u.querySuffix()
	if u.Fragment != "" {
		text += "#" + u.EscapedFragment()
	}
	return text
}

// hierarchy is the authority and the path, written so that neither can be taken for something else.
func (u *URL) hierarchy() string {
	path := u.EscapedPath()
	if u.Host == "" && u.User == nil {
		switch {
		case u.Scheme != "" && !u.OmitHost && path != "":
			return "//" + path
		case u.Scheme == "" && looksLikeScheme(path):
			return "./" + path
		}
		return path
	}
	authority := "//"
	if u.User != nil {
		authority += u.User.String() + "@"
	}
	if u.Host != "" && path != "" && path[0] != '/' {
		path = "/" + path
	}
	return authority + hostPart.escape(u.Host) + path
}

func (u *URL) querySuffix() string {
	if u.RawQuery == "" && !u.ForceQuery {
		return ""
	}
	return "?" + u.RawQuery
}

// Redacted is String with any password hidden.
func (u *URL) Redacted() string {
	if u == nil {
		return ""
	}
	shown := *u
	if _, has := u.User.Password(); has {
		shown.User = UserPassword(u.User.name, "xxxxx")
	}
	return shown.String()
}

// RequestURI is the path and query, as the first line of an HTTP request has them.
func (u *URL) RequestURI() string {
	switch {
	case strings.HasPrefix(u.Opaque, "//"):
		return u.Scheme + ":" + u.Opaque + u.querySuffix()
	case u.Opaque != "":
		return u.Opaque + u.querySuffix()
	case u.Path == "":
		return "/" + u.querySuffix()
	}
	return u.EscapedPath() + u.querySuffix()
}

// Parse reads ref as a link found at u.
func (u *URL) Parse(ref string) (*URL, error) {
	link, err := Parse(ref)
	if err != nil {
		return nil, err
	}
	return u.ResolveReference(link), nil
}

// ResolveReference returns where ref leads from u (RFC 3986, section 5.2).
func (u *URL) ResolveReference(ref *URL) *URL {
	target := *ref
	if ref.Scheme == "" {
		target.Scheme = u.Scheme
	}
	path := ref.EscapedPath()
	switch {
	case ref.Scheme != "" || ref.Host != "" || ref.User != nil:
	case ref.Opaque != "":
		path = ""
	case path == "":
		target.User, target.Host, target.Opaque, path = u.User, u.Host, u.Opaque, u.EscapedPath()
		if ref.querySuffix() == "" {
			target.RawQuery = u.RawQuery
			if ref.Fragment == "" {
				target.Fragment, target.RawFragment = u.Fragment, u.RawFragment
			}
		}
	default:
		target.User, target.Host = u.User, u.Host
		if base := u.EscapedPath(); path[0] != '/' {
			path = base[:strings.LastIndexByte(base, '/')+1] + path
		}
	}
	target.setPath(withoutDots(path))
	return &target
}

// withoutDots applies the segments "." and "..". Unlike path.Clean it keeps empty ones.
func withoutDots(path string) string {
	if path == "" {
		return ""
	}
	segments := strings.Split(strings.TrimPrefix(path, "/"), "/")
	var kept []string
	for i, segment := range segments {
		if segment == ".." {
			kept = kept[:max(len(kept)-1, 0)]
		}
		if segment == "" && len(kept) == 0 && i > 0 && segments[i-1] == ".." {
			continue // Climbing to the root does not make a path that begins like a host.
		}
		if segment != "." && segment != ".." {
			kept = append(kept, segment)
		} else if i == len(segments)-1 {
			kept = append(kept, "")
		}
	}
	return "/" + strings.Join(kept, "/")
}

// JoinPath returns u with more elements in its path, which is cleaned but keeps a final slash.
func (u *URL) JoinPath(elem ...string) *URL {
	joined, _ := u.joinPath(elem)
	return joined
}

func (u *URL) joinPath(elem []string) (*URL, error) {
	parts := append([]string{u.EscapedPath()}, elem...)
	spelt := path.Join("/", strings.Join(parts, "/"))
	if !strings.HasPrefix(parts[0], "/") {
		spelt = spelt[1:]
	}
	if last := parts[len(parts)-1]; (strings.HasSuffix(last, "/") || len(elem) == 0 && last == "") && !strings.HasSuffix(spelt, "/") {
		spelt += "/"
	}
	joined := *u
	if err := joined.setPath(spelt); err != nil {
		joined = *u
		return &joined, err
	}
	return &joined, nil
}

func JoinPath(base string, elem ...string) (result string, err error) {
	u, err := Parse(base)
	if err == nil {
		u, err = u.joinPath(elem)
	}
	if err != nil {
		return "", err
	}
	return u.String(), nil
}

func (u *URL) AppendBinary(b []byte) ([]byte, error)   { return append(b, u.String()...), nil }
func (u *URL) MarshalBinary() (text []byte, err error) { return u.AppendBinary(nil) }

func (u *URL) UnmarshalBinary(text []byte) error {
	parsed, err := Parse(string(text))
	if err == nil {
		*u = *parsed
	}
	return err
}

// Userinfo is a user's name, and perhaps a password. Its methods accept nil.
type Userinfo struct {
	name, password string
	hasPassword    bool
}

func User(username string) *Userinfo                   { return &Userinfo{name: username} }
func UserPassword(username, password string) *Userinfo { return &Userinfo{username, password, true} }

func (u *Userinfo) Username() string {
	if u == nil {
		return ""
	}
	return u.name
}

func (u *Userinfo) Password() (string, bool) {
	if u == nil {
		return "", false
	}
	return u.password, u.hasPassword
}

func (u *Userinfo) String() string {
	if password, has := u.Password(); has {
		return userPart.escape(u.name) + ":" + userPart.escape(password)
	}
	return userPart.escape(u.Username())
}
