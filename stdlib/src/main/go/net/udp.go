package net

import (
	"context"
	"internal/posix"
	"syscall"
)

type UDPConn struct{ conn }

func DialUDP(network string, laddr, raddr *UDPAddr) (*UDPConn, error) {
	return dialAs[*UDPConn]("udp", network, laddr, raddr)
}

func ListenUDP(network string, laddr *UDPAddr) (*UDPConn, error) {
	s, err := listenAt("udp", network, endpointOf(laddr))
	if err != nil {
		return nil, err
	}
	return &UDPConn{conn{socket: s}}, nil
}

func ListenPacket(network, address string) (PacketConn, error) {
	return new(ListenConfig).ListenPacket(context.Background(), network, address)
}

func (lc *ListenConfig) ListenPacket(ctx context.Context, network, address string) (PacketConn, error) {
	e, err := resolveToListen(ctx, network, address)
	if err != nil {
		return nil, err
	}
	return asInterface[PacketConn](ListenUDP(network, &UDPAddr{e.ip, e.port, e.name}))
}

// Read takes one packet, and drops what does not fit. An empty packet is no end of file.
func (c *UDPConn) Read(b []byte) (int, error) {
	n, _ := c.handle.receive(b, nil)
	return max(n, 0), c.check("read", n)
}

func (c *UDPConn) ReadFrom(b []byte) (int, Addr, error) {
	n, from, err := c.ReadFromUDP(b)
	if err != nil {
		return 0, nil, err
	}
	return n, from, nil
}

func (c *UDPConn) ReadFromUDP(b []byte) (n int, addr *UDPAddr, err error) {
	from := make(posix.Sockaddr, posix.SockaddrSize)
	n, size := c.handle.receive(b, from)
	if n < 0 && n != -posix.Closed && n != -posix.Expired && c.handle != nil {
		return 0, nil, &OpError{"read", c.network, c.local, c.remote, failure("recvfrom", n)}
	} else if n < 0 {
		return 0, nil, c.check("read", n)
	}
	e := endpointAt(from[:size])
	return n, &UDPAddr{e.ip, e.port, e.name}, nil
}

func (c *UDPConn) WriteTo(b []byte, addr Addr) (int, error) {
	to, ok := addr.(*UDPAddr)
	if !ok {
		return 0, &OpError{"write", c.network, c.local, addr, syscall.EINVAL}
	}
	return c.WriteToUDP(b, to)
}

func (c *UDPConn) WriteToUDP(b []byte, addr *UDPAddr) (int, error) {
	to := endpointOf(addr)
	n, err := c.send(b, to)
	if err != nil {
		return 0, &OpError{"write", c.network, c.local, to.addr(c.network), err}
	}
	return n, nil
}

func (c *UDPConn) send(b []byte, to *endpoint) (int, error) {
	if c.remote != nil {
		return 0, ErrWriteToConnected
	}
	if to == nil {
		return 0, errMissingAddress
	}
	address := c.handle.sockaddr(to.reachable(c.network))
	if address == nil {
		return 0, failure("sendto", -int(syscall.EINVAL))
	}
	n := c.handle.send(b, address)
	return n, failure("sendto", n)
}
