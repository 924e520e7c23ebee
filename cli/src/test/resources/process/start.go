// Prints what the process was started with.
package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
)

func main() {
	fmt.Printf("%q\n", os.Args[1:])
	for _, name := range []string{"a.b", "flags", "stray", "LC_ALL", "GMPGO_ENVIRON", "_JAVA_SR_SIGNUM"} {
		value, found := os.LookupEnv(name)
		fmt.Printf("%s %q %v\n", name, value, found)
	}
	seen, _ := exec.Command("printenv", "a.b", "stray").Output()
	named, _ := os.ReadFile(os.Args[1])
	inherited, _ := io.ReadAll(os.NewFile(3, "inherited"))
	fmt.Printf("%q %q %q\n", seen, named, inherited)
}
