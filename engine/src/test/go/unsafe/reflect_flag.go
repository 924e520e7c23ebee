// As go-spew does, a program can find a Value's flag and lift the ban on unexported fields.
package main

import (
	"fmt"
	"reflect"
	"unsafe"
)

type level int

func (l *level) String() string { return fmt.Sprint("level ", int(*l)) }

func flagOf(v *reflect.Value) *uintptr {
	field, _ := reflect.TypeOf(*v).FieldByName("flag")
	return (*uintptr)(unsafe.Add(unsafe.Pointer(v), field.Offset))
}

func main() {
	t := struct {
		Open   level
		hidden level
		inMap  map[int]level
	}{1, 2, map[int]level{0: 3}}
	open, hidden := reflect.ValueOf(t).Field(0), reflect.ValueOf(t).Field(1)
	variable := reflect.ValueOf(&t).Elem().Field(0)
	fmt.Println(*flagOf(&open)^*flagOf(&hidden), *flagOf(&open)^*flagOf(&variable))
	for _, v := range []reflect.Value{hidden, reflect.ValueOf(t).Field(2).MapIndex(reflect.ValueOf(0))} {
		*flagOf(&v) = *flagOf(&v)&^(3<<5) | 1<<8
		fmt.Println(v.Interface(), v.Addr().Interface())
	}
	fmt.Println(reflect.SliceAt(reflect.TypeOf(0), unsafe.Pointer(&t), 2))
}
