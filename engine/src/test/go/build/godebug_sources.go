// The environment overrides a directive, and the program may change the environment.
// env: GODEBUG=panicnil=0
// exit: 2
// stderr: panic: nil

//go:debug default=go1.20
//go:debug randseednop=1
package main

import (
	"fmt"
	"math/rand"
	"os"
	"runtime/debug"
	"strings"
)

func nilPanic() {
	defer func() { fmt.Printf("%T\n", recover()) }()
	panic(nil)
}

func seedWorks() bool {
	rand.Seed(1)
	first := rand.Int63()
	rand.Seed(1)
	return first == rand.Int63()
}

func main() {
	nilPanic()
	fmt.Println(seedWorks())
	os.Setenv("GODEBUG", "randseednop=0")
	nilPanic()
	fmt.Println(seedWorks())
	info, _ := debug.ReadBuildInfo()
	for _, setting := range info.Settings {
		if setting.Key == "DefaultGODEBUG" {
			fmt.Println(strings.ReplaceAll(setting.Value, ",", "\n"))
		}
	}
	panic(nil)
}
