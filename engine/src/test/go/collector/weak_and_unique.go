// Weak pointers and unique values go with the last strong pointer.
package main

import (
	"fmt"
	"runtime"
	"unique"
	"unsafe"
	"weak"
)

type entry struct {
	key   string
	count int
	slots [4]int
}

func main() {
	e := &entry{key: "k", count: 3}
	whole, field, slot := weak.Make(e), weak.Make(&e.count), weak.Make(&e.slots[2])
	again := weak.Make(e)
	runtime.GC()
	fmt.Println(whole.Value() == e, field.Value() == &e.count, slot.Value() == &e.slots[2])
	fmt.Println(field == weak.Make(&e.count), slot == weak.Make(&e.slots[1]), weak.Make[int](nil).Value())
	runtime.GC()
	fmt.Println(whole.Value(), field.Value(), slot.Value(), whole == again, whole == weak.Pointer[entry]{})

	buffer := []byte("first")
	h := unique.Make(entry{key: unsafe.String(&buffer[0], len(buffer))})
	copy(buffer, "again")
	runtime.GC()
	fmt.Println(h.Value().key, h == unique.Make(entry{key: "first"}), unique.Make(1.5) == unique.Make(1.5))

	target := new(entry)
	gone := weak.Make(target)
	unique.Make(target)
	for range 3 {
		runtime.GC()
	}
	fmt.Println(gone.Value() == nil)
}
