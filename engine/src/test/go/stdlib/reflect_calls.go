// Call, Method, MakeFunc and Select carry words, floats and structs, and copy the structs.
package main

import (
	"fmt"
	"io"
	"reflect"
	"time"
)

type point struct{ X, Y int }

func (p point) Mix(scale float32, more ...int) (int, float64, point, error) {
	return p.X + len(more), float64(scale), p, nil
}

func (p *point) Move() { p.X++ }

func main() {
	liveReceiver()
	of := reflect.ValueOf
	p := &point{1, 2}
	results := of(p).MethodByName("Mix").Call([]reflect.Value{of(float32(1.5)), of(1), of(2)})
	of(p).MethodByName("Move").Interface().(func())()
	fmt.Println(results[0], results[1], results[2], results[3].IsNil(), results[3].Type(), p)
	method, _ := reflect.TypeFor[point]().MethodByName("Mix")
	fmt.Println(method.Type, method.Func.CallSlice([]reflect.Value{of(*p), of(float32(2)), of([]int{1})})[0])

	var kept reflect.Value
	var made func(point, float32, any, int8) (point, float32, error)
	of(&made).Elem().Set(reflect.MakeFunc(reflect.TypeOf(made), func(args []reflect.Value) []reflect.Value {
		kept = args[0]
		fmt.Println(args[2].Kind(), args[3])
		return []reflect.Value{args[0], args[1], of(io.EOF)}
	}))
	fmt.Println(made(*p, 0.1, 3, -2))
	p.X = 9
	fmt.Println(kept)

	points, floats := make(chan point, 1), make(chan float64)
	go func() { floats <- 2.5; close(floats) }()
	for range 2 {
		fmt.Println(reflect.Select([]reflect.SelectCase{{Dir: reflect.SelectRecv, Chan: of(points)}, {Dir: reflect.SelectRecv, Chan: of(floats)}}))
	}
	fmt.Println(of(points).TrySend(of(p).Elem()), of(points).TrySend(of(point{})))
	p.Move()
	fmt.Println(of(points).TryRecv())
	defer func() { fmt.Println(recover()) }()
	of(floats).TrySend(of(1.0))
}

func liveReceiver() {
	wait := time.Second
	method := reflect.ValueOf(&wait).Elem().MethodByName("String")
	wait = time.Hour
	fmt.Println(method.Call(nil)[0], method.Interface().(func() string)())
}
