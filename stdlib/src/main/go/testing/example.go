package testing

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"
)

// run reports whether the example has printed what its comment says.
func (example InternalExample) run(r *run) (passed bool) {
	r.announce("RUN", example.Name)
	started, returned := time.Now(), false
	restore := captureStdout()
	defer func() {
		cause := recover()
		complaint := example.judge(restore())
		if passed = returned && complaint == ""; !passed {
			r.show(example.Name, fmt.Sprintf("--- FAIL: %s (%.2fs)\n%s", example.Name, time.Since(started).Seconds(), complaint))
		} else if options.verbose.on {
			r.show(example.Name, fmt.Sprintf("--- PASS: %s (%.2fs)\n", example.Name, time.Since(started).Seconds()))
		}
		r.returnTo("")
		if cause != nil {
			panic(cause)
		} else if !returned {
			panic(errors.New(strayExit))
		}
	}()
	example.F()
	returned = true
	return
}

// captureStdout diverts os.Stdout until restore is called.
func captureStdout() (restore func() string) {
	reader, writer, err := os.Pipe()
	if err != nil {
		panic(err)
	}
	original, captured := os.Stdout, make(chan []byte)
	os.Stdout = writer
	go func() {
		text, _ := io.ReadAll(reader)
		reader.Close()
		captured <- text
	}()
	return func() string {
		os.Stdout = original
		writer.Close()
		return string(<-captured)
	}
}

// judge gives "" if output is right.
func (example InternalExample) judge(output string) (complaint string) {
	got, want := strings.TrimSpace(output), strings.TrimSpace(example.Output)
	sortedLines := func(text string) []string { return slices.Sorted(strings.SplitSeq(text, "\n")) }
	switch {
	case !example.Unordered && got != want:
		return "got:\n" + got + "\nwant:\n" + want + "\n"
	case example.Unordered && !slices.Equal(sortedLines(got), sortedLines(want)):
		return "got:\n" + output + "\nwant (unordered):\n" + example.Output + "\n"
	}
	return ""
}
