package http

import (
	"cmp"
	"errors"
	"internal/punycode"
	"net"
	"net/url"
	"os"
	"strings"
	"sync"
)

func ProxyURL(fixedURL *url.URL) func(*Request) (*url.URL, error) {
	return func(*Request) (*url.URL, error) { return fixedURL, nil }
}

// proxySettings are read at their first use, and no later change is seen.
var proxySettings struct {
	sync.Once
	plain, secure *url.URL
	exemptions    []string
	underCGI      bool
}

func readProxySettings() {
	s := &proxySettings
	setting := func(name string) string { return cmp.Or(os.Getenv(name), os.Getenv(strings.ToLower(name))) }
	s.plain, s.secure = proxyAt(setting("HTTP_PROXY")), proxyAt(setting("HTTPS_PROXY"))
	s.exemptions = strings.Split(strings.ToLower(setting("NO_PROXY")), ",")
	s.underCGI = os.Getenv("REQUEST_METHOD") != ""
}

// proxyAt takes a URL, or just a host and port.
func proxyAt(address string) *url.URL {
	if address == "" {
		return nil
	}
	whole, _ := url.Parse(address)
	if whole != nil && whole.Scheme != "" && whole.Host != "" {
		return whole
	}
	completed, _ := url.Parse("http://" + address)
	return cmp.Or(completed, whole)
}

// ProxyFromEnvironment follows HTTP_PROXY, HTTPS_PROXY and NO_PROXY. It never sends loopback to a proxy.
func ProxyFromEnvironment(req *Request) (*url.URL, error) {
	s := &proxySettings
	s.Do(readProxySettings)
	proxy, port := s.plain, "80"
	switch {
	case req.URL.Scheme == "https":
		proxy, port = s.secure, "443"
	case req.URL.Scheme != "http":
		return nil, nil
	case proxy != nil && s.underCGI: // where a client's "Proxy" header becomes HTTP_PROXY
		return nil, errors.New("refusing to use HTTP_PROXY value in CGI environment; see golang.org/s/cgihttpproxy")
	}
	if proxy == nil {
		return nil, nil
	}
	host := nameToLookUp(req.URL.Hostname())
	unzoned, _, _ := strings.Cut(host, "%")
	ip := net.ParseIP(unzoned)
	if host == "localhost" || ip.IsLoopback() {
		return nil, nil
	}
	for _, exemption := range s.exemptions {
		if exempts(strings.TrimSpace(exemption), strings.ToLower(host), ip, cmp.Or(req.URL.Port(), port)) {
			return nil, nil
		}
	}
	return proxy, nil
}

// exempts reads one entry of NO_PROXY: "*", a network, or an address or a domain with or without a port.
func exempts(entry, host string, ip net.IP, port string) bool {
	if _, network, err := net.ParseCIDR(entry); err == nil {
		return network.Contains(ip)
	}
	name, onlyPort, err := net.SplitHostPort(entry)
	if err != nil {
		name = entry
	}
	switch name = punycode.Host(name); {
	case entry == "*":
		return true
	case name == "" || onlyPort != "" && onlyPort != port:
		return false
	case ip != nil || net.ParseIP(name) != nil:
		return ip.Equal(net.ParseIP(name))
	case name[0] == '.' || strings.HasPrefix(name, "*."): // only what lies within the domain
		return strings.HasSuffix(host, strings.TrimPrefix(name, "*"))
	}
	return strings.HasSuffix("."+host, "."+name)
}

// nameToLookUp is a host's name as DNS knows it.
func nameToLookUp(host string) string {
	if punycode.IsASCII(host) {
		return host
	}
	return punycode.Host(strings.ToLower(host))
}
