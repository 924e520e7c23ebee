package net

import (
	"internal/endian"
	"internal/posix"
	"runtime"
	"strconv"
	"syscall"
)

// A handle is a non-blocking socket with a place in the poller. It is closed once it is dropped.
// Its methods give results as package internal/posix does, and fail on nil.
type handle struct {
	d       posix.Descriptor
	family  int
	cleanup runtime.Cleanup
}

// The kinds of socket.
const (
	streamSocket    = 1
	packetSocket    = 2
	listeningSocket = streamSocket | posix.SOCK_LISTENER
)

// The options: each a level, shifted by 8, and a name.
const (
	optionReuseAddress = 1<<8 | 2
	optionBroadcast    = 1<<8 | 6
	optionWriteBuffer  = 1<<8 | 7
	optionReadBuffer   = 1<<8 | 8
	optionKeepAlive    = 1<<8 | 9
	optionLinger       = 1<<8 | 13
	optionNoDelay      = 6<<8 | 1
	optionKeepIdle     = 6<<8 | 4
	optionKeepInterval = 6<<8 | 5
	optionOnlyIPv6     = 41<<8 | 26
)

const (
	shutRead  = 0
	shutWrite = 1

	backlog = 65535 // which the system cuts down to the most that it allows
)

func open(family, kind int) (*handle, int) {
	return adopt(posix.Call(posix.SYS_SOCKET, family, kind|syscall.O_NONBLOCK, 0), family)
}

// adopt takes the result of a call that makes a socket.
func adopt(fd, family int) (*handle, int) {
	if fd < 0 {
		return nil, fd
	}
	h := &handle{d: posix.Lookup(fd), family: family}
	if result := posix.Enlist(h.d); result < 0 {
		discard(h.d)
		return nil, result
	}
	h.cleanup = runtime.AddCleanup(h, discard, h.d)
	return h, 0
}

func discard(d posix.Descriptor) {
	posix.Evict(d)
	posix.Call(posix.SYS_CLOSE, d)
}

func (h *handle) close() int {
	posix.Turn(h.descriptor())
	result := posix.Evict(h.descriptor())
	if result != -posix.Closed {
		h.cleanup.Stop()
		result = min(result, posix.Call(posix.SYS_CLOSE, h.d))
	}
	return result
}

// descriptor must never be nil, which as an argument would be the number of standard input.
func (h *handle) descriptor() posix.Descriptor {
	if h == nil {
		return posix.Lookup(-1)
	}
	return h.d
}

func (h *handle) setOption(option int, values ...int) int {
	var raw []byte
	for _, value := range values {
		raw = endian.AppendLittle(raw, 4, uint64(value))
	}
	return posix.Call(posix.SYS_SETSOCKOPT, h.descriptor(), option>>8, option&0xff, raw, len(raw))
}

func (h *handle) setFlag(option int, on bool) int {
	if on {
		return h.setOption(option, 1)
	}
	return h.setOption(option, 0)
}

// callAt makes a call that takes the socket and an address.
func (h *handle) callAt(call int, e *endpoint) int {
	address := h.sockaddr(e)
	if address == nil {
		return -int(syscall.EINVAL)
	}
	return posix.Call(call, h.d, []byte(address), len(address))
}

// connect asks again after each wait, which is how it learns of a failure.
func (h *handle) connect(e *endpoint) int {
	for {
		switch result := h.callAt(posix.SYS_CONNECT, e); syscall.Errno(-result) {
		case syscall.EINPROGRESS, syscall.EALREADY:
			posix.Await(h.d, true)
		case syscall.EISCONN:
			return 0
		default:
			return result
		}
	}
}

// accept learns the peer at once, as the system forgets it after a reset.
func (h *handle) accept() (accepted *handle, peer *endpoint, result int) {
	address, size := make([]byte, posix.SockaddrSize), []byte{posix.SockaddrSize, 0, 0, 0}
	for d := h.descriptor(); ; posix.Await(d, false) {
		if result := posix.Check(d, false); result < 0 {
			return nil, nil, result
		}
		fd := posix.Call(posix.SYS_ACCEPT4, d, address, size, syscall.O_NONBLOCK)
		if fd != again && fd != -int(syscall.ECONNABORTED) {
			accepted, result = adopt(fd, h.family)
			return accepted, endpointAt(address[:size[0]]), result
		}
	}
}

// receive also stores the sender in from, unless that is nil, and gives its size.
func (h *handle) receive(b, from []byte) (n, size int) {
	for d := h.descriptor(); ; posix.Await(d, false) {
		if n = posix.Check(d, false); n < 0 || len(b) == 0 && from == nil {
			return n, 0
		}
		if n, size, _, _ = posix.ReceiveNow(d, b, 0, from, nil); n != again {
			if from == nil {
				posix.Received(n)
			}
			return n, size
		}
	}
}

// send writes some or all of b.
func (h *handle) send(b, to []byte) int {
	if to == nil {
		posix.Sending()
	}
	for d := h.descriptor(); ; posix.Await(d, true) {
		n := posix.Check(d, true)
		if n == 0 {
			n = posix.SendNow(d, b, 0, to, nil)
		}
		if n != again {
			return n
		}
	}
}

// sockaddr is nil if the socket's family has no such address.
func (h *handle) sockaddr(e *endpoint) posix.Sockaddr {
	if h == nil {
		return nil
	} else if h.family == posix.AF_UNIX {
		return posix.UnixAddress(e.name)
	}
	ip, wildcard := e.ip.To16(), make(IP, IPv6len)
	if h.family == posix.AF_INET {
		ip, wildcard = e.ip.To4(), wildcard[:IPv4len]
	}
	if len(e.ip) == 0 || e.ip.IsUnspecified() {
		ip = wildcard
	}
	if ip == nil || e.port < 0 || e.port > 0xffff {
		return nil
	}
	scope, err := strconv.Atoi(e.name)
	if e.name != "" && err != nil {
		scope = zoneIndex(e.name)
	}
	return posix.InetAddress(ip, e.port, uint32(scope))
}

// endpoint is the socket's own address or its peer's, and nil if it has none.
func (h *handle) endpoint(remote bool) *endpoint {
	call := posix.SYS_GETSOCKNAME
	if remote {
		call = posix.SYS_GETPEERNAME
	}
	address, size := make([]byte, posix.SockaddrSize), []byte{posix.SockaddrSize, 0, 0, 0}
	if posix.Call(call, h.d, address, size) < 0 {
		return nil
	}
	return endpointAt(address[:size[0]])
}

func endpointAt(address posix.Sockaddr) *endpoint {
	if family := address.Family(); family != posix.AF_INET && family != posix.AF_INET6 {
		return unixEndpoint(address.Unix())
	}
	ip, port, scope := address.Inet()
	if scope == 0 {
		return &endpoint{ip: ip, port: port}
	}
	name := zoneName(int(scope))
	if name == "" {
		name = strconv.Itoa(int(scope))
	}
	return &endpoint{ip, port, name}
}
