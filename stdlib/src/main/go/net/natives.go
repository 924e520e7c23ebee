package net

//gmpgo:natives net.SocketNatives

import "unsafe"

// No native waits, but for sysAwait. A result below zero is an error number, negated, as in package
// internal/posix: EAGAIN says to await and try again. SocketNatives.java has the same constants.

// A handle is a socket that is registered with the poller.
type handle = unsafe.Pointer

// The kinds of socket.
const (
	streamSocket = iota
	listeningSocket
	packetSocket
)

// The families of address.
const (
	eitherIP = iota
	onlyIPv4
	unixFamily
)

// What can be awaited: the values of Java's SelectionKey.
const (
	canRead    = 1
	canWrite   = 4
	canConnect = 8
	canAccept  = 16
)

// The options.
const (
	optionNoDelay = iota
	optionKeepAlive
	optionKeepAliveSeconds
	optionResetOnClose
	optionReadBuffer
	optionWriteBuffer
)

func sysOpen(kind, family int) (h handle, result int)
func sysBind(h handle, ip IP, port int, name string) int

// sysConnect begins a connection, and on later calls tells whether that has been made.
func sysConnect(h handle, ip IP, port int, name string) int

func sysAccept(h handle) (accepted handle, result int)
func sysRead(h handle, p []byte) int
func sysWrite(h handle, p []byte) int
func sysReceive(h handle, p []byte) (result int, ip IP, port int, name string)
func sysSend(h handle, p []byte, ip IP, port int, name string) int
func sysAddress(h handle, remote bool) (ip IP, port int, name string)
func sysSetOption(h handle, option, value int) int
func sysShutdown(h handle, write bool) int
func sysClose(h handle) int

// sysSetDeadline takes the nanoseconds from now.
func sysSetDeadline(h handle, write bool, nanos int64) int

// sysAwait parks until the socket may be ready, is closed, or is out of time.
func sysAwait(h handle, operation int)
