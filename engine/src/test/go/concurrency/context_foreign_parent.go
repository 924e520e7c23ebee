// Cancellation passes through contexts from other packages, and values through all of them.
package main

import (
	"context"
	"errors"
	"fmt"
	"time"
)

type wrapped struct{ context.Context }

type ownChannel struct {
	context.Context
	done chan struct{}
}

func (c ownChannel) Done() <-chan struct{} { return c.done }

func (c ownChannel) Err() error {
	select {
	case <-c.done:
		return context.DeadlineExceeded
	default:
		return nil
	}
}

type key int

func main() {
	root, cancel := context.WithCancelCause(context.WithValue(context.TODO(), key(1), "one"))
	child, stopChild := context.WithTimeout(wrapped{root}, time.Hour)
	defer stopChild()
	foreign := ownChannel{root, make(chan struct{})}
	other, stopOther := context.WithCancel(foreign)
	defer stopOther()
	detached := context.WithoutCancel(root)

	cancel(errors.New("enough"))
	fmt.Println(child.Err(), context.Cause(child), other.Err())
	fmt.Println(detached.Err(), context.Cause(detached), detached.Value(key(1)))
	close(foreign.done)
	<-other.Done()
	fmt.Println(other.Err(), other.Value(key(1)), other.Value(1))
	fmt.Printf("%v %T %T\n", detached, root, child)

	defer func() { fmt.Println(recover()) }()
	_ = context.WithValue(root, []int{}, 1)
}
