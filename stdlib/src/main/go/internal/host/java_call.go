package host

import (
	"errors"
	"reflect"
)

// javaCaller returns the body of a Go function of type t that calls f.
func javaCaller(f javaFunc, t reflect.Type, place string) func([]reflect.Value) []reflect.Value {
	count := t.NumOut()
	returnsError := count > 0 && t.Out(count-1) == errorType
	if returnsError {
		count--
	}
	return func(args []reflect.Value) []reflect.Value {
		defer blameTheHost()
		plain := plainList(args)
		if last := len(plain) - 1; t.IsVariadic() {
			if rest, ok := plain[last].([]any); ok || plain[last] == nil {
				plain = append(plain[:last], rest...)
			}
		}
		results := make([]reflect.Value, t.NumOut())
		for i := range results {
			results[i] = reflect.Zero(t.Out(i))
		}
		result, threw := callJava(f, plain)
		if threw {
			err := errors.New(result.(string))
			if !returnsError {
				panic(err)
			}
			results[count] = reflect.ValueOf(&err).Elem()
			return results
		}
		values, _ := result.([]any)
		if count == 1 {
			values = []any{result}
		} else if count > 1 && len(values) != count {
			panic(misuse(place + " returned " + javaName(result) + " for " + t.String()))
		}
		for i := range count {
			results[i] = fromPlain(values[i], t.Out(i), "a result of "+place)
		}
		return results
	}
}

// blameTheHost turns a misuse into an ordinary panic, since no request is to blame for it.
func blameTheHost() {
	switch problem := recover().(type) {
	case nil:
	case misuse:
		panic(errors.New(string(problem)))
	default:
		panic(problem)
	}
}
