package url

import (
	"errors"
	"internal/buildinfo"
	"internal/iptext"
	"internal/oserror"
	"strconv"
	"strings"
)

// An Error says which operation failed on which URL.
type Error struct {
	Op  string
	URL string
	Err error
}

func (e *Error) Error() string   { return e.Op + " " + strconv.Quote(e.URL) + ": " + e.Err.Error() }
func (e *Error) Unwrap() error   { return e.Err }
func (e *Error) Timeout() bool   { return oserror.IsTimeout(e.Err) }
func (e *Error) Temporary() bool { return oserror.IsTemporary(e.Err) }

// Parse reads a URL, which may be relative.
func Parse(rawURL string) (*URL, error) {
	text, fragment, _ := strings.Cut(rawURL, "#")
	u := &URL{}
	err := u.parse(text, false)
	if err != nil {
		return nil, &Error{"parse", text, err}
	}
	if u.Fragment, u.RawFragment, err = fragmentPart.decode(fragment); err != nil {
		return nil, &Error{"parse", rawURL, err}
	}
	return u, nil
}

// ParseRequestURI reads the target of an HTTP request: an absolute URL or path, with no fragment.
func ParseRequestURI(rawURL string) (*URL, error) {
	u := &URL{}
	if err := u.parse(rawURL, true); err != nil {
		return nil, &Error{"parse", rawURL, err}
	}
	return u, nil
}

func (u *URL) parse(text string, isTarget bool) (err error) {
	for i := range len(text) {
		if text[i] < ' ' || text[i] == 0x7f {
			return errors.New("net/url: invalid control character in URL")
		}
	}
	switch {
	case text == "" && isTarget:
		return errors.New("empty url")
	case text == "*":
		u.Path = text
		return nil
	case strings.HasPrefix(text, ":"):
		return errors.New("missing protocol scheme")
	}
	u.Scheme, text = cutScheme(text)
	text, u.RawQuery, u.ForceQuery = strings.Cut(text, "?")
	u.ForceQuery = u.ForceQuery && u.RawQuery == ""
	switch {
	case strings.HasPrefix(text, "//") && (u.Scheme != "" || !isTarget && !strings.HasPrefix(text, "///")):
		authority, _, _ := strings.Cut(text[2:], "/")
		if err := u.parseAuthority(authority); err != nil {
			return err
		}
		text = text[2+len(authority):]
	case strings.HasPrefix(text, "/"):
		u.OmitHost = u.Scheme != ""
	case u.Scheme != "":
		u.Opaque = text
		return nil
	case isTarget:
		return errors.New("invalid URI for request")
	case looksLikeScheme(text):
		return errors.New("first path segment in URL cannot contain colon")
	}
	return u.setPath(text)
}

func (u *URL) setPath(spelt string) (err error) {
	u.Path, u.RawPath, err = pathPart.decode(spelt)
	return err
}

// looksLikeScheme reports whether a path has a colon in its first segment.
func looksLikeScheme(path string) bool {
	first, _, _ := strings.Cut(path, "/")
	return strings.Contains(first, ":")
}

func cutScheme(text string) (scheme, rest string) {
	for i := range len(text) {
		switch c := text[i]; {
		case c == ':':
			return strings.ToLower(text[:i]), text[i+1:]
		case !isLetter(c) && (i == 0 || !isDigit(c) && c != '+' && c != '-' && c != '.'):
			return "", text
		}
	}
	return "", text
}

func (u *URL) parseAuthority(authority string) (err error) {
	at := strings.LastIndexByte(authority, '@')
	if u.Host, err = parseHost(u.Scheme, authority[at+1:]); err != nil || at < 0 {
		return err
	}
	if !part("!$&'()*+,;=:%@").allowsAll(authority[:at]) {
		return errors.New("net/url: invalid userinfo")
	}
	name, password, hasPassword := strings.Cut(authority[:at], ":")
	u.User = &Userinfo{hasPassword: hasPassword}
	if u.User.name, err = userPart.unescape(name); err == nil {
		u.User.password, err = userPart.unescape(password)
	}
	return err
}

func parseHost(scheme, text string) (string, error) {
	if strings.LastIndexByte(text, '[') > 0 {
		return "", errors.New("invalid IP-literal")
	}
	if strings.HasPrefix(text, "[") {
		return parseBracketedHost(text)
	}
	// Other schemes may list several hosts, each with a port.
	colon := strings.LastIndexByte(text, ':')
	first := strings.IndexByte(text, ':')
	if first < colon && (scheme == "http" || scheme == "https") && buildinfo.Godebug("urlstrictcolons") != "0" {
		colon = first
	}
	if colon >= 0 && !isPortSuffix(text[colon:]) {
		return "", badPort(text[colon:])
	}
	for i := range len(text) {
		if c := text[i]; c < 0x80 && c != '%' && !hostPart.allows(c) {
			return "", InvalidHostError(text[i : i+1])
		}
	}
	return hostPart.unescape(text)
}

func parseBracketedHost(text string) (string, error) {
	end := strings.LastIndexByte(text, ']')
	if end < 0 {
		return "", errors.New("missing ']' in host")
	}
	if !isPortSuffix(text[end+1:]) {
		return "", badPort(text[end+1:])
	}
	address, zone, hasZone := strings.Cut(text[1:end], "%25")
	if _, ok := iptext.Parse(address); !ok || !strings.Contains(address, ":") || hasZone && zone == "" {
		return "", errors.New("invalid IP-literal")
	}
	return segmentPart.unescape(text)
}

// isPortSuffix accepts nothing, or a colon and any digits.
func isPortSuffix(s string) bool {
	return s == "" || s[0] == ':' && strings.Trim(s[1:], "0123456789") == ""
}

func badPort(suffix string) error {
	return errors.New("invalid port " + strconv.Quote(suffix) + " after host")
}
