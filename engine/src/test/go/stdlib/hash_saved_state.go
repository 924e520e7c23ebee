// A hash goes on from a saved state, which has Go's form.
package main

import (
	"encoding"
	"fmt"
	"hash"
	"hash/crc32"
	"hash/fnv"
)

func restore(h hash.Hash, state []byte) error {
	return h.(encoding.BinaryUnmarshaler).UnmarshalBinary(state)
}

func main() {
	var other []byte
	for _, h := range []hash.Hash{
		crc32.NewIEEE(), crc32.New(crc32.MakeTable(crc32.Koopman)),
		fnv.New32(), fnv.New32a(), fnv.New64(), fnv.New64a(), fnv.New128(), fnv.New128a(),
	} {
		h.Write([]byte("first"))
		state, _ := h.(encoding.BinaryMarshaler).MarshalBinary()
		appended, _ := h.(encoding.BinaryAppender).AppendBinary([]byte{1})
		h.Reset()
		fmt.Println(restore(h, other), restore(h, state[:5]), restore(h, state))
		h.Write([]byte("second"))
		fmt.Printf("%x %x %x\n", state, appended, h.Sum(nil))
		other = state
	}
}
