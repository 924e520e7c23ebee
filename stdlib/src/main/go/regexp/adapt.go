package regexp

import (
	"regexp/syntax"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	maxNesting = 1000
	maxCopies  = 1000 // of anything, by nested counted repetitions
)

// adapter makes up for where RE2/J's parser differs from Go's: it sets no limits, refuses two
// groups of one name, has no POSIX mode, knows fewer names of classes, hangs on a few letters, and
// words some faults in its own way.
type adapter struct {
	expr  string
	rest  string
	posix bool
	folds bool // whether case may be ignored by now
	out   []byte
	names []string

	// How many copies are made of the most repeated thing in the latest operand, and in each open group.
	operandCopies int
	groupCopies   []int
}

// adapt gives expr as RE2/J should read it, and the names of its groups. It finds only some faults.
func adapt(expr string, posix bool) (portable string, names []string, fault *syntax.Error) {
	for i, r := range expr {
		if r == utf8.RuneError && !strings.HasPrefix(expr[i:], string(r)) {
			return "", nil, &syntax.Error{Code: syntax.ErrInvalidUTF8, Expr: expr[i:]}
		}
	}
	a := adapter{expr: expr, rest: expr, posix: posix, names: []string{""}, groupCopies: []int{1}}
	if posix {
		a.out = append(a.out, "(?m)"...)
	}
	for a.rest != "" && fault == nil {
		fault = a.step()
	}
	if fault == nil && len(a.groupCopies) > 1 {
		fault = a.fault(syntax.ErrMissingParen, expr)
	}
	if fault != nil {
		// What has been read may have an earlier fault, other than being cut short.
		_, complaint, part := compileProgram(string(a.out), false)
		code := syntax.ErrorCode(complaint)
		if code != "" && code != syntax.ErrMissingParen && (code != syntax.ErrMissingBracket || fault.Code == syntax.ErrMissingParen) {
			fault = a.fault(code, part)
		}
	}
	return string(a.out), a.names, fault
}

func (a *adapter) fault(code syntax.ErrorCode, part string) *syntax.Error {
	return &syntax.Error{Code: code, Expr: part}
}

func (a *adapter) keep(size int) {
	size = min(size, len(a.rest))
	a.out, a.rest = append(a.out, a.rest[:size]...), a.rest[size:]
}

func (a *adapter) step() *syntax.Error {
	switch a.rest[0] {
	case '(':
		return a.openGroup()
	case ')':
		last := len(a.groupCopies) - 1
		if last == 0 {
			return a.fault(syntax.ErrUnexpectedParen, a.expr)
		}
		a.operandCopies, a.groupCopies = a.groupCopies[last], a.groupCopies[:last]
		a.repeatOperand(1)
		a.keep(1)
	case '{':
		count, size := leadingCount(a.rest)
		if size == 0 {
			// RE2/J would take it literally too, but not let it be repeated.
			a.operandCopies, a.out, a.rest = 1, append(a.out, `\{`...), a.rest[1:]
		} else if a.repeatOperand(count) > maxCopies {
			return a.fault(syntax.ErrInvalidRepeatSize, a.rest[:size])
		}
		a.keep(size)
	case '*', '+', '?':
		a.keep(1)
	case '[':
		a.operandCopies = 1
		return a.class()
	default:
		a.operandCopies = 1
		return a.character(false)
	}
	return nil
}

func (a *adapter) repeatOperand(count int) int {
	a.operandCopies *= count
	group := &a.groupCopies[len(a.groupCopies)-1]
	*group = max(*group, a.operandCopies)
	return a.operandCopies
}

// leadingCount gives the larger number in the {n}, {n,} or {n,m} that starts s, and its size or 0.
func leadingCount(s string) (count, size int) {
	end := len(s) - len(strings.TrimLeft(s[1:], "0123456789,"))
	least, most, _ := strings.Cut(s[1:end], ",")
	if most == "" {
		most = least
	}
	count, err := strconv.Atoi(most)
	if least == "" || err != nil || !strings.HasPrefix(s[end:], "}") {
		return 0, 0
	}
	return min(count, maxCopies+1), end + 1
}

