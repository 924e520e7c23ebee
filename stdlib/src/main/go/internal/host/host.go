// Package host is the Go half of the Java API and of the REPL: it calls Go functions for the host, and
// the host's functions for Go.
//
// Only plain values cross. A plain value is nil or has one of the types bool, int64, uint64,
// float64, string, []byte and []any, or one of the four declared here.
package host

import (
	"reflect"
	"runtime"
	"unsafe"
)

//gmpgo:natives host.HostNatives

type (
	// entries is a map or a struct: each key, and then its value.
	entries []any
	// failure is the text of an error.
	failure string
	// opaque is any other Go value, and then the name of its type.
	opaque []any
	// javaFunc is a function of the host's.
	javaFunc unsafe.Pointer
)

// How a task ended; HostTask.Outcome has the same order.
const (
	returned = iota
	panicked
	misused
)

// misuse is the panic for a request that does not fit the program.
type misuse string

// members holds the root package's functions, and pointers to its variables.
var members map[string]any

// memberList returns the function that lists the members, each after its name.
func memberList() func() []any

// request returns what the host asks of this goroutine: a name and plain values.
func request() (name string, values []any)

// finish answers the request.
func finish(outcome int, values []any)

// callJava blocks until the function returns a plain value or throws.
func callJava(f javaFunc, args []any) (result any, threw bool)

// Bind gives variables the host's values. It runs on the main goroutine, before the program's own
// packages are initialised.
func Bind() {
	defer func() {
		if problem := recover(); problem != nil {
			report(problem)
			select {}
		}
	}()
	members = make(map[string]any)
	for list := memberList()(); len(list) > 0; list = list[2:] {
		members[list[0].(string)] = list[1]
	}
	for _, pairs := request(); len(pairs) > 0; pairs = pairs[2:] {
		name := pairs[0].(string)
		pointer := reflect.ValueOf(members[name])
		if pointer.Kind() != reflect.Pointer {
			panic(misuse("the package has no variable " + name + " that is declared without a value"))
		}
		pointer.Elem().Set(fromPlain(pairs[1], pointer.Type().Elem(), name))
	}
}

// Idle stands in for main while the host makes calls.
func Idle() {
	finish(returned, nil)
	runtime.Goexit()
}

// Call is the body of a goroutine that calls one function for the host.
func Call() {
	name, _ := request()
	answer(func() []any { return callWithRequest(reflect.Indirect(reflect.ValueOf(members[name]))) })
}

// answer finishes with the plain values that work returns, or with its panic.
func answer(work func() []any) {
	var results []any
	completed := false
	defer func() {
		if completed {
			finish(returned, results)
		} else {
			report(recover())
		}
	}()
	results = work()
	completed = true
}

func callWithRequest(f reflect.Value) []any {
	name, args := request()
	return call(f, args, name)
}

func call(f reflect.Value, args []any, name string) []any {
	if f.Kind() != reflect.Func {
		panic(misuse("there is no function " + name + ", or it is generic"))
	}
	return plainList(f.Call(arguments(f.Type(), args, name)))
}

func arguments(f reflect.Type, args []any, name string) []reflect.Value {
	fixed := f.NumIn()
	if f.IsVariadic() {
		fixed--
	}
	if len(args) < fixed || len(args) > fixed && !f.IsVariadic() {
		panic(misuse("wrong number of arguments for " + name + ", a " + f.String()))
	}
	values := make([]reflect.Value, len(args))
	for i, arg := range args {
		param := f.In(min(i, fixed))
		if i >= fixed {
			param = param.Elem()
		}
		values[i] = fromPlain(arg, param, "an argument of "+name)
	}
	return values
}

// report finishes with what recover returned, which is nil after runtime.Goexit.
func report(problem any) {
	outcome, text := panicked, "runtime.Goexit ended the call"
	defer func() {
		recover() // A value whose own Error method panics is left undescribed.
		finish(outcome, []any{text})
	}()
	if wrong, ok := problem.(misuse); ok {
		outcome, text = misused, string(wrong)
	} else if problem != nil {
		text = "panic"
		text += ": " + describe(problem)
	}
}
