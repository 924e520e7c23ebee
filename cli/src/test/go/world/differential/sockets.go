package main

import (
	"fmt"
	. "syscall"
)

var echo = -1

// settle follows what is on its way through loopback, and then the answers to that.
func settle() {
	if echo < 0 {
		echo, _ = Socket(AF_INET, SOCK_DGRAM, 0)
		Bind(echo, &SockaddrInet4{Addr: [4]byte{127, 0, 0, 1}})
		self, _ := Getsockname(echo)
		Connect(echo, self)
	}
	for range 2 {
		Write(echo, []byte{0})
		Read(echo, []byte{0})
	}
}

func bound(family, kind int, name string) (int, Sockaddr) {
	fd, _ := Socket(family, kind|SOCK_NONBLOCK, 0)
	var address Sockaddr = &SockaddrUnix{Name: name}
	if family == AF_INET {
		address = &SockaddrInet4{Addr: [4]byte{127, 0, 0, 1}}
	}
	log("bind", family, kind, Bind(fd, address))
	address, _ = Getsockname(fd)
	rival, _ := Socket(family, kind, 0)
	log("bind again", Bind(rival, address), Close(rival))
	return fd, address
}

func tryStreams(family int) {
	listener, address := bound(family, SOCK_STREAM, "stream")
	listens := random.Intn(8) > 0
	if listens {
		log("listen", Listen(listener, 4))
	}
	_, _, err := Accept4(listener, 0)
	log("accept", err)
	ends := [2]int{-1, -1}
	ends[0], _ = Socket(family, SOCK_STREAM|SOCK_NONBLOCK, 0)
	log("connect", Connect(ends[0], address))
	settle()
	log(GetsockoptInt(ends[0], SOL_SOCKET, SO_ERROR))
	if listens && random.Intn(8) > 0 {
		ends[1], _, err = Accept4(listener, SOCK_NONBLOCK)
		log("accept", err, Connect(ends[0], address), Connect(ends[0], address))
	}
	Close(listener)
	for _, fd := range ends { // As package net does. Small writes would wait for one another.
		SetsockoptInt(fd, IPPROTO_TCP, TCP_NODELAY, 1)
	}
	for step := 0; listens && step < 14; step++ {
		settle()
		side := random.Intn(2)
		fd, bytes := ends[side], someBytes(1, 5, 300)
		if fd < 0 {
			continue
		}
		switch random.Intn(14) {
		case 0, 1, 2, 3:
			n, err := SendmsgN(fd, bytes, nil, nil, MSG_NOSIGNAL)
			log(side, "send", len(bytes), n, err)
		case 4, 5, 6, 7, 8:
			flags := pick(0, 0, MSG_PEEK)
			n, _, err := Recvfrom(fd, bytes, flags)
			log(side, "receive", len(bytes), flags, n, digest(bytes, n), err)
		case 9, 10:
			how := pick(SHUT_RD, SHUT_WR, SHUT_WR, SHUT_RDWR)
			log(side, "shutdown", how, Shutdown(fd, how))
		case 11:
			_, err := Getpeername(fd)
			log(side, "peer", err)
		case 12:
			log(side, "linger", SetsockoptLinger(fd, SOL_SOCKET, SO_LINGER, &Linger{Onoff: 1}))
		case 13:
			log(side, "close", Close(fd))
			ends[side] = -1
		}
	}
	Close(ends[0])
	Close(ends[1])
}

func tryDatagrams(family int) {
	var fds [3]int
	var addresses [3]Sockaddr
	var isConnected [3]bool
	for i := range fds {
		fds[i], addresses[i] = bound(family, SOCK_DGRAM, fmt.Sprint("datagrams", i))
	}
	// A closed port could pass to a stranger, so the last is kept, and made deaf to the others.
	if family == AF_INET {
		isConnected[2] = Connect(fds[2], addresses[2]) == nil
	}
	for range 10 {
		settle()
		i, j := random.Intn(3), random.Intn(3)
		fd, bytes := fds[i], someBytes(0, 5, 300, 300, 65508)
		if fd < 0 {
			continue
		}
		switch random.Intn(8) {
		case 0, 1:
			log(i, "send to", j, len(bytes), Sendto(fd, bytes[:min(len(bytes), 300)], 0, addresses[j]))
		case 2:
			if family == AF_UNIX { // The room for long ones depends on the settings.
				bytes = bytes[:min(len(bytes), 300)]
			}
			n, err := Write(fd, bytes)
			log(i, "write", n, err)
		case 3, 4, 5:
			n, _, flags, from, err := Recvmsg(fd, bytes, nil, 0)
			log(i, "receive", n, digest(bytes, n), flags, nameOf(from) == nameOf(addresses[j]), err)
		case 6:
			if !isConnected[i] {
				isConnected[i] = true
				log(i, "connect", j, Connect(fd, addresses[j]))
			}
		case 7:
			if family == AF_UNIX {
				log(i, "close", Close(fd))
				fds[i] = -1
			}
		}
	}
	for _, fd := range fds {
		Close(fd)
	}
}

// tryPipe writes whole pages, as Linux counts a pipe's room in those.
func tryPipe() {
	ends := make([]int, 2)
	log("pipe", Pipe2(ends, O_NONBLOCK))
	for range 12 {
		side, bytes := random.Intn(2), someBytes(0, 4096, 40960)
		switch fd := ends[side]; random.Intn(12) {
		case 0:
			log(side, "close", Close(fd))
			ends[side] = -1
		case 1:
			log(Seek(fd, 0, 0))
		default:
			n, err := []func(int, []byte) (int, error){Read, Write}[side^pick(0, 0, 0, 0, 1)](fd, bytes)
			log(side, "transfer", len(bytes), n, digest(bytes, n), err)
		}
	}
	Close(ends[0])
	Close(ends[1])
}

func nameOf(address Sockaddr) string {
	switch address := address.(type) {
	case *SockaddrInet4:
		return fmt.Sprint(address.Addr, address.Port)
	case *SockaddrUnix:
		return address.Name
	}
	return ""
}
