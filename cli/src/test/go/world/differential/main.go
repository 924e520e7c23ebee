// Makes random system calls, and prints what each gives. Its arguments are a seed, a count of
// rounds, a folder to work in, and perhaps a file of what an earlier run printed: it then panics at
// the first line that differs. Each round has the folder named after its number.
package main

import (
	"fmt"
	"math/rand"
	"os"
	"strconv"
	"strings"
	"syscall"
)

var (
	random   *rand.Rand
	expected []string
	compares bool
	round    []string // what this round has logged
)

func main() {
	seed, _ := strconv.ParseInt(os.Args[1], 10, 64)
	rounds, _ := strconv.Atoi(os.Args[2])
	if compares = len(os.Args) > 4; compares {
		text, _ := os.ReadFile(os.Args[4])
		expected = strings.Split(strings.TrimSpace(string(text)), "\n")
	}
	for i := range rounds {
		random, round = rand.New(rand.NewSource(seed<<16+int64(i))), nil
		if err := os.Chdir(fmt.Sprint(os.Args[3], "/", i)); err != nil {
			panic(err)
		}
		tryStreams(syscall.AF_INET)
		tryStreams(syscall.AF_UNIX)
		tryDatagrams(syscall.AF_INET)
		tryDatagrams(syscall.AF_UNIX)
		tryPipe()
		tryFiles()
	}
	if len(expected) > 0 {
		panic("it has ended early")
	}
}

func log(values ...any) {
	line := strings.TrimSpace(fmt.Sprintln(values...))
	if !compares {
		fmt.Println(line)
		return
	}
	if round = append(round, line); line != expected[0] {
		panic(strings.Join(round[max(0, len(round)-25):], "\n") + "\nbut Linux gave\n" + expected[0])
	}
	expected = expected[1:]
}

func pick[T any](choices ...T) T { return choices[random.Intn(len(choices))] }

func someBytes(lengths ...int) []byte {
	bytes := make([]byte, pick(lengths...))
	for i := 0; i < len(bytes); i += 1 + i/4 {
		bytes[i] = byte('a' + random.Intn(26))
	}
	return bytes
}

func digest(bytes []byte, n int) (sum uint32) {
	for i := 0; i < n; i += 1 + i/4 {
		sum = sum*31 + uint32(bytes[i])
	}
	return sum
}
