// Package tabwriter aligns tab-terminated cells in columns. A column is a run of cells at the same
// position in adjacent lines; the text after a line's last tab belongs to none.
package tabwriter

import (
	"io"
	"unicode/utf8"
)

// Flags for NewWriter and Init.
const (
	FilterHTML          uint = 1 << iota // a tag has no width, and an entity that of one character
	StripEscape                          // drop the Escape bytes around a protected text
	AlignRight                           // pad on the left
	DiscardEmptyColumns                  // give no width to a column of empty cells that end in \v
	TabIndent                            // pad a line's leading empty cells with tabs
	Debug                                // draw a bar between columns
)

// Escape brackets text in which tabs and line ends mean nothing.
const Escape = '\xff'

type cell struct {
	text        []byte
	width       int
	endsInTab   bool
	columnWidth int
}

// Writer holds back lines until it knows the widths of their columns, so it must be flushed.
type Writer struct {
	output                      io.Writer
	minWidth, tabWidth, padding int
	padChar                     byte
	flags                       uint

	lines [][]cell // finished
	line  []cell   // the finished cells of the current line

	// The current cell, how much of it has been measured, and the byte that ends the escape, tag or
	// entity that it is in, if any.
	text     []byte
	width    int
	measured int
	closer   byte
}

// NewWriter is Init on a new Writer.
func NewWriter(output io.Writer, minwidth, tabwidth, padding int, padchar byte, flags uint) *Writer {
	return new(Writer).Init(output, minwidth, tabwidth, padding, padchar, flags)
}

// Init makes each column padding wider than its widest cell, and at least minwidth. If padchar is a
// tab, cells are aligned on the left, for tab stops that are tabwidth apart.
func (b *Writer) Init(output io.Writer, minwidth, tabwidth, padding int, padchar byte, flags uint) *Writer {
	if minwidth < 0 || tabwidth < 0 || padding < 0 {
		panic("negative minwidth, tabwidth, or padding")
	}
	if padchar == '\t' {
		flags &^= AlignRight
	}
	*b = Writer{output: output, minWidth: minwidth, tabWidth: tabwidth, padding: padding, padChar: padchar, flags: flags}
	return b
}

func (b *Writer) has(flag uint) bool { return b.flags&flag != 0 }

func (b *Writer) Write(buf []byte) (n int, err error) {
	for n, c := range buf {
		switch {
		case b.closer != 0:
			b.addProtected(c)
		case c == '\t' || c == '\v':
			b.endCell(c == '\t')
		case c == '\n' || c == '\f':
			if err := b.endLine(c == '\f'); err != nil {
				return n, err
			}
		case c == Escape || b.has(FilterHTML) && (c == '<' || c == '&'):
			b.protect(c)
		default:
			b.text = append(b.text, c)
		}
	}
	return len(buf), nil
}

// Flush writes all that is held back. Later lines start new columns.
func (b *Writer) Flush() error {
	if b.closer != 0 {
		b.unprotect()
	}
	if len(b.text) > 0 {
		b.endCell(false)
	}
	b.lines = append(b.lines, b.line)
	b.sizeColumns()
	text := b.render()
	b.lines, b.line = nil, nil
	if len(text) == 0 {
		return nil
	}
	n, err := b.output.Write(text)
	if err == nil && n < len(text) {
		return io.ErrShortWrite
	}
	return err
}

func (b *Writer) measure() {
	b.width += utf8.RuneCount(b.text[b.measured:])
	b.measured = len(b.text)
}

func (b *Writer) protect(opener byte) {
	b.measure()
	b.addBracket(opener)
	switch opener {
	case '<':
		b.closer = '>'
	case '&':
		b.closer, b.width = ';', b.width+1
	default:
		b.closer = Escape
	}
}

func (b *Writer) addProtected(c byte) {
	if c == b.closer {
		b.unprotect()
		b.addBracket(c)
	} else {
		b.text = append(b.text, c)
	}
}

func (b *Writer) unprotect() {
	if b.closer == Escape {
		b.measure()
	}
	b.closer, b.measured = 0, len(b.text)
}

// addBracket adds a byte that has no width.
func (b *Writer) addBracket(c byte) {
	if c != Escape || !b.has(StripEscape) {
		b.text = append(b.text, c)
		b.measured++
	}
}

func (b *Writer) endCell(inTab bool) {
	b.measure()
	b.line = append(b.line, cell{text: b.text, width: b.width, endsInTab: inTab})
	b.text, b.width, b.measured = nil, 0, 0
}

// endLine flushes when no column can go on: after a form feed, or a line without tabs.
func (b *Writer) endLine(formFeed bool) error {
	b.endCell(false)
	alone := len(b.line) == 1
	b.lines, b.line = append(b.lines, b.line), nil
	if !formFeed && !alone {
		return nil
	}
	err := b.Flush()
	if err == nil && formFeed && b.has(Debug) {
		_, err = io.WriteString(b.output, "---\n")
	}
	return err
}
