package net

import (
	"context"
	"errors"
	"strings"
	"time"
)

// A Dialer holds the options for connecting. Its zero value has none.
type Dialer struct {
	Timeout   time.Duration
	Deadline  time.Time
	LocalAddr Addr
	KeepAlive time.Duration // zero for 15 seconds, negative for never
	Resolver  *Resolver

	// These two have no effect: a host's addresses are tried one after another.
	DualStack     bool
	FallbackDelay time.Duration
}

func Dial(network, address string) (Conn, error) { return new(Dialer).Dial(network, address) }

func DialTimeout(network, address string, timeout time.Duration) (Conn, error) {
	return (&Dialer{Timeout: timeout}).Dial(network, address)
}

func (d *Dialer) Dial(network, address string) (Conn, error) {
	return d.DialContext(context.Background(), network, address)
}

// DialContext tries each address of the host, and reports the first failure if all fail.
func (d *Dialer) DialContext(ctx context.Context, network, address string) (Conn, error) {
	deadline := d.Deadline
	if limit := time.Now().Add(d.Timeout); d.Timeout != 0 && (deadline.IsZero() || limit.Before(deadline)) {
		deadline = limit
	}
	if !deadline.IsZero() {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, deadline)
		defer cancel()
	}
	targets, err := resolveSocket(ctx, network, address)
	if err == nil && address == "" {
		err = errMissingAddress
	}
	if err != nil {
		return nil, &OpError{Op: "dial", Net: network, Err: err}
	}
	var first error
	for _, target := range targets {
		c, err := d.dial(ctx, network, target)
		if err == nil {
			return c, nil
		} else if first == nil {
			first = err
		}
	}
	return nil, first
}

// resolveSocket is resolve for the networks that have sockets.
func resolveSocket(ctx context.Context, network, address string) ([]*endpoint, error) {
	switch protocol := protocolOf(network); {
	case network == "unixgram" || network == "unixpacket" || protocolOf(strings.Split(network, ":")[0]) == "ip":
		return nil, errors.New("this network is not supported by gmpgo")
	case protocol == "":
		return nil, UnknownNetworkError(network)
	}
	return resolve(ctx, network, address)
}

// dialAs is the dialling function of one protocol, whose connections have the type C.
func dialAs[C Conn](protocol, network string, local, remote Addr) (none C, err error) {
	target := endpointOf(remote)
	if protocolOf(network) != protocol {
		err = UnknownNetworkError(network)
	} else if target == nil {
		err = errMissingAddress
	}
	if err != nil {
		return none, &OpError{"dial", network, endpointOf(local).addr(protocol), target.addr(protocol), err}
	}
	c, err := (&Dialer{LocalAddr: local}).dial(context.Background(), network, target)
	if err != nil {
		return none, err
	}
	return c.(C), nil
}

func (d *Dialer) dial(ctx context.Context, network string, target *endpoint) (Conn, error) {
	protocol, source := protocolOf(network), endpointOf(d.LocalAddr)
	kind := streamSocket
	if protocol == "udp" {
		kind = packetSocket
	}
	peer := target.reachable(network)
	s, err := openSocket(network, kind, peer)
	if err == nil && source != nil {
		err = s.bind(source)
	}
	if err == nil {
		err = s.connect(ctx, peer)
	}
	if err == nil && protocol == "tcp" && (source == nil || source.port == 0) {
		err = s.refuseItself()
	}
	if err != nil {
		s.handle.close()
		return nil, &OpError{"dial", network, source.addr(network), target.addr(network), err}
	}
	if s.local, s.remote = s.address(false), s.address(true); s.remote == nil { // reset already
		s.remote = peer.addr(network)
	}
	switch protocol {
	case "tcp":
		return newTCPConn(s, d.KeepAlive), nil
	case "udp":
		return &UDPConn{conn{socket: s}}, nil
	}
	s.remote = target.addr(network)
	return &UnixConn{conn{socket: s}}, nil
}

// reachable reads "any address" as loopback.
func (e *endpoint) reachable(network string) *endpoint {
	switch {
	case network == "unix" || len(e.ip) > 0 && !e.ip.IsUnspecified():
		return e
	case strings.HasSuffix(network, "6"):
		return &endpoint{IPv6loopback, e.port, e.name}
	}
	return &endpoint{ip: IPv4(127, 0, 0, 1), port: e.port}
}

func (s *socket) connect(ctx context.Context, e *endpoint) error {
	if ctx.Err() != nil {
		return contextError{ctx.Err()}
	}
	keep := context.AfterFunc(ctx, func() { s.handle.close() })
	result := s.handle.connect(e)
	if !keep() {
		return contextError{ctx.Err()}
	}
	return failure("connect", result)
}
