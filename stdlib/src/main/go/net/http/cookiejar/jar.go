// Package cookiejar keeps a client's cookies in memory, by RFC 6265.
package cookiejar

import (
	"net"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"
	"time"
)

// A PublicSuffixList knows the domains, such as "co.uk", for which no site may set a cookie.
type PublicSuffixList interface {
	PublicSuffix(domain string) string
	String() string
}

type Options struct {
	PublicSuffixList PublicSuffixList
}

type Jar struct {
	suffixes PublicSuffixList
	mutex    sync.Mutex
	entries  []entry // the oldest first
}

type entry struct {
	http.Cookie      // with its domain, path and expiry worked out
	hostOnly    bool // whether subdomains are left out
}

// New accepts nil.
func New(o *Options) (*Jar, error) {
	if o == nil {
		return &Jar{}, nil
	}
	return &Jar{suffixes: o.PublicSuffixList}, nil
}

func hostOf(u *url.URL) string { return strings.TrimSuffix(strings.ToLower(u.Hostname()), ".") }

func isWithin(host, domain string) bool {
	return host == domain || strings.HasSuffix(host, "."+domain) && net.ParseIP(host) == nil
}

func (e *entry) hasExpired() bool { return !e.Expires.IsZero() && !e.Expires.After(time.Now()) }

func (e *entry) appliesTo(u *url.URL) bool {
	host := hostOf(u)
	isSafe := u.Scheme == "https" || host == "localhost" || net.ParseIP(host).IsLoopback()
	underPath := u.Path == e.Path || strings.HasPrefix("/"+strings.TrimPrefix(u.Path, "/"), strings.TrimSuffix(e.Path, "/")+"/")
	return (host == e.Domain || !e.hostOnly && isWithin(host, e.Domain)) && underPath && (isSafe || !e.Secure) && !e.hasExpired()
}

// Cookies returns the names and values to send to u, those with longer paths first.
func (j *Jar) Cookies(u *url.URL) (cookies []*http.Cookie) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	found := slices.DeleteFunc(slices.Clone(j.entries), func(e entry) bool { return !e.appliesTo(u) })
	slices.SortStableFunc(found, func(a, b entry) int { return len(b.Path) - len(a.Path) })
	for _, e := range found {
		cookies = append(cookies, &http.Cookie{Name: e.Name, Value: e.Value, Quoted: e.Quoted})
	}
	return cookies
}

func (j *Jar) SetCookies(u *url.URL, cookies []*http.Cookie) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	for _, c := range cookies {
		e, allowed := j.entryFor(u, c)
		place := slices.IndexFunc(j.entries, func(old entry) bool {
			return old.Name == e.Name && old.Domain == e.Domain && old.Path == e.Path
		})
		if allowed && place >= 0 {
			j.entries[place] = e
		} else if allowed {
			j.entries = append(j.entries, e)
		}
	}
	j.entries = slices.DeleteFunc(j.entries, func(e entry) bool { return e.hasExpired() })
}

func (j *Jar) entryFor(u *url.URL, c *http.Cookie) (e entry, allowed bool) {
	host := hostOf(u)
	e = entry{Cookie: *c}
	if e.Domain = strings.TrimPrefix(strings.ToLower(c.Domain), "."); e.Domain == "" {
		e.Domain, e.hostOnly = host, true
	}
	if !strings.Contains(e.Domain, ".") || j.suffixes != nil && j.suffixes.PublicSuffix(e.Domain) == e.Domain {
		e.hostOnly = true
	}
	if !strings.HasPrefix(e.Path, "/") {
		e.Path = path.Dir("/" + u.Path)
	}
	if c.MaxAge != 0 {
		e.Expires = time.Now().Add(time.Duration(min(c.MaxAge, 1<<32)) * time.Second)
	}
	return e, host == e.Domain || !e.hostOnly && isWithin(host, e.Domain)
}
