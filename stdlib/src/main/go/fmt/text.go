package fmt

import "strconv"

func isTextVerb(verb rune) bool { return verb == 's' || verb == 'q' || verb == 'x' || verb == 'X' }

func (p *printer) boolean(b bool, verb rune) bool {
	if verb != 'v' && verb != 't' {
		return false
	}
	p.field(strconv.FormatBool(b))
	return true
}

func (p *printer) text(s string, verb rune) bool {
	switch {
	case verb == 's' || verb == 'v' && !p.has(goSyntax):
		p.field(p.truncated(s))
	case verb == 'q' || verb == 'v':
		p.field(p.quoted(p.truncated(s)))
	case verb == 'x' || verb == 'X':
		p.field(p.hexBytes(s, byte(verb)))
	default:
		return false
	}
	return true
}

// truncated keeps as many runes of s as the precision allows.
func (p *printer) truncated(s string) string {
	if p.has(hasPrecision) {
		count := 0
		for at := range s {
			if count == p.precision {
				return s[:at]
			}
			count++
		}
	}
	return s
}

func (p *printer) quoted(s string) string {
	switch {
	case p.has(sharp) && strconv.CanBackquote(s):
		return "`" + s + "`"
	case p.has(plus):
		return strconv.QuoteToASCII(s)
	}
	return strconv.Quote(s)
}

// hexBytes gives two digits for each byte of s, in the case of verb.
func (p *printer) hexBytes(s string, verb byte) string {
	if p.has(hasPrecision) {
		s = s[:min(len(s), p.precision)]
	}
	digits := "0123456789abcdef"
	if verb == 'X' {
		digits = "0123456789ABCDEF"
	}
	text := make([]byte, 0, 2*len(s))
	for i := range len(s) {
		if i > 0 && p.has(space) {
			text = append(text, ' ')
		}
		if p.has(sharp) && (i == 0 || p.has(space)) {
			text = append(text, '0', verb)
		}
		text = append(text, digits[s[i]>>4], digits[s[i]&15])
	}
	return string(text)
}
