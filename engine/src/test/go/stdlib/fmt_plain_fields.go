// Directives on both sides of the line between fmt's native short cut and its Go code.
package main

import (
	"fmt"
	"math"
	"strings"
)

type id int

func (id) String() string { return "id" }

func main() {
	for _, format := range []string{"%v", "%d", "%s", "%5v", "%-5v", "%05v", "%-05v", "%0-5v", "%005v", "%+v"} {
		for _, operand := range []any{42, -7, int8(-128), uint64(math.MaxUint64), "ab", "é", "-", "", id(1), nil} {
			fmt.Printf("["+format+"]", operand)
		}
		fmt.Println()
	}
	fmt.Printf("%d %.1f %d%% %[1]d %d\n", 1, 2.0, 3)
	for _, format := range []string{"%d", "%d %d %d", "%d %", "%d %5", ""} {
		fmt.Println(fmt.Sprintf(format, 1, 2))
	}
	fmt.Println(len(fmt.Sprintf("%2000d%s", 1, strings.Repeat("x", 100))), len(fmt.Sprintf("%99999999999d", 1)))
	shared := []byte("0123456789")
	fmt.Printf("%s %s\n", fmt.Appendf(shared[2:4:7], "%d", 55), shared)
	fmt.Printf("%s %s\n", fmt.Appendf(shared[2:4:7], "%d", 77777), shared)
}
