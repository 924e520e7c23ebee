package poll

//gmpgo:omit splice_linux.go

import (
	"syscall"
	"unsafe"
)

// Splice leaves the copying to its caller.
func Splice(dst, src *FD, remain int64) (written int64, handled bool, err error) {
	return 0, false, nil
}

// writev joins the buffers, which make one packet. A stream may be given only the first few.
func writev(fd int, iovecs []syscall.Iovec) (uintptr, error) {
	const longerThanAnyPacket = 1 << 20
	var joined []byte
	for _, buffer := range iovecs {
		room := longerThanAnyPacket - len(joined)
		joined = append(joined, unsafe.Slice(buffer.Base, min(int(buffer.Len), room))...)
	}
	n, err := syscall.Write(fd, joined)
	return uintptr(n), err
}
