package runtime

import "internal/buildinfo"

//gmpgo:natives runtime.PanicNatives

// beginUnwinding records that the caller runs the deferred calls of a panic, or with nil a Goexit.
func beginUnwinding(value any)

// recoverAsNil makes recover give nil for the panic that has just begun.
func recoverAsNil()
func findDeferred() bool
func takeDeferred() func()

// resumeIfRecovered does not return if the last deferred call has recovered.
func resumeIfRecovered()

// unwinding gives the panics and Goexits that are under way, the latest at 0.
func unwinding(i int) (exists bool, value any, recovered bool)
func identical(a, b any) bool
func endGoroutine()
func abort(report string)

// plainNil is the value of panic(nil) as it was before Go 1.21, since nil itself means a Goexit.
type plainNil struct{}

func (plainNil) Error() string { return "nil" }

// gopanic is the built-in panic. The VM calls it, and the four functions after it, by name.
func gopanic(value any) {
	switch {
	case value != nil:
		beginUnwinding(value)
	case buildinfo.Godebug("panicnil") == "1":
		beginUnwinding(plainNil{})
		recoverAsNil()
	default:
		beginUnwinding(new(PanicNilError))
	}
	for findDeferred() {
		takeDeferred()()
		resumeIfRecovered()
	}
	abort(panicReport())
}

func panicString(text string)     { panic(text) }
func panicPlainError(text string) { panic(errorFor(text)) }

// panicRangeState reports an iterator that misused the body of a range loop.
func panicRangeState(state int) {
	const continued = "range function continued iteration after "
	switch state {
	case 1:
		panic(errorString(continued + "loop body panic"))
	case 2:
		panic(errorString(continued + "whole loop exit"))
	case 3:
		panic(errorString("range function recovered a loop body panic and did not resume panicking"))
	}
	panic(errorString(continued + "function for loop body returned false"))
}

// Goexit makes the calling goroutine's deferred calls and then ends it.
func Goexit() {
	beginUnwinding(nil)
	for findDeferred() {
		takeDeferred()()
	}
	endGoroutine()
}

// panicReport lists the goroutine's panics, the earliest first.
func panicReport() string {
	defer func() {
		if value := recover(); value != nil {
			text, ok := value.(string)
			if !ok {
				text = "type " + typeName(value)
			}
			fatalError("panic while printing panic value: " + text)
		}
	}()
	report, signal := "", ""
	for i := 0; ; i++ {
		exists, value, recovered := unwinding(i)
		if !exists {
			return report + signal
		}
		if value == nil {
			continue
		}
		repanicked := false
		for {
			_, earlier, earlierRecovered := unwinding(i + 1)
			if !identical(value, earlier) {
				break
			}
			i, recovered, repanicked = i+1, earlierRecovered, true
		}
		line := "panic: " + panicText(value)
		if recovered && repanicked {
			line += " [recovered, repanicked]"
		} else if recovered {
			line += " [recovered]"
		}
		if report != "" {
			line += "\n\t"
		}
		report = line + report
		if e, ok := value.(errorString); ok && e == nilDereference {
			signal = "\n[signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x0]"
		}
	}
}

func fatalError(text string)

func panicText(value any) string {
	switch v := value.(type) {
	case error:
		return indent(v.Error())
	case interface{ String() string }:
		return indent(v.String())
	case string:
		return indent(v)
	}
	name, text := typeName(value), plainText(value)
	switch kind := kindOf(value); {
	case kind == kindString:
		return name + `("` + indent(text) + `")`
	case kind > kindComplex128:
		return "(" + name + ") " + address(value)
	case !isDefined(value):
		return text
	case kind >= kindComplex64:
		return name + text
	}
	return name + "(" + text + ")"
}

// indent keeps the later lines of a message from looking like the start of a report.
func indent(text string) string {
	var out []byte
	for i := 0; i < len(text); i++ {
		out = append(out, text[i])
		if text[i] == '\n' {
			out = append(out, '\t')
		}
	}
	return string(out)
}
