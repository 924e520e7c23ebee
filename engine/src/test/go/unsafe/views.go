// Memory that is seen as another type is the same memory: a write on either side shows on both.
package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"unsafe"
)

type event struct {
	kind  uint8
	delta int16
	mask  uint32
	stamp struct{ low, high uint32 }
	name  [4]byte
}

func (e *event) bump() { e.mask++; e.stamp.high += 2 }

type point struct{ x, y int32 }

func main() {
	buf := make([]byte, 48)
	for i := range buf {
		buf[i] = byte(i)
	}
	e := (*event)(unsafe.Pointer(&buf[4]))
	e.delta = -2
	e.bump()
	copy(e.name[:], "go")
	fmt.Printf("%x %+v\n", buf[6:24], *e)
	fmt.Println(e == (*event)(unsafe.Pointer(&buf[4])), &e.name[1] == &buf[21], &e.kind == &buf[4])
	saved := *e
	*e = event{mask: 5}
	fmt.Println(buf[8:12], saved.mask, *e == event{mask: 5})

	lanes := (*[6]uint64)(unsafe.Pointer(&buf[0]))
	lanes[5] ^= 1 << 63
	fmt.Println(buf[47], *(*uint32)(unsafe.Pointer(&buf[41])))
	rows := (*[3][4]uint32)(unsafe.Pointer(&buf[0]))
	rows[2][1] = 0x01020304
	fmt.Println(buf[36:40], rows[2])

	points := unsafe.Slice((*point)(unsafe.Pointer(&buf[0])), 3)
	points[1].y = -1
	points[0] = points[1]
	fmt.Println(buf[:8], append(points[:2:2], point{1, 2}))

	floats := []float32{1, -2, math.Float32frombits(0x7fa00001)}
	raw := unsafe.Slice((*byte)(unsafe.Pointer(&floats[0])), 12)
	fmt.Printf("%x %q %x\n", raw, string(raw[2:4]), binary.LittleEndian.Uint32(raw[8:]))
	binary.LittleEndian.PutUint32(raw, math.Float32bits(2.5))
	fmt.Println(floats[0], bytes.IndexByte(raw, 0xc0), bytes.Equal(raw[:2], raw[4:6]))
	copy(raw[4:], raw[:4])
	clear(raw[8:])
	fmt.Println(floats)

	whole := (*[1 << 30]int32)(unsafe.Pointer(&[]uint32{1, 1 << 31, 3}[1]))[:2:2]
	fmt.Println(whole, string(unsafe.Slice((*rune)(unsafe.Pointer(&[]uint64{'G' | 'o'<<32}[0])), 2)))
	p := point{1, 2}
	fmt.Println(*(*uint64)(unsafe.Pointer(&p)), unsafe.Slice(&p.x, 2), unsafe.Slice(&p, 1))
}
