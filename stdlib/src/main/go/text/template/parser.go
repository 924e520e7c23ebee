package template

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// maxNesting bounds the parentheses in an action.
const maxNesting = 10000

type parser struct {
	scanner
	template  *Template
	ahead     []token
	last      token
	bodies    map[string]*body
	variables []string
	loops     int // around the current action
}

// parse gives the bodies that text defines, t's own among them.
func parse(t *Template, text string) (bodies map[string]*body, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case syntaxError:
			err = cause.err
		default:
			panic(cause)
		}
	}()
	p := &parser{template: t, bodies: map[string]*body{}, variables: []string{"$"}}
	p.scanner = scanner{source: &source{t.name, text}, left: cmp.Or(t.left, "{{"), right: cmp.Or(t.right, "}}"), actionStart: -1}
	statements, ending := p.statements(true)
	if ending != "" {
		p.refuse("unexpected {{%s}}", ending)
	}
	p.define(t.name, statements)
	return p.bodies, nil
}

func (p *parser) refuse(format string, args ...any) { p.failAt(p.last.offset, format, args...) }

func (p *parser) peekAt(distance int) token {
	for len(p.ahead) <= distance {
		p.last = p.scan()
		if word := p.last.text; (word == "break" || word == "continue") && p.template.function(word).IsValid() {
			p.last.kind = functionToken
		}
		p.ahead = append(p.ahead, p.last)
	}
	return p.ahead[distance]
}

func (p *parser) peek() token { return p.peekAt(0) }

func (p *parser) next() token {
	next := p.peek()
	p.ahead = p.ahead[1:]
	return next
}

func (p *parser) expect(kind tokenKind, context string) token {
	next := p.next()
	if next.kind != kind {
		p.refuse("unexpected %s in %s", next, context)
	}
	return next
}

func (p *parser) define(name string, statements []*statement) {
	defined := &body{p.source, statements}
	if earlier := p.bodies[name]; earlier == nil || earlier.isBlank() {
		p.bodies[name] = defined
	} else if !defined.isBlank() {
		p.refuse("template: multiple definition of template %q", name)
	}
}

// statements reads up to an end or an else, and says which. Only at the top may the text end instead.
// Of an else, it reads the closing delimiter unless an if or a with follows.
func (p *parser) statements(top bool) (all []*statement, ending string) {
	for {
		next := p.next()
		switch {
		case next.kind == endOfText && top:
			return all, ""
		case next.kind == endOfText:
			p.refuse("unexpected EOF")
		case next.kind == textToken:
			all = append(all, &statement{keyword: literalText, text: next.text})
		case p.peek().kind != keywordToken || p.peek().text == "define" && !top:
			pipeline := p.pipeline("command", closeAction)
			all = append(all, &statement{site: site{pipeline.offset, "{{" + pipeline.spelling + "}}"}, keyword: plainAction, pipeline: pipeline})
		default:
			switch keyword := p.next().text; keyword {
			case "define":
				name := p.templateName("define clause")
				p.expect(closeAction, "define clause")
				p.definition(name, "define clause")
			case "end", "else":
				if keyword == "end" || p.peek().text != "if" && p.peek().text != "with" {
					p.expect(closeAction, keyword)
				}
				return all, keyword
			default:
				all = append(all, p.control(keyword))
			}
		}
	}
}

func (p *parser) templateName(context string) string {
	return p.unquote(p.expect(stringToken, context).text)
}

func (p *parser) unquote(literal string) string {
	text, err := strconv.Unquote(literal)
	if err != nil {
		p.refuse("%s", err)
	}
	return text
}

// definition reads a body, which sees none of the variables and loops around it.
func (p *parser) definition(name, context string) {
	variables, loops := p.variables, p.loops
	p.variables, p.loops = []string{"$"}, 0
	statements, ending := p.statements(false)
	if ending != "end" {
		p.refuse("unexpected {{%s}} in %s", ending, context)
	}
	p.define(name, statements)
	p.variables, p.loops = variables, loops
}

func (p *parser) control(keyword string) *statement {
	switch keyword {
	case "break", "continue":
		if p.expect(closeAction, "{{"+keyword+"}}"); p.loops == 0 {
			p.refuse("{{%s}} outside {{range}}", keyword)
		}
		return &statement{keyword: keyword}
	case "template", "block":
		return p.invocation(keyword)
	}
	return p.branch(keyword)
}

func (p *parser) invocation(keyword string) *statement {
	context := keyword + " clause"
	s := &statement{site: site{offset: p.peek().offset}, keyword: "template", text: p.templateName(context)}
	s.spelling = fmt.Sprintf("{{template %q}}", s.text)
	if keyword == "template" && p.peek().kind == closeAction {
		p.next()
		return s
	}
	s.pipeline = p.pipeline(context, closeAction)
	s.spelling = fmt.Sprintf("{{template %q %s}}", s.text, s.pipeline)
	if keyword == "block" {
		p.definition(s.text, context)
	}
	return s
}

