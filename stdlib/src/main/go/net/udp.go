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
	n, _, err := c.ReadFromUDP(b)
	return n, err
}

func (c *UDPConn) ReadFrom(b []byte) (int, Addr, error) {
	n, from, err := c.ReadFromUDP(b)
	if err != nil {
		return 0, nil, err
	}
	return n, from, nil
}

func (c *UDPConn) ReadFromUDP(b []byte) (n int, addr *UDPAddr, err error) {
	for {
		n, ip, port, zone := sysReceive(c.handle, b)
		if n >= 0 {
			posix.Received()
			return n, &UDPAddr{ip, port, zone}, nil
		}
		if n != again {
			return 0, nil, c.check("read", n)
		}
		sysAwait(c.handle, canRead)
	}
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
	to = to.reachable(c.network)
	posix.Sending()
	for {
		if n := sysSend(c.handle, b, to.ip, to.port, to.name); n != again {
			return n, failure("sendto", n)
		}
		sysAwait(c.handle, canWrite)
	}
}
