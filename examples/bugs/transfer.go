// Two transfers between the same accounts, in opposite directions. It nearly always prints 115 85,
// but it can deadlock. docs/finding-bugs.md finds that schedule and fixes the program:
//
//	gmpgo explore examples/bugs/transfer.go
package main

import (
	"fmt"
	"sync"
)

type account struct {
	mu          sync.Mutex
	id, balance int
}

func transfer(from, to *account, amount int) {
	from.mu.Lock()
	defer from.mu.Unlock()
	to.mu.Lock()
	defer to.mu.Unlock()
	from.balance -= amount
	to.balance += amount
}

func main() {
	a, b := &account{id: 1, balance: 100}, &account{id: 2, balance: 100}
	var wg sync.WaitGroup
	wg.Go(func() { transfer(a, b, 10) })
	wg.Go(func() { transfer(b, a, 25) })
	wg.Wait()
	fmt.Println(a.balance, b.balance)
}
