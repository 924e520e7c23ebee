// Package cookiejar keeps a client's cookies in memory, by RFC 6265.
package cookiejar

import (
	"cmp"
	"internal/punycode"
	"net"
	"net/http"
	"net/url"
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

// A Jar files each cookie under the site that set it, and no other site sees it whatever its domain.
type Jar struct {
	suffixes PublicSuffixList
	mutex    sync.Mutex
	bySite   map[string][]entry // the oldest first
}

type entry struct {
	http.Cookie      // with its domain, path and expiry worked out
	hostOnly    bool // whether subdomains are left out
}

// New accepts nil.
func New(o *Options) (*Jar, error) {
	return &Jar{suffixes: cmp.Or(o, &Options{}).PublicSuffixList, bySite: map[string][]entry{}}, nil
}

// hostOf fails for a URL that has nothing to do with cookies.
func hostOf(u *url.URL) (host string, ok bool) {
	host = u.Host
	if strings.Count(host, ":") == 1 || strings.Contains(host, "]:") {
		var err error
		if host, _, err = net.SplitHostPort(host); err != nil {
			return "", false
		}
	}
	return strings.ToLower(punycode.Host(strings.TrimSuffix(host, "."))), u.Scheme == "http" || u.Scheme == "https"
}

func isAddress(host string) bool { return strings.ContainsAny(host, ":%") || net.ParseIP(host) != nil }

func isBelow(host, domain string) bool { return strings.HasSuffix(host, "."+domain) }

// siteOf is a host's public suffix and one label more. Without a list, the suffix is the last label.
func (j *Jar) siteOf(host string) string {
	if isAddress(host) {
		return host
	}
	suffix := host[strings.LastIndexByte(host, '.')+1:]
	if j.suffixes != nil {
		suffix = j.suffixes.PublicSuffix(host)
	}
	private, found := strings.CutSuffix(host, "."+suffix)
	if !found {
		return host
	}
	return host[strings.LastIndexByte(private, '.')+1:]
}

func (e entry) hasExpired() bool { return !e.Expires.IsZero() && !e.Expires.After(time.Now()) }

func (e entry) appliesTo(u *url.URL, host string) bool {
	address, _, _ := strings.Cut(e.Domain, "%")
	isSafe := u.Scheme == "https" || isBelow("."+e.Domain, "localhost") || net.ParseIP(address).IsLoopback()
	path := cmp.Or(u.Path, "/")
	underPath := path == e.Path || strings.HasPrefix(path, strings.TrimSuffix(e.Path, "/")+"/")
	return (host == e.Domain || !e.hostOnly && isBelow(host, e.Domain)) && underPath && (isSafe || !e.Secure) && !e.hasExpired()
}

// Cookies returns the names and values to send to u, those with longer paths first.
func (j *Jar) Cookies(u *url.URL) (cookies []*http.Cookie) {
	host, ok := hostOf(u)
	if !ok {
		return nil
	}
	site := j.siteOf(host)
	j.mutex.Lock()
	defer j.mutex.Unlock()
	found := slices.DeleteFunc(slices.Clone(j.bySite[site]), func(e entry) bool { return !e.appliesTo(u, host) })
	slices.SortStableFunc(found, func(a, b entry) int { return len(b.Path) - len(a.Path) })
	for _, e := range found {
		cookies = append(cookies, &http.Cookie{Name: e.Name, Value: e.Value, Quoted: e.Quoted})
	}
	return cookies
}

func (j *Jar) SetCookies(u *url.URL, cookies []*http.Cookie) {
	host, ok := hostOf(u)
	if !ok || len(cookies) == 0 {
		return
	}
	site := j.siteOf(host)
	j.mutex.Lock()
	defer j.mutex.Unlock()
	entries := slices.DeleteFunc(j.bySite[site], entry.hasExpired)
	for _, c := range cookies {
		e, allowed := j.entryFor(c, host, u.Path)
		place := slices.IndexFunc(entries, func(old entry) bool {
			return old.Name == e.Name && old.Domain == e.Domain && old.Path == e.Path
		})
		switch expired := e.hasExpired(); {
		case !allowed:
		case place >= 0 && expired:
			entries = slices.Delete(entries, place, place+1)
		case place >= 0:
			entries[place] = e
		case !expired:
			entries = append(entries, e)
		}
	}
	if j.bySite[site] = entries; len(entries) == 0 {
		delete(j.bySite, site)
	}
}

func (j *Jar) entryFor(c *http.Cookie, host, path string) (e entry, allowed bool) {
	e = entry{Cookie: *c}
	if !strings.HasPrefix(e.Path, "/") {
		if e.Path = "/"; strings.HasPrefix(path, "/") {
			e.Path = path[:max(strings.LastIndexByte(path, '/'), 1)]
		}
	}
	if c.MaxAge != 0 {
		e.Expires = time.Now().Add(time.Duration(min(max(c.MaxAge, -1), 1<<32)) * time.Second)
	}
	if c.Domain == "" || isAddress(host) {
		e.Domain, e.hostOnly = host, true
		return e, c.Domain == "" || c.Domain == host
	}
	e.Domain = strings.ToLower(strings.TrimPrefix(c.Domain, "."))
	if e.Domain == "" || strings.Trim(e.Domain, ".") != e.Domain || !punycode.IsASCII(c.Domain) {
		return e, false
	}
	if j.suffixes != nil {
		suffix := j.suffixes.PublicSuffix(e.Domain)
		e.hostOnly = suffix != "" && !isBelow(e.Domain, suffix)
	}
	return e, host == e.Domain || !e.hostOnly && isBelow(host, e.Domain)
}
