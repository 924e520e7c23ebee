package posix

//gmpgo:natives os.MessageNatives

// SOCK_LISTENER is our own flag for a socket that is going to listen, so that a refusal can say so.
const SOCK_LISTENER = 0x100

// NeverWaits reports whether d is a socket in non-blocking mode.
func NeverWaits(d Descriptor) bool

// Receive is recvmsg(2) with one buffer. The sender's address and the control messages are wanted
// unless they are nil.
func Receive(d Descriptor, p []byte, flags int, from, control []byte) (n, fromLen, controlLen, found int) {
	if isModelled(d) {
		return take(d, p, flagged, int64(flags), from)
	} else if NeverWaits(d) {
		return receiveNow(d, p, flags, from, control)
	}
	return receive(d, p, flags, from, control)
}

// Send is sendmsg(2) with one buffer.
func Send(d Descriptor, p []byte, flags int, to, control []byte) int {
	if isModelled(d) {
		return give(d, p, flagged, int64(flags), to, control)
	} else if NeverWaits(d) {
		return sendNow(d, p, flags, to, control)
	}
	return send(d, p, flags, to, control)
}

// ReceiveNow and SendNow fail with EAGAIN rather than wait, in either mode.
func ReceiveNow(d Descriptor, p []byte, flags int, from, control []byte) (n, fromLen, controlLen, found int) {
	if isModelled(d) {
		return take(d, p, flagged, int64(flags|msgDontWait), from)
	}
	return receiveNow(d, p, flags, from, control)
}

func SendNow(d Descriptor, p []byte, flags int, to, control []byte) int {
	if isModelled(d) {
		return give(d, p, flagged, int64(flags|msgDontWait), to, control)
	}
	return sendNow(d, p, flags, to, control)
}

const msgDontWait = 0x40

func receiveNow(d Descriptor, p []byte, flags int, from, control []byte) (n, fromLen, controlLen, found int)
func sendNow(d Descriptor, p []byte, flags int, to, control []byte) int
func receive(d Descriptor, p []byte, flags int, from, control []byte) (n, fromLen, controlLen, found int)
func send(d Descriptor, p []byte, flags int, to, control []byte) int
