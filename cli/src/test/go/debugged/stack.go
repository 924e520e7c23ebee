package main

import (
	"sort"
	"sync"
	"time"
)

type Color int

const (
	Red Color = iota
	Green
)

const limit = 10

type Stack[T any] struct {
	items []T
	mu    sync.Mutex
}

func (s *Stack[T]) Push(v T) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.items = append(s.items, v)
}

func fib(n int) int {
	if n < 2 {
		return n
	}
	return fib(n-1) + fib(n-2)
}

func pipeline() int {
	results := make(chan int)
	go func(base int) {
		for i := range 3 {
			results <- base + i
		}
		close(results)
	}(10)
	sum := 0
	for r := range results {
		sum += r
	}
	c, d := Green, 1500*time.Millisecond
	xs := []int{
		fib(2),
		1,
	}
	sort.Slice(xs, func(i, j int) bool {
		return xs[i] < xs[j]
	})
	for sum > 31 {
		sum--
	}
	m := map[string]int{"a": 1}
	for k, v := range m {
		if v == 1 {
			continue
		}
		sum += len(k)
	}
	if v, ok := m["a"]; ok &&
		v > 0 {
		sum++
	} else {
		sum--
	}
	return sum + int(c) + int(d)
}
