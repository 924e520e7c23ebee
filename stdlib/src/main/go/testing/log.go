package testing

import (
	"bytes"
	"fmt"
	"io"
	"path"
	"runtime"
	"strings"
	"unicode"
)

const indent = "    "

// The places that Go 1.26.3 gives for the package's own complaints, which are in no test's code.
const (
	racePlace      = "testing.go:1712"
	strayExitPlace = "testing.go:1913"
	unfuzzedPlace  = "fuzz.go:666"
)

func callers() []uintptr {
	stack := make([]uintptr, 64)
	return stack[:runtime.Callers(2, stack)]
}

// Helper leaves the calling function out of the places that logs name.
func (c *common) Helper() {
	var stack [1]uintptr
	caller, _ := runtime.CallersFrames(stack[:runtime.Callers(2, stack[:])]).Next()
	c.lock.Lock()
	defer c.lock.Unlock()
	if c.helpers == nil {
		c.helpers = map[string]bool{}
	}
	c.helpers[caller.Function] = true
}

// place names the innermost caller that is no helper. If the whole body of a subtest or a cleanup is
// one, it goes on to whoever gave it to Run or Cleanup.
func (c *common) place() string {
	frame := runtime.Frame{File: "testing.go"}
	found := false
	for test, stack := c, callers(); test != nil && !found; test = test.parent {
		test.lock.Lock()
		found = test.findCaller(stack, &frame) || test.inCleanup && test.findCaller(test.creator, &frame)
		stack = test.creator
		test.lock.Unlock()
	}
	if !options.fullPath {
		frame.File = path.Base(frame.File)
	}
	return fmt.Sprintf("%s:%d", frame.File, frame.Line)
}

// findCaller leaves in frame the last function that it considered.
func (c *common) findCaller(stack []uintptr, frame *runtime.Frame) bool {
	for frames, more := runtime.CallersFrames(stack), len(stack) > 0; more; {
		var next runtime.Frame
		next, more = frames.Next()
		switch pkg, _, _ := strings.Cut(next.Function, "."); pkg {
		case "testing", "testing/synctest", "runtime", "reflect":
		default:
			if *frame = next; !c.helpers[next.Function] {
				return true
			}
		}
	}
	return false
}

func (c *common) logText(text string) {
	owner := c.living()
	if owner == nil {
		panic("Log in goroutine after " + c.name + " has completed: " + text)
	}
	text = strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+indent)
	owner.endPartialLine()
	owner.write(c.place() + ": " + text + "\n")
}

// complain fails the test with a message of this package's own.
func (c *common) complain(place, message string) {
	owner := c.living()
	owner.endPartialLine()
	owner.write(place + ": " + message + "\n")
	c.Fail()
}

// living gives the innermost test around c that has not ended, or nil.
func (c *common) living() *common {
	for c != nil && c.read(&c.done) {
		c = c.parent
	}
	if c != nil && c.inBubble {
		return c.parent
	}
	return c
}

// write indents and passes on each line that text completes.
func (c *common) write(text string) {
	c.lock.Lock()
	defer c.lock.Unlock()
	c.partialLine = append(c.partialLine, text...)
	end := bytes.LastIndexByte(c.partialLine, '\n') + 1
	lines := indented(string(c.partialLine[:end]))
	if c.partialLine = c.partialLine[end:]; options.verbose.on && lines != "" {
		c.run.print(c.name, lines)
	} else {
		c.log = append(c.log, lines...)
	}
}

func (c *common) endPartialLine() {
	c.lock.Lock()
	open := len(c.partialLine) > 0
	c.lock.Unlock()
	if open {
		c.write("\n")
	}
}

func indented(text string) string {
	var out []byte
	for line := range strings.Lines(text) {
		out = append(append(out, indent...), line...)
	}
	return string(out)
}

type outputWriter struct{ test *common }

func (w outputWriter) Write(b []byte) (int, error) {
	owner := w.test.living()
	if owner == nil {
		panic("Write called after " + w.test.name + " has completed")
	}
	owner.write(string(b))
	return len(b), nil
}

// Output gives a writer to the test's log, which adds no place to its lines.
func (c *common) Output() io.Writer { return outputWriter{c} }

// Attr shows a named value under -v.
func (c *common) Attr(key, value string) {
	if strings.ContainsFunc(key, unicode.IsSpace) {
		c.Errorf("disallowed whitespace in attribute key %q", key)
	} else if strings.ContainsAny(value, "\r\n") {
		c.Errorf("disallowed newline in attribute value %q", value)
	} else if options.verbose.on {
		c.run.show(c.name, "=== ATTR  "+c.name+" "+key+" "+value+"\n")
	}
}

func (c *common) verdict() string {
	switch {
	case c.Failed():
		return "FAIL"
	case c.Skipped():
		return "SKIP"
	}
	return "PASS"
}

func (c *common) takeLog() string {
	c.endPartialLine()
	c.lock.Lock()
	defer c.lock.Unlock()
	log := c.log
	c.log = nil
	return string(log)
}

// report gives the verdict and the log to the parent's log, or to standard output from a top-level test or for a converter.
func (c *common) report() {
	log := c.takeLog()
	if c.parent == nil {
		options.stdout.WriteString(log)
		return
	}
	if c.inBubble || !c.Failed() && !options.verbose.on {
		return
	}
	text := fmt.Sprintf("--- %s: %s (%.2fs)\n%s", c.verdict(), c.name, c.elapsed.Seconds(), log)
	if c.depth == 1 || options.verbose.framed {
		c.run.show(c.name, text)
		return
	}
	c.parent.lock.Lock()
	defer c.parent.lock.Unlock()
	c.parent.log = append(c.parent.log, indented(text)...)
}
