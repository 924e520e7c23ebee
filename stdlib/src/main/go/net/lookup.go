package net

//gmpgo:natives net.LookupNatives

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// findHost asks the system's resolver, and holds a thread meanwhile. Each address is 4 or 16 bytes.
func findHost(name string) (addresses []IP, allowed bool)

// zoneIndex is zero, and zoneName empty, if there is no such interface.
func zoneIndex(name string) int
func zoneName(index int) string

type DNSError struct {
	UnwrapErr   error
	Err         string
	Name        string
	Server      string
	IsTimeout   bool
	IsTemporary bool
	IsNotFound  bool
}

func (e *DNSError) Unwrap() error   { return e.UnwrapErr }
func (e *DNSError) Timeout() bool   { return e.IsTimeout }
func (e *DNSError) Temporary() bool { return e.IsTimeout || e.IsTemporary }

func (e *DNSError) Error() string {
	if e.Server != "" {
		return "lookup " + e.Name + " on " + e.Server + ": " + e.Err
	}
	return "lookup " + e.Name + ": " + e.Err
}

// A Resolver looks up names. All are alike, nil included: they ask the system.
type Resolver struct {
	PreferGo     bool
	StrictErrors bool
}

var DefaultResolver = &Resolver{}

func LookupHost(host string) (addrs []string, err error) {
	return DefaultResolver.LookupHost(context.Background(), host)
}

func LookupIP(host string) ([]IP, error) {
	return DefaultResolver.LookupIP(context.Background(), "ip", host)
}

func (r *Resolver) LookupHost(ctx context.Context, host string) (addrs []string, err error) {
	found, err := r.LookupIPAddr(ctx, host)
	for _, addr := range found {
		addrs = append(addrs, addr.String())
	}
	return addrs, err
}

func (r *Resolver) LookupIP(ctx context.Context, network, host string) (ips []IP, err error) {
	if protocolOf(network) != "ip" {
		return nil, UnknownNetworkError(network)
	}
	found, err := lookupIn(ctx, network, host)
	for _, addr := range found {
		ips = append(ips, addr.IP)
	}
	return ips, err
}

// LookupIPAddr lists the addresses of version 4 first.
func (r *Resolver) LookupIPAddr(ctx context.Context, host string) ([]IPAddr, error) {
	literal, zone, _ := strings.Cut(host, "%")
	if ip := ParseIP(literal); ip != nil {
		return []IPAddr{{ip, zone}}, nil
	}
	var found []IP
	allowed, answered := true, make(chan struct{})
	go func() {
		defer close(answered)
		if isHostName(host) {
			found, allowed = findHost(host)
		}
	}()
	select {
	case <-ctx.Done():
		err := contextError{ctx.Err()}
		return nil, &DNSError{UnwrapErr: err, Err: err.Error(), Name: host, IsTimeout: err.Timeout()}
	case <-answered:
	}
	if !allowed {
		return nil, &DNSError{UnwrapErr: syscall.EACCES, Err: syscall.EACCES.Error(), Name: host}
	}
	if len(found) == 0 {
		return nil, &DNSError{Err: "no such host", Name: host, IsNotFound: true}
	}
	slices.SortStableFunc(found, func(a, b IP) int { return len(a) - len(b) })
	addrs := make([]IPAddr, len(found))
	for i, ip := range found {
		addrs[i].IP = ip.To16()
	}
	return addrs, nil
}

// isHostName keeps from the JDK what it would read as an address, such as "127.1" or "".
func isHostName(host string) bool {
	return strings.Trim(host, "0123456789.") != "" && !strings.ContainsAny(host, ":[]%/ \x00")
}

// lookupIn keeps the addresses of the network's version, and fails if there are none.
func lookupIn(ctx context.Context, network, host string) ([]IPAddr, error) {
	found, err := DefaultResolver.LookupIPAddr(ctx, host)
	found = slices.DeleteFunc(found, func(addr IPAddr) bool {
		if addr.IP.To4() != nil {
			return strings.HasSuffix(network, "6")
		}
		return strings.HasSuffix(network, "4")
	})
	if err == nil && len(found) == 0 {
		err = &AddrError{"no suitable address found", host}
	}
	return found, err
}

func (r *Resolver) LookupPort(ctx context.Context, network, service string) (port int, err error) {
	return LookupPort(network, service)
}

// LookupPort knows numbers, and the names of common services.
func LookupPort(network, service string) (port int, err error) {
	const tcp = " ftp:21 ssh:22 telnet:23 smtp:25 gopher:70 http:80 pop3:110 imap:143 imap2:143 imap3:220" +
		" https:443 submissions:465 ftps:990 imaps:993 pop3s:995 "
	services := " domain:53 "
	if protocolOf(network) != "udp" {
		services += tcp
	}
	if _, known, found := strings.Cut(services, " "+strings.ToLower(service)+":"); found {
		service, _, _ = strings.Cut(known, " ")
	}
	if service == "" {
		return 0, nil
	}
	if strings.Trim(service, "+-0123456789") != "" {
		return 0, &DNSError{Err: "unknown port", Name: network + "/" + service, IsNotFound: true}
	}
	if port, err = strconv.Atoi(service); err != nil || port < 0 || port > 0xffff {
		return 0, &AddrError{"invalid port", service}
	}
	return port, nil
}

// resolve turns an address into at least one endpoint. An empty host gives one with no IP.
func resolve(ctx context.Context, network, address string) ([]*endpoint, error) {
	if network == "unix" {
		return []*endpoint{unixEndpoint(address)}, nil
	}
	if address == "" {
		return []*endpoint{{}}, nil
	}
	host, service, err := SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	port, err := LookupPort(network, service)
	if err != nil || host == "" {
		return []*endpoint{{port: port}}, err
	}
	found, err := lookupIn(ctx, network, host)
	endpoints := make([]*endpoint, len(found))
	for i, addr := range found {
		endpoints[i] = &endpoint{addr.IP, port, addr.Zone}
	}
	return endpoints, err
}