func (a *adapter) openGroup() *syntax.Error {
	if a.groupCopies = append(a.groupCopies, 1); len(a.groupCopies) > maxNesting {
		return a.fault(syntax.ErrNestingDepth, a.expr)
	}
	switch opening := a.rest; {
	case !strings.HasPrefix(opening, "(?"):
		a.names = append(a.names, "")
		a.keep(1)
	case a.posix:
		return a.fault(syntax.ErrMissingRepeatArgument, "?")
	case strings.HasPrefix(opening, "(?P<") || strings.HasPrefix(opening, "(?<"):
		head, rest, closed := strings.Cut(opening, ">")
		name := head[strings.IndexByte(head, '<')+1:]
		if !closed || name == "" || strings.TrimLeftFunc(name, syntax.IsWordChar) != "" {
			return a.fault(syntax.ErrInvalidNamedCapture, opening[:len(opening)-len(rest)])
		}
		a.out = append(a.out, "(?P<g"+strconv.Itoa(len(a.names))+">"...)
		a.names, a.rest = append(a.names, name), rest
	default:
		flags := opening[2 : len(opening)-len(strings.TrimLeft(opening[2:], "imsU"))]
		a.folds = a.folds || strings.Contains(flags, "i")
		a.keep(1)
	}
	return nil
}

func (a *adapter) escape(inBrackets bool) *syntax.Error {
	_, size := utf8.DecodeRuneInString(a.rest[1:])
	switch letter := a.rest[1 : 1+size]; {
	case size > 1 || a.posix && size == 1 && strings.Contains("AbBdDpPQsSwWz", letter):
		return a.fault(syntax.ErrInvalidEscape, `\`+letter)
	case letter == "Q":
		quoted, after, _ := strings.Cut(a.rest, `\E`)
		for _, r := range quoted {
			if fault := a.checkFolding(r); fault != nil {
				return fault
			}
		}
		a.keep(len(a.rest) - len(after))
	case letter == "p" || letter == "P":
		a.unicodeClass(inBrackets)
	case letter == "x" && strings.HasPrefix(a.rest[2:], "{"):
		a.keep(max(strings.IndexByte(a.rest, '}')+1, 3))
	default:
		a.keep(2)
	}
	return nil
}

func (a *adapter) class() *syntax.Error {
	a.keep(1)
	if strings.HasPrefix(a.rest, "^") {
		if a.keep(1); a.posix {
			// There a negated class leaves out the newline, after which ] and - are no longer first.
			a.out = append(a.out, `\n`...)
			if strings.IndexAny(a.rest, "]-") == 0 {
				a.out = append(a.out, '\\')
			}
		}
	}
	var previous rune
	for first := true; a.rest != "" && (first || a.rest[0] != ']'); first = false {
		if name := strings.Index(a.rest, ":]"); strings.HasPrefix(a.rest, "[:") && name >= 2 {
			a.keep(name + 2)
			continue
		}
		if a.folds && strings.HasPrefix(a.rest, "-") && !first && previous < firstUnfoldable && leadingRune(a.rest[1:]) > lastUnfoldable {
			a.out = append(a.out, `-\x{1c7f}\x{1c89}`...)
		}
		previous = leadingRune(a.rest)
		if fault := a.character(true); fault != nil {
			return fault
		}
	}
	a.keep(1)
	return nil
}

// RE2/J never finishes folding these old Cyrillic letters, so where case is ignored a range skips them.
const firstUnfoldable, lastUnfoldable = 0x1c80, 0x1c88

func (a *adapter) checkFolding(r rune) *syntax.Error {
	if a.folds && r >= firstUnfoldable && r <= lastUnfoldable {
		return a.fault("ignoring the case of this letter is not supported by gmpgo", string(r))
	}
	return nil
}

func (a *adapter) character(inBrackets bool) *syntax.Error {
	if fault := a.checkFolding(leadingRune(a.rest)); fault != nil {
		return fault
	} else if a.rest[0] == '\\' {
		return a.escape(inBrackets)
	}
	_, size := utf8.DecodeRuneInString(a.rest)
	a.keep(size)
	return nil
}

// leadingRune reads a rune or \x{H}. Any other escape stands for a small rune, and gives the backslash.
func leadingRune(s string) rune {
	if digits, ok := strings.CutPrefix(s, `\x{`); ok {
		digits, _, _ = strings.Cut(digits, "}")
		code, _ := strconv.ParseInt(digits, 16, 32)
		return rune(code)
	}
	r, _ := utf8.DecodeRuneInString(s)
	return r
}
