package runtime

import "strconv"

//gmpgo:natives runtime.PrintNatives

// The values of reflect.Kind that printing tells apart.
const (
	kindBool       = 1
	kindInt64      = 6
	kindUintptr    = 12
	kindFloat32    = 13
	kindFloat64    = 14
	kindComplex64  = 15
	kindComplex128 = 16
	kindSlice      = 23
	kindString     = 24
)

func kindOf(value any) int
func typeName(value any) string
func isDefined(value any) bool
func wordOf(value any) uint64
func partsOf(number any) (re, im float64)
func stringOf(value any) string
func extentOf(slice any) (length, capacity int)
func address(value any) string
func writeError(text string)

// printValues is the built-in print, and println. The compiler calls it by name.
func printValues(args []any, newline bool) {
	text := ""
	for i, arg := range args {
		if newline && i > 0 {
			text += " "
		}
		text += plainText(arg)
	}
	if newline {
		text += "\n"
	}
	writeError(text)
}

// plainText formats a value without calling its methods.
func plainText(value any) string {
	if value == nil {
		return "(0x0,0x0)"
	}
	switch kind := kindOf(value); {
	case kind == kindBool:
		return strconv.FormatBool(wordOf(value) != 0)
	case kind <= kindInt64:
		return strconv.FormatInt(int64(wordOf(value)), 10)
	case kind <= kindUintptr:
		return strconv.FormatUint(wordOf(value), 10)
	case kind <= kindFloat64:
		number, _ := partsOf(value)
		return strconv.FormatFloat(number, 'g', -1, 32<<(kind-kindFloat32))
	case kind <= kindComplex128:
		return strconv.FormatComplex(complex(partsOf(value)), 'g', -1, 64<<(kind-kindComplex64))
	case kind == kindString:
		return stringOf(value)
	case kind == kindSlice:
		length, capacity := extentOf(value)
		return "[" + strconv.Itoa(length) + "/" + strconv.Itoa(capacity) + "]" + address(value)
	}
	return address(value)
}
