package http

import (
	"errors"
	"fmt"
	"internal/buildinfo"
	"internal/headers"
	"log"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

// tooManyCookies bounds what one message can make a program allocate.
func tooManyCookies(count int) bool { return buildinfo.Exceeds(count, "httpcookiemaxnum", 3000) }

// A Cookie is one of a Cookie header, or all of a Set-Cookie header (RFC 6265).
type Cookie struct {
	Name        string
	Value       string
	Quoted      bool
	Path        string
	Domain      string
	Expires     time.Time
	RawExpires  string
	MaxAge      int // zero for none, negative to delete the cookie now
	Secure      bool
	HttpOnly    bool
	SameSite    SameSite
	Partitioned bool
	Raw         string
	Unparsed    []string
}

type SameSite int

const (
	SameSiteDefaultMode SameSite = iota + 1
	SameSiteLaxMode
	SameSiteStrictMode
	SameSiteNoneMode
)

// A CookieJar keeps a Client's cookies. It is used concurrently.
type CookieJar interface {
	SetCookies(u *url.URL, cookies []*Cookie)
	Cookies(u *url.URL) []*Cookie
}

var errBlankCookie = errors.New("http: blank cookie")

func unfitForPath(r rune) bool  { return r < ' ' || r > '~' || r == ';' }
func unfitForValue(r rune) bool { return unfitForPath(r) || r == '"' || r == '\\' }

func parsePair(pair string) (*Cookie, error) {
	name, value, hasValue := strings.Cut(headers.Trim(pair), "=")
	c := &Cookie{Name: headers.Trim(name), Value: value}
	if c.Quoted = len(value) > 1 && value[0] == '"' && value[len(value)-1] == '"'; c.Quoted {
		c.Value = value[1 : len(value)-1]
	}
	switch {
	case !hasValue:
		return nil, errors.New("http: '=' not found in cookie")
	case !headers.IsToken(c.Name):
		return nil, errors.New("http: invalid cookie name")
	case strings.ContainsFunc(c.Value, unfitForValue):
		return nil, errors.New("http: invalid cookie value")
	}
	return c, nil
}

// ParseCookie reads the value of a Cookie header.
func ParseCookie(line string) (cookies []*Cookie, err error) {
	if headers.Trim(line) == "" {
		return nil, errBlankCookie
	}
	if tooManyCookies(strings.Count(line, ";") + 1) {
		return nil, errors.New("http: number of cookies exceeded limit")
	}
	for _, pair := range strings.Split(line, ";") {
		c, err := parsePair(pair)
		if err != nil {
			return nil, err
		}
		cookies = append(cookies, c)
	}
	return cookies, nil
}

// ParseSetCookie reads the value of a Set-Cookie header.
func ParseSetCookie(line string) (*Cookie, error) {
	if headers.Trim(line) == "" {
		return nil, errBlankCookie
	}
	parts := strings.Split(line, ";")
	c, err := parsePair(parts[0])
	if err != nil {
		return nil, err
	}
	c.Raw = line
	for _, attribute := range parts[1:] {
		if attribute = headers.Trim(attribute); attribute != "" && !c.setAttribute(attribute) {
			c.Unparsed = append(c.Unparsed, attribute)
		}
	}
	return c, nil
}

// setAttribute reports whether it understood.
func (c *Cookie) setAttribute(attribute string) bool {
	name, value, _ := strings.Cut(attribute, "=")
	if strings.ContainsFunc(value, unfitForValue) {
		return false
	}
	switch strings.ToLower(name) {
	case "domain":
		c.Domain = value
	case "path":
		c.Path = value
	case "secure":
		c.Secure = true
	case "httponly":
		c.HttpOnly = true
	case "partitioned":
		c.Partitioned = true
	case "samesite":
		c.SameSite = SameSiteLaxMode + SameSite(slices.Index([]string{"lax", "strict", "none"}, strings.ToLower(value)))
	case "max-age":
		seconds, err := strconv.Atoi(value)
		if err != nil || seconds != 0 && value[0] == '0' {
			return false
		}
		if c.MaxAge = seconds; seconds <= 0 {
			c.MaxAge = -1
		}
	case "expires":
		expiry, err := time.Parse(time.RFC1123, strings.Replace(value, "-", " ", 2))
		c.RawExpires, c.Expires = value, expiry.UTC()
		return err == nil
	default:
		return false
	}
	return true
}

// String is the cookie as a header's value, without any bytes that could not stand there.
func (c *Cookie) String() string {
	if c == nil || !headers.IsToken(c.Name) {
		return ""
	}
	parts := []string{c.pair()}
	add := func(wanted bool, attribute string) {
		if wanted {
			parts = append(parts, attribute)
		}
	}
	add(c.Path != "", "Path="+without(c.Path, unfitForPath, "Path"))
	add(isCookieDomain(c.Domain), "Domain="+strings.TrimPrefix(c.Domain, "."))
	if c.Domain != "" && !isCookieDomain(c.Domain) {
		log.Printf("net/http: invalid Cookie.Domain %q; dropping domain attribute", c.Domain)
	}
	if isCookieTime(c.Expires) {
		parts = append(parts, "Expires="+c.Expires.UTC().Format(TimeFormat))
	}
	add(c.MaxAge != 0, "Max-Age="+strconv.Itoa(max(c.MaxAge, 0)))
	add(c.HttpOnly, "HttpOnly")
	add(c.Secure, "Secure")
	add(c.SameSite == SameSiteLaxMode, "SameSite=Lax")
	add(c.SameSite == SameSiteStrictMode, "SameSite=Strict")
	add(c.SameSite == SameSiteNoneMode, "SameSite=None")
	add(c.Partitioned, "Partitioned")
	return strings.Join(parts, "; ")
}

func (c *Cookie) pair() string {
	value := without(c.Value, unfitForValue, "Value")
	if c.Quoted || strings.ContainsAny(value, " ,") {
		value = `"` + value + `"`
	}
	return strings.NewReplacer("\r", "-", "\n", "-").Replace(c.Name) + "=" + value
}

func without(s string, unfit func(rune) bool, field string) string {
	if i := strings.IndexFunc(s, unfit); i >= 0 {
		log.Printf("net/http: invalid byte %q in Cookie.%s; dropping invalid bytes", s[i], field)
		return strings.Join(strings.FieldsFunc(s, unfit), "")
	}
	return s
}

func isCookieTime(t time.Time) bool { return t.Year() > 1600 }

func isCookieDomain(domain string) bool {
	if strings.Trim(domain, "0123456789.") == "" {
		return net.ParseIP(domain) != nil
	}
	name := strings.TrimSuffix(strings.TrimPrefix(domain, "."), ".")
	for _, label := range strings.Split(strings.ToLower(name), ".") {
		wellFormed := strings.Trim(label, "abcdefghijklmnopqrstuvwxyz0123456789-") == "" && strings.Trim(label, "-") == label
		if label == "" || len(label) > 63 || !wellFormed {
			return false
		}
	}
	return len(domain) <= 255 && !strings.ContainsFunc(domain, unfitForPath)
}

// Valid says why String would alter the cookie, if it would.
func (c *Cookie) Valid() error {
	if c == nil {
		return errors.New("http: nil Cookie")
	}
	badValue, badPath := strings.IndexFunc(c.Value, unfitForValue), strings.IndexFunc(c.Path, unfitForPath)
	switch {
	case !headers.IsToken(c.Name):
		return errors.New("http: invalid Cookie.Name")
	case !c.Expires.IsZero() && !isCookieTime(c.Expires):
		return errors.New("http: invalid Cookie.Expires")
	case badValue >= 0:
		return fmt.Errorf("http: invalid byte %q in Cookie.Value", c.Value[badValue])
	case badPath >= 0:
		return fmt.Errorf("http: invalid byte %q in Cookie.Path", c.Path[badPath])
	case c.Domain != "" && !isCookieDomain(c.Domain):
		return errors.New("http: invalid Cookie.Domain")
	case c.Partitioned && !c.Secure:
		return errors.New("http: partitioned cookies must be set with Secure")
	}
	return nil
}

// SetCookie drops a cookie whose name is invalid.
func SetCookie(w ResponseWriter, cookie *Cookie) {
	if text := cookie.String(); text != "" {
		w.Header().Add("Set-Cookie", text)
	}
}

// parseEach passes over what is malformed.
func parseEach(texts []string, parse func(string) (*Cookie, error)) []*Cookie {
	cookies := []*Cookie{}
	if tooManyCookies(len(texts)) {
		return cookies
	}
	for _, text := range texts {
		if c, err := parse(text); err == nil {
			cookies = append(cookies, c)
		}
	}
	return cookies
}

func (r *Response) Cookies() []*Cookie { return parseEach(r.Header["Set-Cookie"], ParseSetCookie) }

func (r *Request) Cookies() []*Cookie {
	line := strings.Join(r.Header["Cookie"], ";")
	if tooManyCookies(strings.Count(line, ";") + 1) {
		return []*Cookie{}
	}
	return parseEach(strings.Split(line, ";"), func(pair string) (*Cookie, error) {
		if !strings.Contains(pair, "=") {
			pair += "="
		}
		return parsePair(pair)
	})
}

func (r *Request) CookiesNamed(name string) []*Cookie {
	return slices.DeleteFunc(r.Cookies(), func(c *Cookie) bool { return c.Name != name })
}

func (r *Request) Cookie(name string) (*Cookie, error) {
	if named := r.CookiesNamed(name); len(named) > 0 {
		return named[0], nil
	}
	return nil, ErrNoCookie
}

// AddCookie adds the name and the value to the one Cookie header.
func (r *Request) AddCookie(c *Cookie) {
	r.Header.Set("Cookie", strings.TrimPrefix(r.Header.first("Cookie")+"; "+c.pair(), "; "))
}
