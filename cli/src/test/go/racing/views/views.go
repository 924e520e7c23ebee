// The argument names a pair of functions, which run at once and use memory through package unsafe.
// Go's detector misses some of these races, since it notes only the first byte of a number.
package main

import (
	"crypto/sha256"
	"os"
	"sync"
	"sync/atomic"
	"time"
	"unsafe"
)

type record struct {
	kind, flags uint16
	size        uint32
	tag         [2]uint32
}

type halves struct{ low, high uint32 }

var (
	word    = new(uint64)
	ratio   = new(float64)
	entry   = new(record)
	entries = make([]record, 3)
	octets  = make([]byte, 32)
	numbers = make([]uint32, 8)
	text    = new([]byte)
	wg      sync.WaitGroup
)

func use(...any) {}

func as[To, From any](p *From) *To { return (*To)(unsafe.Pointer(p)) }

func wordHalves() *halves { return (*halves)(unsafe.Pointer(word)) }
func header() *record     { return (*record)(unsafe.Pointer(&octets[0])) }
func numberBytes() []byte { return unsafe.Slice(as[byte](&numbers[0]), 4*len(numbers)) }
func entryBytes() []byte  { return unsafe.Slice((*byte)(unsafe.Pointer(&entries[0])), 16*len(entries)) }

// crowd has many goroutines read the low half of word, and then writes one of its bytes.
func crowd(written int) {
	for range 40 {
		wg.Go(func() { use(wordHalves().low) })
	}
	time.Sleep(20 * time.Millisecond)
	as[[8]byte](word)[written] = 1
}

var pairs = map[string][2]func(){
	"same-size":     {func() { *as[uint64](ratio) = 1 }, func() { use(*ratio) }},
	"wider":         {func() { *as[uint64](entry) = 1 }, func() { use(entry.size) }},
	"over-bytes":    {func() { use(*as[uint64](&octets[8])) }, func() { octets[15] = 1 }},
	"narrower":      {func() { numberBytes()[7] = 1 }, func() { use(numbers[1]) }},
	"two-views":     {func() { wordHalves().high = 1 }, func() { use(as[[8]byte](word)[4]) }},
	"struct-field":  {func() { header().size = 1 }, func() { use(octets[7]) }},
	"struct-copy":   {func() { use(*header()) }, func() { octets[15] = 1 }},
	"inner-array":   {func() { as[[2]uint64](entry)[1] = 1 }, func() { use(entry.tag[1]) }},
	"next-struct":   {func() { clear(entryBytes()[14:17]) }, func() { use(entries[1].kind) }},
	"copy":          {func() { copy(numberBytes()[3:], "abcdefghij") }, func() { use(numbers[3]) }},
	"library":       {func() { sha256.Sum256(numberBytes()) }, func() { numbers[7] = 1 }},
	"header":        {func() { use(*as[string](text)) }, func() { *text = octets }},
	"atomic-wider":  {func() { atomic.AddUint64(as[uint64](&numbers[0]), 1) }, func() { use(numbers[1]) }},
	"atomic-loaded": {func() { atomic.LoadUint64(as[uint64](&numbers[0])) }, func() { numbers[1] = 1 }},
	"crowd":         {func() { crowd(3) }, func() {}},

	"ok-next-field":  {func() { *as[uint32](entry) = 1 }, func() { entry.size = 1 }},
	"ok-next-byte":   {func() { *as[uint64](&octets[8]) = 1 }, func() { octets[7], octets[16] = 1, 1 }},
	"ok-one-word":    {func() { numberBytes()[4] = 1 }, func() { numberBytes()[5] = 1 }},
	"ok-halves":      {func() { wordHalves().low = 1 }, func() { wordHalves().high = 1 }},
	"ok-struct":      {func() { header().flags = 1 }, func() { octets[1], octets[4] = 1, 1 }},
	"ok-next-struct": {func() { clear(entryBytes()[:16]) }, func() { entries[1].kind = 1 }},
	"ok-copy":        {func() { copy(numberBytes()[3:], "abcdefghi") }, func() { numbers[3], numberBytes()[2] = 1, 1 }},
	"ok-reads":       {func() { use(*as[uint64](entry)) }, func() { use(*entry) }},
	"ok-atomics":     {func() { atomic.AddUint64(as[uint64](ratio), 1) }, func() { atomic.LoadUint64(as[uint64](ratio)) }},
	"ok-atomic-half": {func() { atomic.AddUint32(&wordHalves().low, 1) }, func() { wordHalves().high = 1 }},
	"ok-crowd":       {func() { crowd(4) }, func() {}},
}

func main() {
	for _, f := range pairs[os.Args[1]] {
		wg.Go(f)
	}
	wg.Wait()
}
