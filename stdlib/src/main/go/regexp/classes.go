package regexp

import (
	"strings"
	"unicode/utf8"
)

// categoryNames pairs Unicode's long names for the general categories, as looseName gives them,
// with the short ones, which are all that RE2/J knows.
const categoryNames = " " +
	"other=c control=cc cntrl=cc format=cf privateuse=co surrogate=cs letter=l casedletter=lc " +
	"lowercaseletter=ll modifierletter=lm otherletter=lo titlecaseletter=lt uppercaseletter=lu " +
	"combiningmark=m mark=m spacingmark=mc enclosingmark=me nonspacingmark=mn number=n " +
	"decimalnumber=nd digit=nd letternumber=nl othernumber=no punctuation=p punct=p " +
	"connectorpunctuation=pc dashpunctuation=pd closepunctuation=pe finalpunctuation=pf " +
	"initialpunctuation=pi otherpunctuation=po openpunctuation=ps symbol=s currencysymbol=sc " +
	"modifiersymbol=sk mathsymbol=sm othersymbol=so separator=z lineseparator=zl " +
	"paragraphseparator=zp spaceseparator=zs "

// unicodeClass adapts the \p or \P at the start of a.rest. What is malformed is left to RE2/J.
func (a *adapter) unicodeClass(inBrackets bool) {
	_, size := utf8.DecodeRuneInString(a.rest[2:])
	name, written := a.rest[2:2+size], a.rest[:2+size]
	if name == "{" {
		written = a.rest[:max(strings.IndexByte(a.rest, '}')+1, 3)]
		name = strings.TrimSuffix(written[3:], "}")
	}
	name, caret := strings.CutPrefix(name, "^")
	members := classMembers(looseName(name), caret != (written[1] == 'P'))
	switch {
	case members == "":
		a.keep(len(written))
		return
	case !inBrackets:
		members = "[" + members + "]"
	}
	a.out, a.rest = append(a.out, members...), a.rest[len(written):]
}

// looseName drops what does not count in the name of a class: case, spaces, hyphens and underscores.
func looseName(name string) string {
	return strings.ToLower(strings.Join(strings.FieldsFunc(name, isSeparator), ""))
}

func isSeparator(r rune) bool { return r == ' ' || r == '-' || r == '_' }

// classMembers gives what stands for a class between brackets, or "" if the name is not known.
func classMembers(name string, negated bool) string {
	if _, short, found := strings.Cut(categoryNames, " "+name+"="); found {
		name, _, _ = strings.Cut(short, " ")
	}
	var members, others string
	switch name {
	case "":
	case "ascii":
		members, others = `[:ascii:]`, `[:^ascii:]`
	case "lc":
		members, others = `\p{Ll}\p{Lt}\p{Lu}`, `\P{L}\p{Lm}\p{Lo}`
	default:
		braced := "{" + strings.ToUpper(name[:1]) + name[1:] + "}"
		if known, _, _ := compileProgram(`\p`+braced, false); known != nil {
			members, others = `\p`+braced, `\P`+braced
		}
	}
	if negated {
		return others
	}
	return members
}
