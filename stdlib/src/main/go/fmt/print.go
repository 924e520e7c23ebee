// Package fmt prints and scans values, with verbs in the manner of C's printf and scanf.
//
// A printer collects the whole text of a call, which is then written at once. Operands of the
// predeclared types never reach reflect.
package fmt

import (
	"io"
	"os"
	"reflect"
	"strconv"
)

// Stringer is a value with a text of its own, for %v, %s and the other verbs of strings.
type Stringer interface {
	String() string
}

// GoStringer is a value with a text of its own for %#v.
type GoStringer interface {
	GoString() string
}

// Formatter is a value that interprets every verb itself.
type Formatter interface {
	Format(f State, verb rune)
}

// State gives a Formatter its output and the options of its directive.
type State interface {
	Write(b []byte) (n int, err error)
	Width() (wid int, ok bool)
	Precision() (prec int, ok bool)
	Flag(c int) bool
}

// FormatString rebuilds the directive, such as %-8.3f, that a Formatter was called for.
func FormatString(state State, verb rune) string {
	directive := "%"
	for _, flag := range " +-#0" {
		if state.Flag(int(flag)) {
			directive += string(flag)
		}
	}
	if width, ok := state.Width(); ok {
		directive += strconv.Itoa(width)
	}
	if precision, ok := state.Precision(); ok {
		directive += "." + strconv.Itoa(precision)
	}
	return directive + string(verb)
}

// Print writes its operands to standard output, with a space between two that are not strings.
func Print(a ...any) (n int, err error) { return os.Stdout.Write(Append(newBuffer(), a...)) }

// Println writes its operands to standard output, with spaces between them and a newline.
func Println(a ...any) (n int, err error) { return os.Stdout.Write(Appendln(newBuffer(), a...)) }

// Printf writes format to standard output, with its directives replaced by the operands.
func Printf(format string, a ...any) (n int, err error) {
	return os.Stdout.Write(Appendf(newBuffer(), format, a...))
}

// Fprint is Print to w.
func Fprint(w io.Writer, a ...any) (n int, err error) { return w.Write(Append(newBuffer(), a...)) }

// Fprintln is Println to w.
func Fprintln(w io.Writer, a ...any) (n int, err error) { return w.Write(Appendln(newBuffer(), a...)) }

// Fprintf is Printf to w.
func Fprintf(w io.Writer, format string, a ...any) (n int, err error) {
	return w.Write(Appendf(newBuffer(), format, a...))
}

// Sprint is Print to a string.
func Sprint(a ...any) string { return string(Append(newBuffer(), a...)) }

// Sprintln is Println to a string.
func Sprintln(a ...any) string { return string(Appendln(newBuffer(), a...)) }

// Sprintf is Printf to a string.
func Sprintf(format string, a ...any) string { return string(Appendf(newBuffer(), format, a...)) }

// Append is Print to the end of b.
func Append(b []byte, a ...any) []byte {
	afterString := true
	for _, operand := range a {
		isString := isOfStringKind(operand)
		if !isString && !afterString {
			b = append(b, ' ')
		}
		b, afterString = appendDefault(b, operand), isString
	}
	return b
}

// Appendln is Println to the end of b.
func Appendln(b []byte, a ...any) []byte {
	for i, operand := range a {
		if i > 0 {
			b = append(b, ' ')
		}
		b = appendDefault(b, operand)
	}
	return append(b, '\n')
}

// Appendf is Printf to the end of b.
func Appendf(b []byte, format string, a ...any) []byte {
	if b == nil {
		if b = Appendf([]byte{}, format, a...); len(b) == 0 {
			return nil
		}
		return b
	}
	b, done, next := appendPlain(b, format, a, 0)
	if done == len(format) && next == len(a) {
		return b
	}
	p := &printer{out: b, next: next}
	p.printf(format[done:], a)
	return p.out
}

// newBuffer has room for most lines.
func newBuffer() []byte { return make([]byte, 0, 64) }

// appendDefault appends operand under %v; the commonest types need no printer.
func appendDefault(b []byte, operand any) []byte {
	switch v := operand.(type) {
	case string:
		return append(b, v...)
	case int:
		return append(b, strconv.Itoa(v)...)
	case bool:
		return strconv.AppendBool(b, v)
	case float64:
		return strconv.AppendFloat(b, v, 'g', -1, 64)
	}
	p := &printer{out: b}
	p.operand(operand, 'v')
	return p.out
}

func isOfStringKind(operand any) bool {
	switch operand.(type) {
	case string:
		return true
	case int, nil:
		return false
	}
	return reflect.TypeOf(operand).Kind() == reflect.String
}
