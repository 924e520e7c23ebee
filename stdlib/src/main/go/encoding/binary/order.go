// Package binary converts numbers, and structures of fixed size, to and from bytes.
package binary

import "internal/endian"

// ByteOrder reads and writes unsigned integers at the start of a slice.
type ByteOrder interface {
	Uint16([]byte) uint16
	Uint32([]byte) uint32
	Uint64([]byte) uint64
	PutUint16([]byte, uint16)
	PutUint32([]byte, uint32)
	PutUint64([]byte, uint64)
	String() string
}

// AppendByteOrder appends unsigned integers to a slice.
type AppendByteOrder interface {
	AppendUint16([]byte, uint16) []byte
	AppendUint32([]byte, uint32) []byte
	AppendUint64([]byte, uint64) []byte
	String() string
}

// Each is both a ByteOrder and an AppendByteOrder. The native order is amd64's.
var (
	BigEndian    bigEndian
	LittleEndian littleEndian
	NativeEndian nativeEndian
)

type (
	bigEndian    struct{}
	littleEndian struct{}
	nativeEndian struct{ littleEndian }
)

func (bigEndian) Uint16(b []byte) uint16 { return uint16(endian.Big(b, 2)) }
func (bigEndian) Uint32(b []byte) uint32 { return uint32(endian.Big(b, 4)) }
func (bigEndian) Uint64(b []byte) uint64 { return endian.Big(b, 8) }

func (bigEndian) PutUint16(b []byte, v uint16) { endian.PutBig(b, 2, uint64(v)) }
func (bigEndian) PutUint32(b []byte, v uint32) { endian.PutBig(b, 4, uint64(v)) }
func (bigEndian) PutUint64(b []byte, v uint64) { endian.PutBig(b, 8, v) }

func (bigEndian) AppendUint16(b []byte, v uint16) []byte { return endian.AppendBig(b, 2, uint64(v)) }
func (bigEndian) AppendUint32(b []byte, v uint32) []byte { return endian.AppendBig(b, 4, uint64(v)) }
func (bigEndian) AppendUint64(b []byte, v uint64) []byte { return endian.AppendBig(b, 8, v) }

func (littleEndian) Uint16(b []byte) uint16 { return uint16(endian.Little(b, 2)) }
func (littleEndian) Uint32(b []byte) uint32 { return uint32(endian.Little(b, 4)) }
func (littleEndian) Uint64(b []byte) uint64 { return endian.Little(b, 8) }

func (littleEndian) PutUint16(b []byte, v uint16) { endian.PutLittle(b, 2, uint64(v)) }
func (littleEndian) PutUint32(b []byte, v uint32) { endian.PutLittle(b, 4, uint64(v)) }
func (littleEndian) PutUint64(b []byte, v uint64) { endian.PutLittle(b, 8, v) }

func (littleEndian) AppendUint16(b []byte, v uint16) []byte {
	return endian.AppendLittle(b, 2, uint64(v))
}
func (littleEndian) AppendUint32(b []byte, v uint32) []byte {
	return endian.AppendLittle(b, 4, uint64(v))
}
func (littleEndian) AppendUint64(b []byte, v uint64) []byte { return endian.AppendLittle(b, 8, v) }

func (bigEndian) String() string      { return "BigEndian" }
func (bigEndian) GoString() string    { return "binary.BigEndian" }
func (littleEndian) String() string   { return "LittleEndian" }
func (littleEndian) GoString() string { return "binary.LittleEndian" }
func (nativeEndian) String() string   { return "NativeEndian" }
func (nativeEndian) GoString() string { return "binary.NativeEndian" }
