package regexp

import (
	"strconv"
	"strings"
	"unicode"
)

// replace copies src, letting substitute append what stands for each match.
func (re *Regexp) replace(src string, groups int, substitute func(out []byte, match []int) []byte) (out []byte) {
	copied := 0
	for all := re.locate(src, groups, -1); len(all) > 0; all = all[2*groups:] {
		out = substitute(append(out, src[copied:all[0]]...), all[:2*groups])
		copied = all[1]
	}
	return append(out, src[copied:]...)
}

func (re *Regexp) replaceExpanding(src, template string) []byte {
	if !strings.Contains(template, "$") {
		return re.replaceLiterally(src, template)
	}
	return re.replace(src, len(re.names), func(out []byte, match []int) []byte {
		return re.ExpandString(out, template, src, match)
	})
}

func (re *Regexp) replaceLiterally(src, text string) []byte {
	return re.replace(src, 1, func(out []byte, _ []int) []byte { return append(out, text...) })
}

// ReplaceAll replaces each match with repl, expanded as by Expand.
func (re *Regexp) ReplaceAll(src, repl []byte) []byte {
	return re.replaceExpanding(string(src), string(repl))
}

func (re *Regexp) ReplaceAllString(src, repl string) string {
	return string(re.replaceExpanding(src, repl))
}

// ReplaceAllLiteral replaces each match with repl as it stands.
func (re *Regexp) ReplaceAllLiteral(src, repl []byte) []byte {
	return re.replaceLiterally(string(src), string(repl))
}

func (re *Regexp) ReplaceAllLiteralString(src, repl string) string {
	return string(re.replaceLiterally(src, repl))
}

// ReplaceAllFunc replaces each match with what repl makes of it.
func (re *Regexp) ReplaceAllFunc(src []byte, repl func([]byte) []byte) []byte {
	return re.replace(string(src), 1, func(out []byte, match []int) []byte {
		return append(out, repl(src[match[0]:match[1]])...)
	})
}

func (re *Regexp) ReplaceAllStringFunc(src string, repl func(string) string) string {
	return string(re.replace(src, 1, func(out []byte, match []int) []byte {
		return append(out, repl(src[match[0]:match[1]])...)
	}))
}

// Expand appends template to dst, with $name, ${name} and $1 replaced by groups of a match, and $$ by $.
func (re *Regexp) Expand(dst []byte, template []byte, src []byte, match []int) []byte {
	return re.ExpandString(dst, string(template), view(src), match)
}

func (re *Regexp) ExpandString(dst []byte, template string, src string, match []int) []byte {
	for {
		before, after, found := strings.Cut(template, "$")
		if dst = append(dst, before...); !found {
			return dst
		}
		name, rest := leadingReference(after)
		if name == "" {
			dst, template = append(dst, '$'), strings.TrimPrefix(after, "$")
		} else {
			dst, template = append(dst, re.group(name, src, match)...), rest
		}
	}
}

// leadingReference reads the name or {name} that starts s, and gives "" if there is none.
func leadingReference(s string) (name, rest string) {
	s, braced := strings.CutPrefix(s, "{")
	rest = strings.TrimLeftFunc(s, func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) })
	name = s[:len(s)-len(rest)]
	if !braced {
		return name, rest
	}
	if rest, closed := strings.CutPrefix(rest, "}"); closed {
		return name, rest
	}
	return "", ""
}

// group gives the text of the first group that took part in the match and is called or numbered name.
func (re *Regexp) group(name, src string, match []int) string {
	number, err := strconv.Atoi(name)
	numbered := err == nil && (name[0] != '0' || name == "0")
	for i := 0; 2*i+1 < len(match); i++ {
		named := !numbered && i < len(re.names) && re.names[i] == name
		if match[2*i] >= 0 && (named || numbered && i == number) {
			return src[match[2*i]:match[2*i+1]]
		}
	}
	return ""
}
