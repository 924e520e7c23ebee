package net

import (
	"context"
	"strconv"
	"strings"
)

// An endpoint is an address of any kind: of a Unix socket, if ip is empty and port negative.
type endpoint struct {
	ip   IP
	port int
	name string // the zone of ip, or the path of a Unix socket
}

func (e endpoint) host() string {
	host := ""
	if len(e.ip) > 0 {
		host = e.ip.String()
	}
	if e.name != "" {
		host += "%" + e.name
	}
	return host
}

func (e endpoint) hostPort() string { return JoinHostPort(e.host(), strconv.Itoa(e.port)) }

// addr presents e as an address of the network named. It is nil for nil.
func (e *endpoint) addr(network string) Addr {
	switch {
	case e == nil:
		return nil
	case strings.HasPrefix(network, "tcp"):
		return &TCPAddr{e.ip, e.port, e.name}
	case strings.HasPrefix(network, "udp"):
		return &UDPAddr{e.ip, e.port, e.name}
	}
	return &UnixAddr{e.name, network}
}

// endpointOf is nil for a nil address, and for one of another package.
func endpointOf(addr Addr) *endpoint {
	if a, ok := addr.(*TCPAddr); ok && a != nil {
		return &endpoint{a.IP, a.Port, a.Zone}
	}
	if a, ok := addr.(*UDPAddr); ok && a != nil {
		return &endpoint{a.IP, a.Port, a.Zone}
	}
	if a, ok := addr.(*UnixAddr); ok && a != nil {
		return unixEndpoint(a.Name)
	}
	return nil
}

func unixEndpoint(path string) *endpoint { return &endpoint{port: -1, name: path} }

type TCPAddr struct {
	IP   IP
	Port int
	Zone string
}

type UDPAddr struct {
	IP   IP
	Port int
	Zone string
}

type IPAddr struct {
	IP   IP
	Zone string
}

type UnixAddr struct {
	Name string
	Net  string
}

func (a *TCPAddr) Network() string  { return "tcp" }
func (a *UDPAddr) Network() string  { return "udp" }
func (a *IPAddr) Network() string   { return "ip" }
func (a *UnixAddr) Network() string { return a.Net }

func (a *UDPAddr) String() string { return (*TCPAddr)(a).String() }

func (a *TCPAddr) String() string {
	if a == nil {
		return "<nil>"
	}
	return endpointOf(a).hostPort()
}

func (a *IPAddr) String() string {
	if a == nil {
		return "<nil>"
	}
	return endpoint{ip: a.IP, name: a.Zone}.host()
}

func (a *UnixAddr) String() string {
	if a == nil {
		return "<nil>"
	}
	return a.Name
}

func ResolveTCPAddr(network, address string) (*TCPAddr, error) {
	e, err := resolveFirst("tcp", network, address)
	if err != nil {
		return nil, err
	}
	return &TCPAddr{e.ip, e.port, e.name}, nil
}

func ResolveUDPAddr(network, address string) (*UDPAddr, error) {
	e, err := resolveFirst("udp", network, address)
	if err != nil {
		return nil, err
	}
	return &UDPAddr{e.ip, e.port, e.name}, nil
}

func ResolveIPAddr(network, address string) (*IPAddr, error) {
	e, err := resolveFirst("ip", network, JoinHostPort(address, "0"))
	if err != nil {
		return nil, err
	}
	return &IPAddr{e.ip, e.name}, nil
}

func ResolveUnixAddr(network, address string) (*UnixAddr, error) {
	if protocolOf(network) != "unix" {
		return nil, UnknownNetworkError(network)
	}
	return &UnixAddr{address, network}, nil
}

func resolveFirst(protocol, network, address string) (*endpoint, error) {
	if network == "" {
		network = protocol
	}
	if protocolOf(network) != protocol {
		return nil, UnknownNetworkError(network)
	}
	found, err := resolve(context.Background(), network, address)
	if err != nil {
		return nil, err
	}
	return found[0], nil
}

// protocolOf is a network's name without its version, or "" if there is no such network.
func protocolOf(network string) string {
	switch network {
	case "tcp", "tcp4", "tcp6", "udp", "udp4", "udp6", "ip", "ip4", "ip6", "unix":
		return strings.TrimRight(network, "46")
	}
	return ""
}

func JoinHostPort(host, port string) string {
	if strings.Contains(host, ":") {
		host = "[" + host + "]"
	}
	return host + ":" + port
}

// SplitHostPort reads "host:port" or "[host]:port".
func SplitHostPort(hostport string) (host, port string, err error) {
	host, port, flaw := splitHostPort(hostport)
	switch {
	case flaw != "":
	case strings.Contains(host+port, "["):
		flaw = "unexpected '[' in address"
	case strings.Contains(host+port, "]"):
		flaw = "unexpected ']' in address"
	default:
		return host, port, nil
	}
	return "", "", &AddrError{flaw, hostport}
}

func splitHostPort(text string) (host, port, flaw string) {
	host, port, hasPort := strings.Cut(text, ":")
	if hasPort && text[0] == '[' {
		var closed bool
		if host, port, closed = strings.Cut(text[1:], "]"); !closed {
			return "", "", "missing ']' in address"
		}
		port, hasPort = strings.CutPrefix(port, ":")
	}
	if !hasPort {
		flaw = "missing port in address"
	} else if strings.Contains(port, ":") {
		flaw = "too many colons in address"
	}
	return host, port, flaw
}
