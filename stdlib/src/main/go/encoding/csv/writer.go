package csv

import (
	"bufio"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Writer writes records, which it holds back until Flush.
type Writer struct {
	Comma   rune
	UseCRLF bool
	output  *bufio.Writer
}

// NewWriter gives a Writer to w, with fields separated by commas.
func NewWriter(w io.Writer) *Writer { return &Writer{Comma: ',', output: bufio.NewWriter(w)} }

// Write writes one record, quoting the fields that need it.
func (w *Writer) Write(record []string) error {
	if !canDelimit(w.Comma) {
		return errDelimiter
	}
	fields := make([]string, len(record))
	for i, field := range record {
		if fields[i] = field; w.needsQuotes(field) {
			fields[i] = `"` + strings.ReplaceAll(field, `"`, `""`) + `"`
		}
	}
	line := strings.Join(fields, string(w.Comma)) + "\n"
	if w.UseCRLF {
		line = strings.ReplaceAll(strings.ReplaceAll(line, "\r", ""), "\n", "\r\n")
	}
	_, err := w.output.WriteString(line)
	return err
}

func (w *Writer) needsQuotes(field string) bool {
	const endOfPostgresData = `\.`
	first, _ := utf8.DecodeRuneInString(field)
	return unicode.IsSpace(first) || field == endOfPostgresData ||
		strings.ContainsRune(field, w.Comma) || strings.ContainsAny(field, "\"\r\n")
}

// WriteAll writes records, and flushes.
func (w *Writer) WriteAll(records [][]string) (err error) {
	for i := 0; i < len(records) && err == nil; i++ {
		err = w.Write(records[i])
	}
	if err != nil {
		return err
	}
	return w.output.Flush()
}

// Flush passes on what is held back. Error tells whether that worked.
func (w *Writer) Flush() { w.output.Flush() }

// Error gives the first failure to write.
func (w *Writer) Error() error {
	_, err := w.output.WriteString("")
	return err
}
