package fmt

import (
	"reflect"
	"unicode/utf8"
)

// maxNumber bounds a width, a precision or an index.
const maxNumber = 1e6

//gmpgo:natives strconv.FmtNatives

// appendPlain appends format to b, which is not nil, as far as its directives are simple ones of
// integers and strings. It starts at operand first, and says how far it got through both.
func appendPlain(b []byte, format string, operands []any, first int) (out []byte, done, next int)

// printf prints a format, starting at operand p.next.
func (p *printer) printf(format string, operands []any) {
	for format != "" {
		var done int
		if p.out, done, p.next = appendPlain(p.out, format, operands, p.next); done == len(format) {
			break
		}
		p.rest = format[done+1:]
		p.directive(operands)
		format = p.rest
	}
	if !p.indexed && p.next < len(operands) {
		p.extra(operands[p.next:])
	}
}

// directive consumes what follows a percent sign, and prints its operand.
func (p *printer) directive(operands []any) {
	p.readOptions(operands)
	if p.rest == "" {
		p.put("%!(NOVERB)")
		return
	}
	verb, size := rune(p.rest[0]), 1
	if verb >= utf8.RuneSelf {
		verb, size = utf8.DecodeRuneInString(p.rest)
	}
	p.rest = p.rest[size:]
	switch {
	case verb == '%':
		p.put("%")
		return
	case p.wrongIndex:
		p.put("%!" + string(verb) + "(BADINDEX)")
		return
	case p.next >= len(operands):
		p.put("%!" + string(verb) + "(MISSING)")
		return
	case verb == 'w':
		p.wrapped = append(p.wrapped, p.next)
		fallthrough
	case verb == 'v':
		if p.has(sharp) {
			p.options ^= sharp | goSyntax
		}
		if p.has(plus) {
			p.options ^= plus | fieldNames
		}
	}
	p.operand(operands[p.next], verb)
	p.next++
}

// readOptions consumes flags, width, precision and indexes, up to the verb.
func (p *printer) readOptions(operands []any) {
	p.options, p.width, p.precision, p.wrongIndex = 0, 0, 0, false
	for p.rest != "" {
		flag := flagNamed(p.rest[0])
		if flag == 0 {
			break
		}
		p.options |= flag
		p.rest = p.rest[1:]
	}
	if p.rest != "" && p.rest[0] >= 'a' {
		return
	}

	// An index belongs to the star or the verb right after it, and is wrong before anything else.
	indexPending := p.readIndex(len(operands))
	if p.accept('*') {
		indexPending = false
		if width, ok := p.starOperand(operands); !ok {
			p.put("%!(BADWIDTH)")
		} else if width < 0 {
			p.width, p.options = -width, p.options&^zero|minus|hasWidth
		} else {
			p.width, p.options = width, p.options|hasWidth
		}
	} else if width, ok := p.readNumber(); ok {
		p.width, p.options = width, p.options|hasWidth
		p.wrongIndex = p.wrongIndex || indexPending
	}

	if len(p.rest) > 1 && p.accept('.') {
		p.wrongIndex = p.wrongIndex || indexPending
		indexPending = p.readIndex(len(operands))
		if !p.accept('*') {
			p.precision, _ = p.readNumber()
			p.options |= hasPrecision
		} else {
			indexPending = false
			if precision, ok := p.starOperand(operands); ok && precision >= 0 {
				p.precision, p.options = precision, p.options|hasPrecision
			} else {
				p.put("%!(BADPREC)")
			}
		}
	}
	if !indexPending {
		p.readIndex(len(operands))
	}
}

func (p *printer) accept(c byte) bool {
	if p.rest == "" || p.rest[0] != c {
		return false
	}
	p.rest = p.rest[1:]
	return true
}

func (p *printer) readNumber() (n int, ok bool) {
	n, ok, p.rest = leadingNumber(p.rest)
	return n, ok
}

// leadingNumber reads the digits that start s. A number far past maxNumber swallows the rest of s.
func leadingNumber(s string) (n int, ok bool, rest string) {
	at := 0
	for ; at < len(s) && s[at] >= '0' && s[at] <= '9'; at++ {
		if n > maxNumber {
			return 0, false, ""
		}
		n = n*10 + int(s[at]-'0')
	}
	return n, at > 0, s[at:]
}

// readIndex consumes an index such as [2], and reports whether a well-formed one was there.
func (p *printer) readIndex(operandCount int) bool {
	if !p.accept('[') {
		return false
	}
	p.indexed = true
	end := 0
	for end < len(p.rest) && p.rest[end] != ']' {
		end++
	}
	if end == len(p.rest) || len(p.rest) < 2 {
		p.wrongIndex = true
		return false
	}
	n, ok, junk := leadingNumber(p.rest[:end])
	p.rest = p.rest[end+1:]
	ok = ok && junk == ""
	if ok && n >= 1 && n <= operandCount {
		p.next = n - 1
	} else {
		p.wrongIndex = true
	}
	return ok
}

// starOperand takes the next operand as a width or a precision.
func (p *printer) starOperand(operands []any) (n int, ok bool) {
	if p.next >= len(operands) {
		return 0, false
	}
	operand := operands[p.next]
	p.next++
	if n, ok = operand.(int); !ok {
		if v := reflect.ValueOf(operand); v.CanInt() {
			n, ok = int(v.Int()), true
		} else if v.CanUint() && v.Uint() <= maxNumber {
			n, ok = int(v.Uint()), true
		}
	}
	return n, ok && n >= -maxNumber && n <= maxNumber
}

// extra describes the operands that no directive used.
func (p *printer) extra(operands []any) {
	p.options, p.width, p.precision = 0, 0, 0
	separator := "%!(EXTRA "
	for _, operand := range operands {
		p.put(separator)
		separator = ", "
		if operand != nil {
			p.put(reflect.TypeOf(operand).String() + "=")
		}
		p.operand(operand, 'v')
	}
	p.put(")")
}
