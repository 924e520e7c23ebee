// A recursion a million calls deep that does little else, made again and again.
// rounds: 2 100
package main

import (
	"fmt"
	"os"
	"strconv"
)

func descend(n int) int {
	if n == 0 {
		return 0
	}
	return descend(n-1) + n&3
}

func main() {
	rounds, _ := strconv.Atoi(os.Args[len(os.Args)-1])
	sum := 0
	for r := range rounds {
		sum += descend(1_000_000 + r)
	}
	fmt.Println(sum)
}
