// A child inherits the mask of file modes, along with exactly the variables that it is given.
package main

import (
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"syscall"
)

func main() {
	defer syscall.Umask(syscall.Umask(0o027))
	out, err := exec.Command("sh", "-c", "umask; exit 3").Output()
	fmt.Printf("%q %v\n", out, err)
	child := exec.Command("env")
	child.Env = []string{"a.b=dotted", "PLAIN=1", "PWD=/elsewhere"}
	out, err = child.Output()
	fmt.Println(slices.Sorted(strings.FieldsSeq(string(out))), err)
}
