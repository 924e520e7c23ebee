// The launcher runs this once to learn which of the JDK's classes belong in the class-data archive.
// It should use each part of gmpgo that ordinary programs do.
package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand"
	"os"
	"runtime"
	"slices"
	"sort"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

type shape interface{ area() float64 }

type box struct {
	name          string
	width, height float64
	tags          []string
}

func (b box) area() float64 { return math.Abs(b.width * b.height) }

var unit shape = box{width: 1, height: 1}

func describe(s shape) string {
	switch s.(type) {
	case box:
		return "box"
	}
	return "shape"
}

func language() {
	defer func() { fmt.Println(errors.Unwrap(fmt.Errorf("%w", recover().(error)))) }()
	byName := map[string]shape{}
	for i := range 3 {
		b := box{name: strings.Repeat("x", i), width: rand.Float64(), height: 1e3 / 7}
		byName[b.name] = &b
	}
	names := slices.Sorted(maps.Keys(byName))
	sort.Slice(names, func(i, j int) bool { return names[i] > names[j] })
	fmt.Printf("%q %+v %.2f\n", names, byName["x"], byName[""].area())
	fmt.Println(describe(unit))
	fmt.Println(names[len(byName)])
}

func goroutines() {
	ctx, cancel := context.WithTimeout(context.Background(), 20*time.Millisecond)
	defer cancel()
	var wg sync.WaitGroup
	var mu sync.Mutex
	var sent atomic.Int64
	numbers := make(chan int)
	for i := range 4 {
		wg.Go(func() {
			mu.Lock()
			defer mu.Unlock()
			select {
			case numbers <- i:
				sent.Add(1)
			case <-ctx.Done():
			}
		})
	}
	<-numbers
	runtime.Gosched()
	wg.Wait()
}

func main() {
	start := time.Now()
	language()
	goroutines()
	bufio.NewScanner(os.Stdin).Scan()
	os.ReadDir(".")
	fmt.Println(start, time.Since(start))
}
