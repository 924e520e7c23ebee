// Package flag parses a command line's flags: -name, -name=value or -name value, with one or two dashes.
package flag

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
)

// ErrHelp is the error for -h or -help, when no such flag is defined.
var ErrHelp = errors.New("flag: help requested")

// ErrorHandling is what Parse does about a bad command line.
type ErrorHandling int

const (
	ContinueOnError ErrorHandling = iota
	ExitOnError
	PanicOnError
)

type Flag struct {
	Name     string
	Usage    string
	Value    Value
	DefValue string
}

// A FlagSet is the flags of one command. The zero value continues on error.
type FlagSet struct {
	// Usage is called when the command line is bad.
	Usage func()

	name     string
	handling ErrorHandling
	output   io.Writer
	defined  map[string]*Flag
	given    map[string]*Flag
	args     []string
	parsed   bool
}

func NewFlagSet(name string, errorHandling ErrorHandling) *FlagSet {
	f := &FlagSet{name: name, handling: errorHandling}
	f.Usage = f.printUsage
	return f
}

func (f *FlagSet) Init(name string, errorHandling ErrorHandling) {
	f.name, f.handling = name, errorHandling
}

func (f *FlagSet) Args() []string               { return f.args }
func (f *FlagSet) ErrorHandling() ErrorHandling { return f.handling }
func (f *FlagSet) Lookup(name string) *Flag     { return f.defined[name] }
func (f *FlagSet) NArg() int                    { return len(f.args) }
func (f *FlagSet) NFlag() int                   { return len(f.given) }
func (f *FlagSet) Name() string                 { return f.name }
func (f *FlagSet) Parsed() bool                 { return f.parsed }
func (f *FlagSet) SetOutput(output io.Writer)   { f.output = output }

func (f *FlagSet) Output() io.Writer {
	if f.output == nil {
		return os.Stderr
	}
	return f.output
}

// Arg is empty if there is no such argument.
func (f *FlagSet) Arg(i int) string {
	if uint(i) >= uint(len(f.args)) {
		return ""
	}
	return f.args[i]
}

// Visit calls fn for the flags that have been set, and VisitAll for all, in order of name.
func (f *FlagSet) Visit(fn func(*Flag))    { visit(f.given, fn) }
func (f *FlagSet) VisitAll(fn func(*Flag)) { visit(f.defined, fn) }

func visit(flags map[string]*Flag, fn func(*Flag)) {
	for _, name := range slices.Sorted(maps.Keys(flags)) {
		fn(flags[name])
	}
}

// Var defines a flag, whose default is what value holds now.
func (f *FlagSet) Var(value Value, name string, usage string) {
	switch {
	case strings.HasPrefix(name, "-"):
		panic(f.complain("flag %q begins with -", name))
	case strings.Contains(name, "="):
		panic(f.complain("flag %q contains =", name))
	case f.defined[name] != nil && f.name == "":
		panic(f.complain("flag redefined: %s", name))
	case f.defined[name] != nil:
		panic(f.complain("%s flag redefined: %s", f.name, name))
	case f.defined == nil:
		f.defined, f.given = map[string]*Flag{}, map[string]*Flag{}
	}
	f.defined[name] = &Flag{name, usage, value, value.String()}
}

func (f *FlagSet) Set(name, value string) error {
	flag := f.defined[name]
	if flag == nil {
		return errors.New("no such flag -" + name)
	}
	err := flag.Value.Set(value)
	if err == nil {
		f.given[name] = flag
	}
	return err
}

// Parse takes flags up to the first argument that is none, or through "--".
func (f *FlagSet) Parse(arguments []string) error {
	f.parsed, f.args = true, arguments
	for len(f.args) > 0 && len(f.args[0]) > 1 && f.args[0][0] == '-' {
		if f.args[0] == "--" {
			f.next()
			break
		}
		if err := f.parseFlag(); err != nil {
			return f.fail(err)
		}
	}
	return nil
}

func (f *FlagSet) next() string {
	arg := f.args[0]
	f.args = f.args[1:]
	return arg
}

func (f *FlagSet) parseFlag() error {
	name, value, hasValue := strings.Cut(strings.TrimPrefix(f.args[0][1:], "-"), "=")
	if name == "" || name[0] == '-' {
		return errors.New("bad flag syntax: " + f.args[0])
	}
	f.next()
	flag := f.defined[name]
	switch {
	case flag == nil && (name == "h" || name == "help"):
		return ErrHelp
	case flag == nil:
		return errors.New("flag provided but not defined: -" + name)
	case isSwitch(flag.Value) && hasValue:
		return explain(f.Set(name, value), "invalid boolean value %q for -%s", value, name)
	case isSwitch(flag.Value):
		return explain(f.Set(name, "true"), "invalid boolean flag %s", name)
	case !hasValue && len(f.args) == 0:
		return errors.New("flag needs an argument: -" + name)
	case !hasValue:
		value = f.next()
	}
	return explain(f.Set(name, value), "invalid value %q for flag -%s", value, name)
}

// explain is nil if err is.
func explain(err error, format string, a ...any) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf(format+": %v", append(a, err)...)
}

func (f *FlagSet) fail(err error) error {
	status := 0
	if err != ErrHelp {
		status = 2
		f.complain("%v", err)
	}
	if f.Usage != nil {
		f.Usage()
	} else {
		f.printUsage()
	}
	switch f.handling {
	case ExitOnError:
		os.Exit(status)
	case PanicOnError:
		panic(err)
	}
	return err
}

// complain prints a line, and returns it.
func (f *FlagSet) complain(format string, a ...any) string {
	text := fmt.Sprintf(format, a...)
	fmt.Fprintln(f.Output(), text)
	return text
}
