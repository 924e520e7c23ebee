// The addresses of fields, when printed, show the layout of their struct.
package main

import "fmt"

type record struct {
	flag  bool
	small int16
	buf   [3]byte
	inner struct{ x, y int32 }
	text  string
}

func show(printed string) {
	var first, second, third int64
	fmt.Sscan(printed, &first, &second, &third)
	fmt.Println(second-first, third-first)
}

func main() {
	var a, b, c record
	show(fmt.Sprintf("%p %p %p", &a.small, &a.buf, &a.inner))
	show(fmt.Sprintln(&b.flag, &b.buf[1], &b.inner.y))
	flag, small, text := &c.flag, &c.small, &c.text
	show(fmt.Sprintf("%p %p %p", flag, small, text))
}
