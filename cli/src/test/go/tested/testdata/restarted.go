package main

import (
	"fmt"
	"os"
	"os/exec"
)

func main() {
	if len(os.Args) > 1 {
		fmt.Printf("child %q\n", os.Args[1:])
		return
	}
	output, err := exec.Command(os.Args[0], "", "--", "-C", "a b").CombinedOutput()
	fmt.Print(string(output), err, "\n")
}
