package hex

import (
	"errors"
	"fmt"
	"io"
	"strings"
)

const bytesPerLine = 16

// Dump shows data as `hexdump -C` does.
func Dump(data []byte) string {
	var text strings.Builder
	d := Dumper(&text)
	d.Write(data)
	d.Close()
	return text.String()
}

// Dumper gives a writer that dumps to w. Only Close writes a last, incomplete line.
func Dumper(w io.Writer) io.WriteCloser { return &dumper{w: w} }

type dumper struct {
	w      io.Writer
	line   []byte
	offset uint32
	closed bool
}

func (d *dumper) Write(data []byte) (n int, err error) {
	if d.closed {
		return 0, errors.New("encoding/hex: dumper closed")
	}
	for ; n < len(data) && err == nil; n++ {
		if d.line = append(d.line, data[n]); len(d.line) == bytesPerLine {
			err = d.flush()
		}
	}
	return n, err
}

func (d *dumper) Close() error {
	if d.closed = true; len(d.line) == 0 {
		return nil
	}
	return d.flush()
}

func (d *dumper) flush() error {
	shown := make([]byte, len(d.line))
	for i, b := range d.line {
		if shown[i] = b; b < ' ' || b > '~' {
			shown[i] = '.'
		}
	}
	half := min(len(d.line), bytesPerLine/2)
	left, right := fmt.Sprintf("% x", d.line[:half]), fmt.Sprintf("% x", d.line[half:])
	_, err := fmt.Fprintf(d.w, "%08x  %-23s  %-23s  |%s|\n", d.offset, left, right, shown)
	d.line, d.offset = d.line[:0], d.offset+bytesPerLine
	return err
}
