package fmt

import "unicode/utf8"

// options are the flags of one directive, and which of its numbers are present.
type options uint

const (
	plus options = 1 << iota
	minus
	sharp
	space
	zero
	hasWidth
	hasPrecision
	fieldNames // the plus of %+v, which gives numbers no sign
	goSyntax   // the sharp of %#v
)

// printer holds the text of one call and the directive in hand. It is the State that a Formatter sees.
type printer struct {
	out       []byte
	options   options
	width     int
	precision int

	// The rest of the format, the operand that is next, and whether an index has chosen operands.
	rest       string
	next       int
	indexed    bool
	wrongIndex bool

	// wraps is set by Errorf, which allows %w and collects the positions of its operands in wrapped.
	wraps   bool
	wrapped []int

	// Describing a wrong verb calls no methods, and describing a panic recovers no second one.
	inComplaint bool
	inPanic     bool
}

func (p *printer) Write(b []byte) (n int, err error) {
	p.out = append(p.out, b...)
	return len(b), nil
}

func (p *printer) WriteString(s string) (n int, err error) {
	p.put(s)
	return len(s), nil
}

func (p *printer) Width() (wid int, ok bool) { return p.width, p.has(hasWidth) }

func (p *printer) Precision() (prec int, ok bool) { return p.precision, p.has(hasPrecision) }

func (p *printer) Flag(c int) bool {
	switch c {
	case '+':
		return p.has(plus | fieldNames)
	case '#':
		return p.has(sharp | goSyntax)
	}
	return c == int(byte(c)) && p.has(flagNamed(byte(c)))
}

func flagNamed(c byte) options {
	switch c {
	case '+':
		return plus
	case '-':
		return minus
	case '#':
		return sharp
	case ' ':
		return space
	case '0':
		return zero
	}
	return 0
}

// has reports whether any of the options is set.
func (p *printer) has(o options) bool { return p.options&o != 0 }

func (p *printer) put(s string) { p.out = append(p.out, s...) }

func (p *printer) repeat(c byte, count int) {
	if count <= 0 {
		return
	}
	out := append(p.out, c)
	// Doubling, since a width may be millions.
	for start, done := len(out)-1, 1; done < count; done *= 2 {
		out = append(out, out[start:start+min(done, count-done)]...)
	}
	p.out = out
}

// fillsWithZeros reports whether a field is widened with leading zeros rather than spaces.
func (p *printer) fillsWithZeros() bool { return p.options&(zero|minus) == zero }

// field writes text, filled to the directive's width.
func (p *printer) field(text string) {
	if p.fillsWithZeros() {
		p.repeat('0', p.width-utf8.RuneCountInString(text))
		p.put(text)
	} else {
		p.spacedField(text)
	}
}

// spacedField is field without regard to the zero flag.
func (p *printer) spacedField(text string) {
	switch {
	case p.width == 0:
		p.put(text)
	case p.has(minus):
		p.put(text)
		p.repeat(' ', p.width-utf8.RuneCountInString(text))
	default:
		p.repeat(' ', p.width-utf8.RuneCountInString(text))
		p.put(text)
	}
}
