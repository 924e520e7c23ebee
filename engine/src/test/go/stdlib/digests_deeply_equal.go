// Two digests are deeply equal if they have taken the same bytes.
package main

import (
	"crypto/sha256"
	"fmt"
	"reflect"
)

func main() {
	a, b := sha256.New(), sha256.New()
	fmt.Println(reflect.DeepEqual(a, b), a == b)
	a.Write([]byte("text"))
	fmt.Println(reflect.DeepEqual(a, b))
	b.Write([]byte("text"))
	fmt.Println(reflect.DeepEqual(a, b), reflect.DeepEqual(sha256.New(), sha256.New224()))
}
