// Loops whose calls are mostly those that grow a slice, past their first rounds.
package main

import (
	"fmt"
	"runtime"
	"sync/atomic"
)

type pair struct{ key, value int }

type stack struct {
	words  []int
	pairs  []pair
	pushes int
}

func (s *stack) push(v int) { s.words = append(s.words, v) }

func (s *stack) pushPair(p pair) { s.pairs = append(s.pairs, p); s.pushes++ }

func (s *stack) countAndPush(v int) { s.pushes++; s.words = append(s.words, v) }

func (s *stack) pushTwo(a, b int) { s.words = append(s.words, a, b) }

func (s *stack) pushQuotient(a, b int) { s.words = append(s.words, a/b) }

func (s *stack) pushIfOdd(v int) {
	if v < 0 {
		panic("negative")
	}
	if v%2 == 1 {
		s.words = append(s.words, v)
	}
}

func (s *stack) pop() int {
	v := s.words[len(s.words)-1]
	s.words = s.words[:len(s.words)-1]
	return v
}

func digest(words []int) string {
	sum := 0
	for _, w := range words {
		sum = (sum*31 + w) % 1000003
	}
	return fmt.Sprint(len(words), cap(words), sum)
}

func mixed(s *stack, n int) {
	for i := 0; i < n; i++ {
		switch i % 7 {
		case 0, 1:
			s.push(i)
		case 2:
			s.push(s.pop() + s.pop())
		case 3:
			s.pushTwo(i, -i)
		case 4:
			s.pushIfOdd(i)
			continue
		case 5:
			s.pushPair(pair{i, s.pop()})
		}
		s.pushes += 2
	}
}

func (s *stack) wait() { runtime.Gosched(); s.pushes++ }

// Its other calls stop the goroutine, in the first rounds and in later ones.
func interrupted(s *stack, n int) error {
	for i := 0; ; i++ {
		s.push(i)
		s.push(s.pop() * 3)
		s.pushTwo(i, i)
		s.pushPair(pair{i, i})
		s.pushIfOdd(i)
		if i%13 == 2 {
			s.wait()
		}
		s.push(-i)
		s.push(1)
		if i == n {
			return errStopped(i)
		}
	}
}

func errStopped(round int) error { return fmt.Errorf("stopped in round %d", round) }

type weigher interface{ weigh() int }

func (p pair) weigh() int { return p.key + p.value }

func dynamic(s *stack, w weigher, f func(int) int, n int) (sum int) {
	for i := range n {
		s.push(w.weigh())
		s.push(f(i))
		s.push(w.weigh() - i)
		s.push(i)
		s.pushTwo(i, sum)
		s.pushIfOdd(i)
		least := i
		if len(append(s.words, 0)) < least {
			least = sum
		}
		sum += least
	}
	for i := range n {
		sum += w.weigh() + i
	}
	return sum + w.weigh()
}

func entersLate(n int) (all []int) {
	i := 0
	goto middle
top:
	all = append(all, -i)
middle:
	all = append(all, i)
	if i++; i < n {
		goto top
	}
	return all
}

func counted(s *stack, n int) {
	for i := 0; i < n; i++ {
		s.countAndPush(i)
	}
}

func exits(n int) (evens, odds []int) {
outer:
	for round := 0; round < 4; round++ {
		for i := 0; ; i++ {
			if i%2 == 0 {
				evens = append(evens, i)
			} else {
				odds = append(odds, i, round)
			}
			if len(evens) == cap(evens)/2+1 && i > n {
				continue outer
			}
			if len(odds) > 30*n {
				break outer
			}
		}
	}
	return
}

func jumps(n int) (all []int) {
	i := 0
again:
	all = append(all, i)
	if i++; i < n {
		goto again
	}
	return append(all, -1)
}

// The old array keeps what it had when the slice moved.
func aliases(n int) (old, all []int) {
	all = make([]int, 0, 1)
	for i := 0; i < n; i++ {
		if len(all) == cap(all) {
			old = all
		}
		all = append(all, i)
		all[0] = i
	}
	return
}

func failing(what string, s *stack, loop func()) {
	defer func() {
		problem := recover()
		var callers []string
		for skip := 1; len(callers) < 2; skip++ {
			pc, _, line, _ := runtime.Caller(skip)
			if name := runtime.FuncForPC(pc).Name(); name[:4] == "main" {
				callers = append(callers, fmt.Sprint(line))
			}
		}
		fmt.Println(what, problem, callers, digest(s.words))
	}()
	loop()
}

func main() {
	for _, n := range []int{3, 16, 17, 40, 5000} {
		var s, t stack
		mixed(&s, n)
		counted(&t, n)
		fmt.Println(digest(s.words), len(s.pairs), cap(s.pairs), s.pushes, digest(t.words), t.pushes)
		fmt.Println(interrupted(&t, n), digest(t.words), t.pushes)
		w := []weigher{pair{n, 1}}[0]
		fmt.Println(w.weigh(), dynamic(&t, w, func(i int) int { return i * n }, n), digest(t.words))
		fmt.Println(digest(entersLate(n + 5)))
		evens, odds := exits(n)
		old, all := aliases(n)
		fmt.Println(digest(evens), digest(odds), digest(jumps(n)), digest(old), digest(all))
	}

	for _, at := range []int{5, 64, 100} {
		s := &stack{}
		failing("divide", s, func() {
			for i := 0; i < 200; i++ {
				s.pushQuotient(1000, at-i)
			}
		})
		failing("panic", s, func() {
			for i := at; i > -9; i-- {
				s.pushIfOdd(i)
			}
		})
		failing("nil", s, func() {
			for i, target := 0, s; i < 200; i++ {
				if i == at {
					target = nil
				}
				target.push(i)
			}
		})
	}

	// A loop that grows a slice in every round can still be preempted.
	runtime.GOMAXPROCS(1)
	var stop atomic.Bool
	go stop.Store(true)
	var fresh []int
	for !stop.Load() {
		fresh = append(fresh[:0:0], 1)
	}
	fmt.Println("stopped")
}
