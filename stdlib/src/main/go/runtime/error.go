package runtime

// Error is a panic that the runtime raised.
type Error interface {
	error
	RuntimeError()
}

// A TypeAssertionError explains a failed type assertion.
type TypeAssertionError struct{ text string }

func (e *TypeAssertionError) Error() string { return e.text }
func (*TypeAssertionError) RuntimeError()   {}

// A PanicNilError stands in for the nil that was given to panic.
type PanicNilError struct{ _ [0]*PanicNilError }

func (*PanicNilError) Error() string { return "panic called with nil argument" }
func (*PanicNilError) RuntimeError() {}

// The types below have the names that %T shows under Go.

type errorString string

func (e errorString) Error() string { return errorPrefix + string(e) }
func (errorString) RuntimeError()   {}

type boundsError struct{ text string }

func (e boundsError) Error() string { return errorPrefix + e.text }
func (boundsError) RuntimeError()   {}

type plainError string

func (e plainError) Error() string { return string(e) }
func (plainError) RuntimeError()   {}

const (
	errorPrefix    = "runtime error: "
	nilDereference = errorString("invalid memory address or nil pointer dereference")
)

// errorFor chooses the type of the error whose whole text the VM has written.
func errorFor(text string) Error {
	if begins(text, "interface conversion: ") {
		return &TypeAssertionError{text}
	}
	if !begins(text, errorPrefix) {
		return plainError(text)
	}
	text = text[len(errorPrefix):]
	if begins(text, "index out") || begins(text, "slice bounds") || begins(text, "cannot convert slice") {
		return boundsError{text}
	}
	return errorString(text)
}

func begins(text, prefix string) bool {
	return len(text) >= len(prefix) && text[:len(prefix)] == prefix
}
