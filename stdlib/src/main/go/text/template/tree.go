package template

import (
	"reflect"
	"strings"
)

// source is a text that has been parsed, under the name of the template that it was given to.
type source struct{ name, text string }

// position gives the line of an offset, from 1, and its column, from 0.
func (s *source) position(offset int) (line, column int) {
	before := s.text[:offset]
	return 1 + strings.Count(before, "\n"), offset - 1 - strings.LastIndexByte(before, '\n')
}

type body struct {
	source     *source
	statements []*statement
}

func (b *body) isBlank() bool {
	for _, s := range b.statements {
		if s.keyword != literalText || strings.TrimSpace(s.text) != "" {
			return false
		}
	}
	return true
}

// The two statements that have no keyword.
const (
	literalText = "<text>"
	plainAction = "<action>"
)

// statement is a text, or an action with all that it governs.
type statement struct {
	site
	keyword         string
	text            string // or the name of the template to invoke
	pipeline        *pipeline
	then, otherwise []*statement
}

// site is where a part of a template begins, and how errors spell it.
type site struct {
	offset   int
	spelling string
}

func (s *site) String() string { return s.spelling }

// pipeline passes the value of each command to the next, as its last argument.
type pipeline struct {
	site
	variables []string
	assigns   bool // rather than declares
	commands  []*command
}

type command struct {
	site
	operands []*operand
}

// operand is a term and the fields selected from it. A leading field selects from dot.
type operand struct {
	site
	kind     tokenKind
	name     string        // of a function or a variable
	constant reflect.Value // in its default type; a number that overflows int is a uint64
	pipeline *pipeline     // between parentheses
	fields   []string
}
