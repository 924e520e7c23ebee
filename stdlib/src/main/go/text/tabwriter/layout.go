package tabwriter

// sizeColumns gives each cell but the last of its line the width of its column.
func (b *Writer) sizeColumns() {
	for top, line := range b.lines {
		for position := range len(line) - 1 {
			if top > 0 && b.hasColumn(top-1, position) {
				continue
			}
			bottom := top
			for bottom < len(b.lines) && b.hasColumn(bottom, position) {
				bottom++
			}
			b.sizeColumn(b.lines[top:bottom], position)
		}
	}
}

func (b *Writer) hasColumn(line, position int) bool { return position < len(b.lines[line])-1 }

func (b *Writer) sizeColumn(lines [][]cell, position int) {
	width, discard := b.minWidth, b.has(DiscardEmptyColumns)
	for _, line := range lines {
		c := &line[position]
		width = max(width, c.width+b.padding)
		discard = discard && c.width == 0 && !c.endsInTab
	}
	if discard {
		width = 0
	}
	for _, line := range lines {
		line[position].columnWidth = width
	}
}

func (b *Writer) render() (out []byte) {
	for i, line := range b.lines {
		if i > 0 {
			out = append(out, '\n')
		}
		indenting := b.has(TabIndent)
		for position := range line {
			c := &line[position]
			if position > 0 && b.has(Debug) {
				out = append(out, '|')
			}
			indenting = indenting && len(c.text) == 0
			switch {
			case position == len(line)-1:
				out = append(out, c.text...)
			case b.has(AlignRight):
				out = append(b.pad(out, c, indenting), c.text...)
			default:
				out = b.pad(append(out, c.text...), c, indenting)
			}
		}
	}
	return out
}

func (b *Writer) pad(out []byte, c *cell, indenting bool) []byte {
	filler, count := b.padChar, c.columnWidth-c.width
	if indenting || filler == '\t' {
		if b.tabWidth == 0 {
			return out
		}
		stops := (c.columnWidth + b.tabWidth - 1) / b.tabWidth
		filler, count = '\t', stops-c.width/b.tabWidth
	}
	for range count {
		out = append(out, filler)
	}
	return out
}
