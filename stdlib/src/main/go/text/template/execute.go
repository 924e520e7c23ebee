package template

import (
	"fmt"
	"internal/keyorder"
	"io"
	"reflect"
)

// maxDepth bounds how deeply templates invoke each other.
const maxDepth = 100000

// ExecError is a fault in a template or its data, as opposed to one in writing the output.
type ExecError struct {
	Name string
	Err  error
}

func (e ExecError) Error() string { return e.Err.Error() }
func (e ExecError) Unwrap() error { return e.Err }

// abort is the panic that ends an execution.
type abort struct{ err error }

type variable struct {
	name  string
	value reflect.Value
}

// execution is one invocation of one template.
type execution struct {
	template  *Template
	out       io.Writer
	variables []variable
	depth     int
	at        *site // what an error is blamed on
}

// flow is how a list of statements ended.
type flow int

const (
	finished flow = iota
	broken
	continued
)

// ExecuteTemplate is Execute for the member of t's set with this name.
func (t *Template) ExecuteTemplate(wr io.Writer, name string, data any) error {
	member := t.Lookup(name)
	if member == nil {
		return fmt.Errorf("template: no template %q associated with template %q", name, t.name)
	}
	return member.Execute(wr, data)
}

// Execute writes t, with data as dot. After an error, part of it may have been written.
func (t *Template) Execute(wr io.Writer, data any) (err error) {
	if t.body == nil {
		return ExecError{t.name, fmt.Errorf("template: %s: %q is an incomplete or empty template", t.name, t.name)}
	}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case abort:
			err = cause.err
		default:
			panic(cause)
		}
	}()
	dot, isValue := data.(reflect.Value)
	if !isValue {
		dot = reflect.ValueOf(data)
	}
	t.invoke(wr, dot, 0)
	return nil
}

func (t *Template) invoke(out io.Writer, dot reflect.Value, depth int) {
	e := &execution{template: t, out: out, variables: []variable{{"$", dot}}, depth: depth}
	e.run(t.body.statements, dot)
}

func (e *execution) fail(format string, args ...any) {
	name, source := e.template.name, e.template.body.source
	line, column := source.position(e.at.offset)
	place := []any{source.name, line, column, name, e.at}
	err := fmt.Errorf("template: %s:%d:%d: executing %q at <%s>: "+format, append(place, args...)...)
	panic(abort{ExecError{name, err}})
}

func (e *execution) wrote(_ int, err error) {
	if err != nil {
		panic(abort{err})
	}
}

func (e *execution) run(statements []*statement, dot reflect.Value) flow {
	for _, s := range statements {
		outcome := finished
		switch e.at = &s.site; s.keyword {
		case literalText:
			e.wrote(io.WriteString(e.out, s.text))
		case plainAction:
			if value := e.pipeline(s.pipeline, dot); s.pipeline.variables == nil {
				e.print(s, value)
			}
		case "break":
			outcome = broken
		case "continue":
			outcome = continued
		case "template":
			e.invocation(s, dot)
		default:
			outcome = e.branch(s, dot)
		}
		if outcome != finished {
			return outcome
		}
	}
	return finished
}

func (e *execution) print(s *statement, value reflect.Value) {
	operand, ok := printable(value)
	if !ok {
		e.at = &s.site
		e.fail("can't print %s of type %s", s, value.Type())
	}
	e.wrote(fmt.Fprint(e.out, operand))
}

func (e *execution) invocation(s *statement, dot reflect.Value) {
	callee := e.template.Lookup(s.text)
	if callee == nil {
		e.fail("template %q not defined", s.text)
	}
	if e.depth == maxDepth {
		e.fail("exceeded maximum template depth (%v)", maxDepth)
	}
	var data reflect.Value
	if s.pipeline != nil {
		data = e.pipeline(s.pipeline, dot)
	}
	callee.invoke(e.out, data, e.depth+1)
}

// branch runs an if, a with or a range.
func (e *execution) branch(s *statement, dot reflect.Value) (outcome flow) {
	scope := len(e.variables)
	switch value := e.pipeline(s.pipeline, dot); {
	case s.keyword == "range":
		if !e.loop(s, indirect(value)) {
			outcome = e.run(s.otherwise, dot)
		}
	case !isTrue(value):
		outcome = e.run(s.otherwise, dot)
	case s.keyword == "with":
		outcome = e.run(s.then, value)
	default:
		outcome = e.run(s.then, dot)
	}
	e.variables = e.variables[:scope]
	return outcome
}

// loop reports whether there was anything to range over.
func (e *execution) loop(s *statement, over reflect.Value) (entered bool) {
	names, scope := s.pipeline.variables, len(e.variables)
	e.iterate(over, len(names), func(key, element reflect.Value) bool {
		entered = true
		if len(names) == 2 {
			e.variable(names[0]).value = key
		}
		if len(names) > 0 {
			e.variable(names[len(names)-1]).value = element
		}
		outcome := e.run(s.then, element)
		e.variables = e.variables[:scope]
		return outcome != broken
	})
	return entered
}

func (e *execution) iterate(over reflect.Value, variables int, visit func(key, element reflect.Value) bool) {
	switch kind := over.Kind(); {
	case kind == reflect.Invalid:
	case kind == reflect.Slice || kind == reflect.Array:
		for i := 0; i < over.Len() && visit(reflect.ValueOf(i), over.Index(i)); i++ {
		}
	case kind == reflect.Map:
		for _, entry := range keyorder.Entries(over) {
			if !visit(entry.Key, entry.Value) {
				break
			}
		}
	case kind == reflect.Chan:
		if over.Type().ChanDir() == reflect.SendDir {
			e.fail("range over send-only channel %v", over)
		}
		for i := 0; !over.IsNil(); i++ {
			if element, ok := over.Recv(); !ok || !visit(reflect.ValueOf(i), element) {
				break
			}
		}
	case over.CanInt() || over.CanUint() || kind == reflect.Func && over.Type().CanSeq():
		if variables > 1 {
			e.fail("can't use %v to iterate over more than one variable", over)
		}
		over.Seq()(func(element reflect.Value) bool { return visit(reflect.Value{}, element) })
	case kind == reflect.Func && over.Type().CanSeq2():
		over.Seq2()(func(key, element reflect.Value) bool {
			if variables < 2 {
				element = key
			}
			return visit(key, element)
		})
	default:
		e.fail("range can't iterate over %v", over)
	}
}

func (e *execution) variable(name string) *variable {
	for i := len(e.variables) - 1; i >= 0; i-- {
		if e.variables[i].name == name {
			return &e.variables[i]
		}
	}
	e.fail("undefined variable: %s", name)
	return nil
}
