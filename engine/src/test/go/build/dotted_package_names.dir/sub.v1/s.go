package sub

import "runtime"

type T struct{}

type G[E any] struct{}

func caller() string {
	pc, _, _, _ := runtime.Caller(1)
	return runtime.FuncForPC(pc).Name()
}

func (*T) Name() string { return caller() }

var Initial = func() string { return caller() }()

func Private() any { return G[struct{ x int }]{} }
