// Format strings: fmt's, for printing and scanning, and time's layouts.
package fuzz

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"time"
)

func seeds() []string {
	return []string{
		"%d %5s %-8.3f|%+v %#v %T %q %x %X %U %c %e %g %t %p %%",
		"%[2]*[1]d %[3]*.[2]*[1]f %08b %#o %O % x %w %#U %+q",
		"%d %s %f %c %v\n12 word 1.5e3 x (1+2i)",
		"%3x,%q %t\nff,\"a\\n\" true",
		time.RFC3339Nano + "\n2026-02-03T04:05:06.789+01:00",
		time.RFC1123 + " __2 002 pm\nTue, 03 Feb 2026 04:05:06 UTC  34 034 am",
	}
}

type record struct {
	Name  string
	next  *record
	Marks map[rune][]byte
}

// accepts takes a format and, on the next line, a text to scan with it.
func accepts(input []byte) bool {
	format, text, _ := strings.Cut(string(input), "\n")
	operands := []any{
		7, "é\xff", -1.5, uint8(200), math.MinInt64, math.Inf(1), 1 - 2i, true, nil, []byte("ab"),
		&record{Name: "a", Marks: map[rune][]byte{'x': nil}}, errors.New("e"), time.Second,
	}
	printed := fmt.Errorf(format, operands...).Error()
	for _, operand := range operands {
		_ = fmt.Sprintf(format, operand)
	}

	fmt.Sscanf(text, format, new(int), new(string), new(float64), new(rune), new(complex128))
	fmt.Sscanf(text, format, new([]byte), new(string), new(bool), new(uint8))
	fmt.Sscan(text, new(int8), new(string), new(float32), new(string), new(complex64))

	time.Unix(1e9, 5e8).UTC().Format(format)
	_, err := time.Parse(format, text)
	time.ParseDuration(text)
	return err == nil || !strings.Contains(printed, "%!")
}
