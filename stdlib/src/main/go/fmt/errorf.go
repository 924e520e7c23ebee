package fmt

import "errors"

// The names of these two types and their fields show under %T and %#v, so they are Go's.
type (
	wrapError struct {
		msg string
		err error
	}
	wrapErrors struct {
		msg  string
		errs []error
	}
)

func (e *wrapError) Error() string    { return e.msg }
func (e *wrapError) Unwrap() error    { return e.err }
func (e *wrapErrors) Error() string   { return e.msg }
func (e *wrapErrors) Unwrap() []error { return e.errs }

// Errorf is Sprintf to an error, which wraps the operands of every %w in the order of the arguments.
func Errorf(format string, a ...any) (err error) {
	p := &printer{out: newBuffer(), wraps: true}
	p.printf(format, a)
	text := string(p.out)
	if len(p.wrapped) == 0 {
		return errors.New(text)
	}
	if len(p.wrapped) == 1 {
		cause, _ := a[p.wrapped[0]].(error)
		return &wrapError{text, cause}
	}
	isWrapped := make([]bool, len(a))
	for _, position := range p.wrapped {
		isWrapped[position] = true
	}
	var causes []error
	for position, operand := range a {
		if cause, ok := operand.(error); ok && isWrapped[position] {
			causes = append(causes, cause)
		}
	}
	return &wrapErrors{text, causes}
}
