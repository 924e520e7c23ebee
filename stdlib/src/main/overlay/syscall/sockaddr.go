package syscall

// The common addresses are made and read as bytes. Go's way is to see one struct as another, which
// works here too, but slows the whole program.

import (
	"internal/posix"
	"unsafe"
)

func (sa *SockaddrInet4) sockaddr() (unsafe.Pointer, _Socklen, error) {
	return inetPointer(sa.Addr[:], sa.Port, 0)
}

func (sa *SockaddrInet6) sockaddr() (unsafe.Pointer, _Socklen, error) {
	return inetPointer(sa.Addr[:], sa.Port, sa.ZoneId)
}

func (sa *SockaddrUnix) sockaddr() (unsafe.Pointer, _Socklen, error) {
	return pointerTo(posix.UnixAddress(sa.Name))
}

func inetPointer(ip []byte, port int, scope uint32) (unsafe.Pointer, _Socklen, error) {
	if port != int(uint16(port)) {
		return pointerTo(nil)
	}
	return pointerTo(posix.InetAddress(ip, port, scope))
}

func pointerTo(raw []byte) (unsafe.Pointer, _Socklen, error) {
	if raw == nil {
		return nil, 0, EINVAL
	}
	return unsafe.Pointer(&raw[0]), _Socklen(len(raw)), nil
}

// bytesAt is the inverse of pointerTo, and nil for no address.
func bytesAt(address unsafe.Pointer, size _Socklen) []byte {
	return unsafe.Slice((*byte)(address), size)
}

// decoded reads an address that the system has put in a buffer of SizeofSockaddrAny bytes.
func decoded(raw posix.Sockaddr) (Sockaddr, error) {
	switch raw.Family() {
	case AF_INET:
		return new(SockaddrInet4).set(raw), nil
	case AF_INET6:
		return new(SockaddrInet6).set(raw), nil
	case AF_UNIX:
		return &SockaddrUnix{Name: raw.Unix()}, nil
	}
	return anyToSockaddr((*RawSockaddrAny)(unsafe.Pointer(&raw[:1][0])))
}

func (sa *SockaddrInet4) set(raw posix.Sockaddr) *SockaddrInet4 {
	if raw.Family() == AF_INET {
		ip, port, _ := raw.Inet()
		sa.Addr, sa.Port = [4]byte(ip), port
	}
	return sa
}

func (sa *SockaddrInet6) set(raw posix.Sockaddr) *SockaddrInet6 {
	if raw.Family() == AF_INET6 {
		ip, port, scope := raw.Inet()
		sa.Addr, sa.Port, sa.ZoneId = [16]byte(ip), port, scope
	}
	return sa
}
