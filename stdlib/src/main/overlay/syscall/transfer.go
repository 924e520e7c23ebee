package syscall

// The calls that carry a program's data pass it as a slice. That is faster than by its address,
// and lets the race detector see it.

import "internal/posix"

func read(fd int, p []byte) (n int, err error) {
	if d := posix.Lookup(fd); posix.NeverWaits(d) && len(p) > 0 {
		n, _, _, _ = posix.ReceiveNow(d, p, 0, nil, nil)
	} else {
		n = posix.Read(d, p)
	}
	posix.Received(n)
	return counted(n)
}

func write(fd int, p []byte) (n int, err error) {
	d := posix.Lookup(fd)
	if posix.IsStream(d) {
		if n = posix.Print(d, p); n != -posix.Stalled {
			return counted(n)
		}
	}
	posix.Sending()
	if posix.NeverWaits(d) {
		return counted(posix.SendNow(d, p, 0, nil, nil))
	}
	return counted(posix.Write(d, p))
}

func pread(fd int, p []byte, offset int64) (n int, err error) {
	n = posix.ReadAt(posix.Lookup(fd), p, offset)
	posix.Received(n)
	return counted(n)
}

func pwrite(fd int, p []byte, offset int64) (n int, err error) {
	posix.Sending()
	return counted(posix.WriteAt(posix.Lookup(fd), p, offset))
}
