// Package sync notices a copied Cond, and a WaitGroup that is reused before Wait has returned.
// env: GOMAXPROCS=1
package main

import (
	"fmt"
	"sync"
	"time"
)

func main() {
	var wg sync.WaitGroup
	result := make(chan any)
	wg.Add(1)
	go func() {
		defer func() { result <- recover() }()
		wg.Wait()
	}()
	time.Sleep(100 * time.Millisecond)
	wg.Done()
	wg.Add(1)
	fmt.Println(<-result)

	conds := make([]sync.Cond, 2)
	conds[0].Signal()
	copy(conds[1:], conds)
	defer func() { fmt.Println(recover()) }()
	conds[1].Broadcast()
}
