package testdeps

import (
	"errors"
	"fmt"
	"math"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// CorpusEntry is the arguments of one call of a fuzz target. Go's package testing fixes its fields.
type CorpusEntry = struct {
	Parent     string
	Path       string
	Data       []byte
	Values     []any
	Generation int
	IsSeed     bool
}

// ReadCorpus reads the files that `go test -fuzz` has saved in a folder, if there is one.
func (d Deps) ReadCorpus(folder string, types []reflect.Type) (entries []CorpusEntry, err error) {
	files, err := os.ReadDir(folder)
	if err != nil && !os.IsNotExist(err) {
		return nil, fmt.Errorf("reading seed corpus from testdata: %v", err)
	}
	var faults []error
	for _, file := range slices.DeleteFunc(files, os.DirEntry.IsDir) {
		entry := CorpusEntry{Path: folder + "/" + file.Name()}
		text, err := os.ReadFile(entry.Path)
		if err != nil {
			return nil, fmt.Errorf("failed to read corpus file: %v", err)
		}
		if entry.Values, err = parseEntry(string(text)); err != nil {
			faults = append(faults, fmt.Errorf("%q: unmarshal: %v", entry.Path, err))
		} else if err = d.CheckCorpus(entry.Values, types); err != nil {
			faults = append(faults, fmt.Errorf("%q: %v", entry.Path, err))
		}
		entries = append(entries, entry)
	}
	return entries, errors.Join(faults...)
}

// CheckCorpus says why a target with these parameters cannot take the values.
func (Deps) CheckCorpus(values []any, types []reflect.Type) error {
	var given []reflect.Type
	for _, value := range values {
		given = append(given, reflect.TypeOf(value))
	}
	switch {
	case len(given) != len(types):
		return fmt.Errorf("wrong number of values in corpus entry: %d, want %d", len(given), len(types))
	case !slices.Equal(given, types):
		return fmt.Errorf("mismatched types in corpus entry: %v, want %v", given, types)
	}
	return nil
}

// parseEntry reads a heading, and then a conversion such as int(-3) on each line.
func parseEntry(text string) (values []any, err error) {
	heading, rest, found := strings.Cut(text, "\n")
	switch heading = strings.TrimSuffix(heading, "\r"); {
	case text == "":
		return nil, errors.New("cannot unmarshal empty string")
	case !found:
		return nil, errors.New("must include version and at least one value")
	case heading != "go test fuzz v1":
		return nil, errors.New("unknown encoding version: " + heading)
	}
	for line := range strings.Lines(rest) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		value, err := parseConversion(line)
		if err != nil {
			return nil, fmt.Errorf("malformed line %q: %v", line, err)
		}
		values = append(values, value)
	}
	return values, nil
}

func parseConversion(line string) (any, error) {
	kind, literal, opened := strings.Cut(line, "(")
	literal, closed := strings.CutSuffix(literal, ")")
	if !opened || !closed {
		return nil, errors.New("expected call expression")
	}
	literal = strings.TrimSpace(literal)
	switch kind = strings.TrimSpace(kind); kind {
	case "string":
		return strconv.Unquote(literal)
	case "[]byte":
		text, err := strconv.Unquote(literal)
		return []byte(text), err
	case "bool":
		if literal != "true" && literal != "false" {
			return nil, errors.New("true or false required for type bool")
		}
		return literal == "true", nil
	case "float32":
		number, err := strconv.ParseFloat(literal, 32)
		return float32(number), err
	case "float64":
		return strconv.ParseFloat(literal, 64)
	case "math.Float32frombits":
		bits, err := strconv.ParseUint(literal, 0, 32)
		return math.Float32frombits(uint32(bits)), err
	case "math.Float64frombits":
		bits, err := strconv.ParseUint(literal, 0, 64)
		return math.Float64frombits(bits), err
	case "byte":
		return parseInteger("uint8", characterAsNumber(literal))
	case "rune":
		return parseInteger("int32", characterAsNumber(literal))
	}
	return parseInteger(kind, literal)
}

// characterAsNumber turns 'a' into 97, and leaves anything else as it is.
func characterAsNumber(literal string) string {
	if rest, quoted := strings.CutPrefix(literal, "'"); quoted {
		if character, _, tail, err := strconv.UnquoteChar(rest, '\''); err == nil && tail == "'" {
			return strconv.Itoa(int(character))
		}
	}
	return literal
}

func parseInteger(kind, literal string) (any, error) {
	for _, sample := range []any{0, int8(0), int16(0), int32(0), int64(0), uint(0), uint8(0), uint16(0), uint32(0), uint64(0)} {
		switch wanted := reflect.TypeOf(sample); {
		case wanted.Name() != kind:
		case kind[0] == 'u':
			number, err := strconv.ParseUint(literal, 0, wanted.Bits())
			return reflect.ValueOf(number).Convert(wanted).Interface(), err
		default:
			number, err := strconv.ParseInt(literal, 0, wanted.Bits())
			return reflect.ValueOf(number).Convert(wanted).Interface(), err
		}
	}
	return nil, errors.New("expected []byte or primitive type")
}
