package syscall

// The calls on sockets that give an address, or take a struct of pointers.

import (
	"internal/posix"
	"unsafe"
)

// askAddress makes a call whose second and third arguments receive an address.
func askAddress(call, fd, flags int) (result int, sa Sockaddr, err error) {
	raw, size := make([]byte, SizeofSockaddrAny), []byte{SizeofSockaddrAny, 0, 0, 0}
	if result, err = counted(posix.Call(call, fd, raw, size, flags)); err == nil {
		sa, err = decoded(raw[:size[0]])
	}
	return result, sa, err
}

func Accept4(fd int, flags int) (nfd int, sa Sockaddr, err error) {
	if nfd, sa, err = askAddress(SYS_ACCEPT4, fd, flags); nfd >= 0 && err != nil {
		Close(nfd)
		return 0, nil, err
	}
	return nfd, sa, err
}

func Getsockname(fd int) (sa Sockaddr, err error) {
	_, sa, err = askAddress(SYS_GETSOCKNAME, fd, 0)
	return sa, err
}

func Getpeername(fd int) (sa Sockaddr, err error) {
	_, sa, err = askAddress(SYS_GETPEERNAME, fd, 0)
	return sa, err
}

// needsFiller reports whether control messages come with no data, which only a datagram can.
func needsFiller(fd int, p, oob []byte) bool {
	if len(p) > 0 || len(oob) == 0 {
		return false
	}
	kind, _ := GetsockoptInt(fd, SOL_SOCKET, SO_TYPE)
	return kind != SOCK_DGRAM
}

func receive(fd int, p, oob []byte, flags int) (n, oobn, found int, from posix.Sockaddr, err error) {
	if needsFiller(fd, p, oob) {
		p = []byte{0}
	}
	from = make(posix.Sockaddr, SizeofSockaddrAny)
	n, size, oobn, found := posix.Receive(posix.Lookup(fd), p, flags, from, oob)
	n, err = counted(n)
	return n, oobn, found, from[:size], err
}

func Recvmsg(fd int, p, oob []byte, flags int) (n, oobn int, recvflags int, from Sockaddr, err error) {
	n, oobn, recvflags, raw, err := receive(fd, p, oob, flags)
	if raw.Family() != AF_UNSPEC {
		from, err = decoded(raw)
	}
	return n, oobn, recvflags, from, err
}

func recvmsgInet4(fd int, p, oob []byte, flags int, from *SockaddrInet4) (n, oobn int, recvflags int, err error) {
	n, oobn, recvflags, raw, err := receive(fd, p, oob, flags)
	from.set(raw)
	return n, oobn, recvflags, err
}

func recvmsgInet6(fd int, p, oob []byte, flags int, from *SockaddrInet6) (n, oobn int, recvflags int, err error) {
	n, oobn, recvflags, raw, err := receive(fd, p, oob, flags)
	from.set(raw)
	return n, oobn, recvflags, err
}

func Recvfrom(fd int, p []byte, flags int) (n int, from Sockaddr, err error) {
	n, _, _, from, err = Recvmsg(fd, p, nil, flags)
	return n, from, err
}

func recvfromInet4(fd int, p []byte, flags int, from *SockaddrInet4) (n int, err error) {
	n, _, _, err = recvmsgInet4(fd, p, nil, flags, from)
	return n, err
}

func recvfromInet6(fd int, p []byte, flags int, from *SockaddrInet6) (n int, err error) {
	n, _, _, err = recvmsgInet6(fd, p, nil, flags, from)
	return n, err
}

func sendmsgN(fd int, p, oob []byte, to unsafe.Pointer, size _Socklen, flags int) (n int, err error) {
	data := p
	if needsFiller(fd, p, oob) {
		data = []byte{0}
	}
	n, err = counted(posix.Send(posix.Lookup(fd), data, flags, bytesAt(to, size), oob))
	return min(max(n, 0), len(p)), err
}

func sendto(fd int, p []byte, flags int, to unsafe.Pointer, size _Socklen) (err error) {
	_, err = sendmsgN(fd, p, nil, to, size, flags)
	return err
}