// branch reads an if, a with or a range, through its end.
func (p *parser) branch(keyword string) *statement {
	variables, loops := p.variables, p.loops
	s := &statement{keyword: keyword, pipeline: p.pipeline(keyword, closeAction)}
	if s.site = s.pipeline.site; keyword == "range" {
		p.loops++
	}
	var ending string
	s.then, ending = p.statements(false)
	p.loops = loops
	if chained := len(p.ahead) > 0; chained && p.peek().text == keyword {
		s.otherwise = []*statement{p.branch(p.next().text)}
	} else if chained {
		p.refuse("unexpected %s in input", p.next())
	} else if ending == "else" {
		if s.otherwise, ending = p.statements(false); ending != "end" {
			p.refuse("expected end; found {{else}}")
		}
	}
	p.variables = variables
	return s
}

func (p *parser) pipeline(context string, closer tokenKind) *pipeline {
	line := &pipeline{site: site{offset: p.peek().offset}}
	p.declarations(line, context)
	var commands []string
	for p.peek().kind >= openParen {
		c := p.command()
		line.commands, commands = append(line.commands, c), append(commands, c.spelling)
	}
	if next := p.next(); next.kind != closer || closer == punctuation && next.text != ")" {
		p.refuse("unexpected %s in %s", next, context)
	}
	if len(commands) == 0 {
		p.refuse("missing value for %s", context)
	}
	for i, c := range line.commands {
		if first := c.operands[0]; i > 0 && (first.kind >= nilToken || first.kind == dotToken && first.fields == nil) {
			p.refuse("non executable command in pipeline stage %d", i+1)
		}
	}
	line.spelling += strings.Join(commands, " | ")
	return line
}

func (p *parser) declarations(line *pipeline, context string) {
	for p.peek().kind == variableToken && slices.Contains([]string{",", ":=", "="}, p.peekAt(1).text) {
		line.variables = append(line.variables, p.next().text)
		if operator := p.next().text; operator != "," {
			line.assigns, line.spelling = operator == "=", strings.Join(line.variables, ", ")+" "+operator+" "
			break
		}
		if context != "range" || len(line.variables) > 1 {
			p.refuse("too many declarations in %s", context)
		}
		if next := p.peek(); next.kind != variableToken && next.kind != closeAction {
			p.refuse("range can only initialize variables")
		}
	}
	p.variables = append(p.variables, line.variables...)
}

// command reads operands, and the bar after them if there is one.
func (p *parser) command() *command {
	c := &command{site: site{offset: p.peek().offset}}
	var spellings []string
	for c.operands == nil || p.peek().kind >= openParen && p.peek().afterSpace {
		o := p.operand()
		c.operands, spellings = append(c.operands, o), append(spellings, o.spelling)
		if o.kind == openParen && o.fields == nil {
			spellings[len(spellings)-1] = "(" + o.spelling + ")"
		}
	}
	if next := p.peek(); next.text == "|" {
		p.next()
	} else if next.kind != closeAction && next.text != ")" {
		p.refuse("unexpected %s in operand", next)
	}
	c.spelling = strings.Join(spellings, " ")
	return c
}

func (p *parser) operand() *operand {
	term := p.next()
	o := &operand{site: site{term.offset, term.text}, kind: term.kind, name: term.text}
	switch term.kind {
	case fieldToken:
		o.kind, o.fields = dotToken, []string{term.text[1:]}
	case functionToken:
		if !p.template.function(o.name).IsValid() {
			p.refuse("function %q not defined", o.name)
		}
	case variableToken:
		if !slices.Contains(p.variables, o.name) {
			p.refuse("undefined variable %q", o.name)
		}
	case openParen:
		if p.parens > maxNesting {
			p.refuse("max expression depth exceeded")
		}
		o.pipeline = p.pipeline("parenthesized pipeline", punctuation)
		o.site = o.pipeline.site
	case boolToken, numberToken, charToken, stringToken:
		o.constant = p.constant(term)
	}
	if !p.fieldFollows() {
		return o
	}
	if term.kind >= nilToken || term.kind == dotToken {
		p.refuse("unexpected . after term %q", term.text)
	} else if term.kind == openParen {
		o.spelling = "(" + o.spelling + ")"
	}
	for o.offset = p.peek().offset; p.fieldFollows(); {
		field := p.next().text
		o.fields, o.spelling = append(o.fields, field[1:]), o.spelling+field
	}
	return o
}

func (p *parser) fieldFollows() bool { return p.peek().kind == fieldToken && !p.peek().afterSpace }
