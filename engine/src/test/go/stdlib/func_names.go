// FuncForPC names the code behind method values, method expressions and the funcs of reflect.
package main

import (
	"fmt"
	"io"
	"reflect"
	"runtime"
)

type T struct{ n int }

func (t T) Value() int    { return t.n }
func (t *T) Pointer() int { return t.n }

type Outer struct{ T }

type Generic[X any] struct{}

func (Generic[X]) Value() int { return 0 }

func name(v reflect.Value) string { return runtime.FuncForPC(v.Pointer()).Name() }

func main() {
	for _, f := range []any{
		T{}.Value, T.Value, (*T).Value, Outer.Value, (*Outer).Pointer, (*Generic[int]).Value,
		io.Writer.Write, error.Error, struct{ T }.Value,
		reflect.MakeFunc(reflect.TypeOf(main), nil).Interface(),
	} {
		fmt.Println(name(reflect.ValueOf(f)))
	}
	for _, x := range []any{T{1}, &T{2}, Outer{T{3}}, &Outer{T{4}}, Generic[int]{}} {
		v := reflect.ValueOf(x)
		method, _ := v.Type().MethodByName("Value")
		fmt.Println(name(method.Func), name(v.Method(0)), method.Func.Call([]reflect.Value{v})[0])
	}
}
