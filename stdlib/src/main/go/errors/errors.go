// Package errors makes errors and searches the trees that wrapping builds of them.
package errors

// ErrUnsupported marks an operation that cannot be done here.
var ErrUnsupported = New("unsupported operation")

// The names of these two types and their fields show under %T and %#v, so they are Go's.
type (
	errorString struct{ s string }
	joinError   struct{ errs []error }
)

func (e *errorString) Error() string { return e.s }

func (e *joinError) Error() string {
	text := []byte(e.errs[0].Error())
	for _, err := range e.errs[1:] {
		text = append(append(text, '\n'), err.Error()...)
	}
	return string(text)
}

func (e *joinError) Unwrap() []error { return e.errs }

// New makes an error that equals no other.
func New(text string) error { return &errorString{text} }

// Join wraps those of errs that are not nil, one to a line. It gives nil if there are none.
func Join(errs ...error) error {
	var present []error
	for _, err := range errs {
		if err != nil {
			present = append(present, err)
		}
	}
	if present == nil {
		return nil
	}
	return &joinError{present}
}

// Unwrap gives the single error that err wraps, or nil.
func Unwrap(err error) error {
	if wrapper, ok := err.(interface{ Unwrap() error }); ok {
		return wrapper.Unwrap()
	}
	return nil
}

// Is reports whether err or something that it wraps equals target, or claims to through an Is method.
func Is(err, target error) bool {
	if err == nil || target == nil {
		return err == target
	}
	canCompare := hasComparableType(target)
	return search(err, func(candidate error) bool {
		if canCompare && candidate == target {
			return true
		}
		claimant, ok := candidate.(interface{ Is(error) bool })
		return ok && claimant.Is(target)
	})
}

// As searches err and all that it wraps, depth first, and stores the first that fits *target.
func As(err error, target any) bool {
	if err == nil {
		return false
	}
	if target == nil {
		panic("errors: target cannot be nil")
	}
	if !isLivePointer(target) {
		panic("errors: target must be a non-nil pointer")
	}
	if !canHoldError(target, (*error)(nil)) {
		panic("errors: *target must be interface or implement error")
	}
	return search(err, func(candidate error) bool {
		if storeIfAssignable(target, candidate) {
			return true
		}
		claimant, ok := candidate.(interface{ As(any) bool })
		return ok && claimant.As(target)
	})
}

// AsType is As for the type E, with the error as a result.
func AsType[E error](err error) (E, bool) {
	var found E
	ok := search(err, func(candidate error) bool {
		if match, ok := candidate.(E); ok {
			found = match
			return true
		}
		claimant, ok := candidate.(interface{ As(any) bool })
		return ok && claimant.As(&found)
	})
	if !ok {
		return *new(E), false
	}
	return found, true
}

// search visits err's tree depth first, wrappers before what they wrap, until one matches.
func search(err error, matches func(error) bool) bool {
	for ; err != nil; err = Unwrap(err) {
		if matches(err) {
			return true
		}
		if fork, ok := err.(interface{ Unwrap() []error }); ok {
			for _, branch := range fork.Unwrap() {
				if search(branch, matches) {
					return true
				}
			}
		}
	}
	return false
}

// These natives stand in for reflect, which imports this package.
//gmpgo:natives reflect.ErrorsNatives

func hasComparableType(value any) bool
func isLivePointer(value any) bool

// canHoldError reports whether target points to an interface, or to an implementation of what errorPointer points to.
func canHoldError(target, errorPointer any) bool
func storeIfAssignable(target any, value error) bool
