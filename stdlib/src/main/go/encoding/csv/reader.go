package csv

import (
	"bufio"
	"io"
	"strings"
	"unicode"
)

// Reader reads records. It skips empty lines, and reads "\r\n" as "\n".
type Reader struct {
	Comma   rune
	Comment rune // starts a line to be skipped, unless 0
	// FieldsPerRecord is required of every record. If 0 the first record sets it, and if negative
	// any number will do.
	FieldsPerRecord  int
	LazyQuotes       bool // a misplaced quote stands for itself
	TrimLeadingSpace bool
	ReuseRecord      bool // Read may overwrite the slice that it gave last

	// Deprecated: it has no effect.
	TrailingComma bool

	input   *bufio.Reader
	offset  int64
	readErr error // that cut the current line short

	line       string // the current one, with any line end
	lineNumber int
	at         int // in line

	record []string
	starts []position
}

type position struct{ line, column int }

// NewReader gives a Reader of r, with fields separated by commas.
func NewReader(r io.Reader) *Reader { return &Reader{Comma: ',', input: bufio.NewReader(r)} }

// InputOffset gives the place in the input of the end of the last record.
func (r *Reader) InputOffset() int64 { return r.offset }

// FieldPos gives where a field of the last record starts.
func (r *Reader) FieldPos(field int) (line, column int) {
	if field < 0 || field >= len(r.starts) {
		panic("out of range index passed to FieldPos")
	}
	return r.starts[field].line, r.starts[field].column
}

// ReadAll reads the remaining records. Reaching the end is no error.
func (r *Reader) ReadAll() (records [][]string, err error) {
	for {
		switch record, err := r.read(nil); err {
		case nil:
			records = append(records, record)
		case io.EOF:
			return records, nil
		default:
			return nil, err
		}
	}
}

// Read reads one record. With an error it gives the fields before the fault.
func (r *Reader) Read() (record []string, err error) {
	if !r.ReuseRecord {
		return r.read(nil)
	}
	r.record, err = r.read(r.record[:0])
	return r.record, err
}

func (r *Reader) read(record []string) ([]string, error) {
	if !canDelimit(r.Comma) || r.Comment == r.Comma || r.Comment != 0 && !canDelimit(r.Comment) {
		return nil, errDelimiter
	}
	for skipped := true; skipped; {
		if !r.nextLine() {
			return nil, r.readErr
		}
		skipped = r.line == "\n" || r.Comment != 0 && strings.HasPrefix(r.line, string(r.Comment))
	}
	first := r.lineNumber
	record, fault := r.fields(record)
	if r.FieldsPerRecord == 0 {
		r.FieldsPerRecord = len(record)
	}
	switch {
	case fault != nil:
		return record, &ParseError{first, r.lineNumber, r.at + 1, fault}
	case r.readErr != nil && r.readErr != io.EOF:
		return record, r.readErr
	case r.FieldsPerRecord > 0 && len(record) != r.FieldsPerRecord:
		return record, &ParseError{first, first, 1, ErrFieldCount}
	}
	return record, nil
}

func (r *Reader) fields(record []string) ([]string, error) {
	comma := string(r.Comma)
	r.starts = r.starts[:0]
	for more := true; more; more = r.accept(comma) {
		if r.TrimLeadingSpace {
			r.at = len(r.line) - len(strings.TrimLeftFunc(r.rest(), unicode.IsSpace))
		}
		start := position{r.lineNumber, r.at + 1}
		field, fault := r.field(comma)
		if fault != nil {
			return record, fault
		}
		record, r.starts = append(record, field), append(r.starts, start)
	}
	return record, nil
}

// nextLine reports whether there was one. If not, the reader stays where it is.
func (r *Reader) nextLine() bool {
	var line string
	line, r.readErr = r.input.ReadString('\n')
	r.offset += int64(len(line))
	if text, found := strings.CutSuffix(line, "\r\n"); found {
		line = text + "\n"
	} else if r.readErr == io.EOF {
		line = strings.TrimSuffix(line, "\r")
	}
	if line == "" {
		return false
	}
	r.line, r.lineNumber, r.at = line, r.lineNumber+1, 0
	return true
}

func (r *Reader) rest() string { return r.line[r.at:] }

func (r *Reader) accept(text string) bool {
	found := strings.HasPrefix(r.rest(), text)
	if found {
		r.at += len(text)
	}
	return found
}

// field stops after the field, or at its fault.
func (r *Reader) field(comma string) (string, error) {
	if r.accept(`"`) {
		return r.quotedField(comma)
	}
	field, _, _ := strings.Cut(strings.TrimSuffix(r.rest(), "\n"), comma)
	if quote := strings.IndexByte(field, '"'); quote != -1 && !r.LazyQuotes {
		r.at += quote
		return "", ErrBareQuote
	}
	r.at += len(field)
	return field, nil
}

func (r *Reader) quotedField(comma string) (string, error) {
	var field strings.Builder
	for {
		text, _, atQuote := strings.Cut(r.rest(), `"`)
		field.WriteString(text)
		r.at += len(text)
		if !atQuote {
			if r.readErr == nil && r.nextLine() {
				continue
			}
			if r.readErr == io.EOF && !r.LazyQuotes {
				return "", ErrQuote
			}
			return field.String(), nil
		}
		r.at++
		if rest := r.rest(); rest == "" || rest == "\n" || strings.HasPrefix(rest, comma) {
			return field.String(), nil
		}
		if !r.accept(`"`) && !r.LazyQuotes {
			r.at--
			return "", ErrQuote
		}
		field.WriteByte('"')
	}
}
