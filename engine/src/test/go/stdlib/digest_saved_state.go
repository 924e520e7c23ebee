// A digest saves its state in Go's form, or says that it cannot.
package main

import (
	"crypto/sha256"
	"encoding"
	"fmt"
	"strings"
)

func main() {
	saver, ok := sha256.New().(encoding.BinaryMarshaler)
	fmt.Println(ok)
	state, err := saver.MarshalBinary()
	fmt.Println(len(state) == 108 || strings.Contains(err.Error(), "not supported by gmpgo"))
}
