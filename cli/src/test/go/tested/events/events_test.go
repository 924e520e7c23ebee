package events

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestPrints(t *testing.T) {
	fmt.Println("--- FAIL: TestOther (0.00s)")
	fmt.Fprintln(os.Stderr, "\"quoted\"\té\xff")
	fmt.Println(strings.Repeat("x", 1100))
	fmt.Print("no end of line")
}
