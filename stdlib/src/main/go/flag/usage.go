package flag

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

func (f *FlagSet) printUsage() {
	if f.name == "" {
		f.complain("Usage:")
	} else {
		f.complain("Usage of %s:", f.name)
	}
	f.PrintDefaults()
}

// PrintDefaults describes every flag, with its default unless that is the zero value.
func (f *FlagSet) PrintDefaults() {
	const indent = "\n    \t"
	var troubles []string
	f.VisitAll(func(flag *Flag) {
		kind, usage := UnquoteUsage(flag)
		text := strings.TrimSuffix("  -"+flag.Name+" "+kind, " ")
		if len(text) > len("  -x") {
			text += indent
		} else {
			text += "\t"
		}
		text += strings.ReplaceAll(usage, "\n", indent)
		if zero, trouble := zeroText(flag); trouble != "" {
			troubles = append(troubles, trouble)
		} else if shown := flag.DefValue; shown != zero {
			if kindOf(flag.Value) == "string" {
				shown = strconv.Quote(shown)
			}
			text += " (default " + shown + ")"
		}
		f.complain("%s", text)
	})
	if troubles != nil {
		f.complain("\n%s", strings.Join(troubles, "\n"))
	}
}

// zeroText asks a zero value of the flag's type for its text, which it may not survive.
func zeroText(flag *Flag) (text, trouble string) {
	kind := reflect.TypeOf(flag.Value)
	zero := reflect.Zero(kind)
	if kind.Kind() == reflect.Pointer {
		kind = kind.Elem()
		zero = reflect.New(kind)
	}
	defer func() {
		if cause := recover(); cause != nil {
			trouble = fmt.Sprintf("panic calling String method on zero %v for flag %s: %v", kind, flag.Name, cause)
		}
	}()
	return zero.Interface().(Value).String(), ""
}

// UnquoteUsage returns a name for the flag's value: the back-quoted word of its usage, or its type.
func UnquoteUsage(flag *Flag) (name string, usage string) {
	if parts := strings.SplitN(flag.Usage, "`", 3); len(parts) == 3 {
		return parts[1], strings.Join(parts, "")
	}
	return kindOf(flag.Value), flag.Usage
}

func kindOf(value Value) string {
	switch value.(type) {
	case *durationValue:
		return "duration"
	case *float64Value:
		return "float"
	case *intValue, *int64Value:
		return "int"
	case *stringValue:
		return "string"
	case *uintValue, *uint64Value:
		return "uint"
	}
	if isSwitch(value) {
		return ""
	}
	return "value"
}
