package testdeps

import (
	"fmt"
	"internal/testmain"
	"os"
	"strconv"
	"strings"
	"sync/atomic"
)

// Coverage describes the blocks that testmain.Counts counts.
type Coverage struct {
	Mode  string // empty if nothing is measured
	Scope string // what follows the percentage, such as " in ./..."

	// Blocks has a line for each count, as in a profile but without the count: "p/a.go:3.14,5.2 1".
	Blocks string

	reported atomic.Bool
}

// Cover is set by the generated main.
var Cover Coverage

// childPrefix begins the name of a file in which a child has left its counts, one to a line.
const childPrefix = "gmpgo-counts."

func snapshot() []uint64 {
	counts := make([]uint64, len(testmain.Counts))
	for i := range counts {
		counts[i] = uint64(atomic.LoadUint32(&testmain.Counts[i]))
	}
	return counts
}

// Share gives the share of blocks that have run.
func (c *Coverage) Share() float64 {
	run := 0.0
	for _, count := range snapshot() {
		run += float64(min(count, 1))
	}
	return run / float64(max(len(testmain.Counts), 1))
}

// Report prints the share of statements that have run, here or in a child that has left its counts in
// the folder, and writes a profile. Either name may be empty. Only the first call does anything.
func (c *Coverage) Report(profile, folder string) (failure string, err error) {
	if c.reported.Swap(true) {
		return "", nil
	}
	counts := snapshot()
	if folder != "" {
		err = addChildren(counts, folder)
	}
	text := fmt.Appendf(nil, "mode: %s\n", c.Mode)
	covered, all := 0, 0
	for i, block := range strings.Split(c.Blocks, "\n")[:len(counts)] {
		statements, _ := strconv.Atoi(block[strings.LastIndexByte(block, ' ')+1:])
		if all += statements; counts[i] > 0 {
			covered += statements
		}
		if c.Mode == "set" {
			counts[i] = min(counts[i], 1)
		}
		text = fmt.Appendf(text, "%s %d\n", block, min(counts[i], 1<<32-1))
	}
	if all == 0 {
		fmt.Println("coverage: [no statements]")
	} else {
		fmt.Printf("coverage: %.1f%% of statements%s\n", 100*float64(covered)/float64(all), c.Scope)
	}
	if profile != "" && err == nil {
		err = os.WriteFile(profile, text, 0o666)
	}
	return "error generating coverage report", err
}

func addChildren(counts []uint64, folder string) error {
	files, err := os.ReadDir(folder)
	for _, file := range files {
		if !strings.HasPrefix(file.Name(), childPrefix) {
			continue
		}
		text, err := os.ReadFile(folder + "/" + file.Name())
		if err != nil {
			return err
		}
		// A child that was killed as it wrote has left fewer lines.
		if lines := strings.Split(string(text), "\n"); len(lines) == len(counts)+1 {
			for i := range counts {
				count, _ := strconv.ParseUint(lines[i], 10, 32)
				counts[i] += count
			}
		}
	}
	return err
}

// leaveForParent saves the counts of a binary that ends before its report, as one that a test starts often does.
func (c *Coverage) leaveForParent() {
	if c.Mode == "" || c.reported.Swap(true) || os.Getenv("GOCOVERDIR") == "" {
		return
	}
	var text []byte
	for _, count := range snapshot() {
		text = fmt.Appendln(text, count)
	}
	file, err := os.CreateTemp(os.Getenv("GOCOVERDIR"), childPrefix)
	if err == nil {
		defer file.Close()
		_, err = file.Write(text)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "error: coverage counter data emit failed:", err)
	}
}
