package posix

import "internal/endian"

const (
	AF_UNIX  = 1
	AF_INET  = 2
	AF_INET6 = 10

	// SockaddrSize is room for any address.
	SockaddrSize = 112
)

// A Sockaddr is the bytes of a struct sockaddr.
type Sockaddr []byte

// InetAddress is of version 4 if ip has 4 bytes, and has no scope then.
func InetAddress(ip []byte, port int, scope uint32) Sockaddr {
	if len(ip) == 4 {
		return Sockaddr{AF_INET, 0, byte(port >> 8), byte(port), ip[0], ip[1], ip[2], ip[3], 15: 0}
	}
	a := Sockaddr{AF_INET6, 0, byte(port >> 8), byte(port), 27: 0}
	copy(a[8:24], ip)
	endian.PutLittle(a[24:], 4, uint64(scope))
	return a
}

// UnixAddress is nil for a name that is too long. One that begins with @ is abstract: no file's.
func UnixAddress(name string) Sockaddr {
	const room = 108
	a := append(Sockaddr{AF_UNIX, 0}, name...)
	if name != "" && (name[0] == '@' || name[0] == 0) {
		a[2] = 0
	} else if name != "" {
		a = append(a, 0)
	}
	if len(a) > 2+room {
		return nil
	}
	return a
}

// Family is zero for no address at all.
func (a Sockaddr) Family() int {
	if len(a) < 2 {
		return 0
	}
	return int(a[0]) | int(a[1])<<8
}

// Inet is the inverse of InetAddress. The IP is a part of a.
func (a Sockaddr) Inet() (ip []byte, port int, scope uint32) {
	port = int(a[2])<<8 | int(a[3])
	if a.Family() == AF_INET {
		return a[4:8:8], port, 0
	}
	return a[8:24:24], port, uint32(endian.Little(a[24:], 4))
}

// Unix is the inverse of UnixAddress. As in Go, a socket with no name is called "@".
func (a Sockaddr) Unix() string {
	if len(a) <= 2 {
		return "@"
	} else if a[2] == 0 {
		return "@" + Text(a[3:])
	}
	return Text(a[2:])
}

// Text is the C string with which b begins.
func Text(b []byte) string {
	for i, c := range b {
		if c == 0 {
			return string(b[:i])
		}
	}
	return string(b)
}
