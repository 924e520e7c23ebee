// Has some of everything that going back must bring back, or must not do again.
package main

import (
	"bufio"
	"fmt"
	"math/rand"
	"os"
	"sort"
	"sync"
	"sync/atomic"
	"time"
)

type point struct{ x, y int }

type tally struct {
	mu     sync.Mutex
	counts map[int]int
	last   point
}

var turns atomic.Int64

// Hot enough to be translated, and to take many steps of the simulator.
func churn(n, seed int) int {
	unused := point{n, seed}
	for i := 0; i < n; i++ {
		seed = mix(seed) + unused.x
	}
	return seed % 7
}

func mix(seed int) int {
	return (seed*31 + 7) % 1009
}

func (t *tally) add(key int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.counts[key]++
	t.last = point{key, t.counts[key]} // break
}

func risky(n int) (result int) {
	defer func() {
		if recover() != nil {
			result = -1
		}
	}()
	return 12 / (n % 3)
}

func work(id int, jobs <-chan int, t *tally, wg *sync.WaitGroup) {
	defer wg.Done()
	for job := range jobs {
		key := churn(6000+job, id) + risky(job)
		t.add(key)
		turns.Add(1)
		select {
		case <-time.After(time.Duration(rand.Intn(50)) * time.Microsecond):
		case <-time.After(25 * time.Microsecond):
			key++
		}
	}
}

func main() {
	log, _ := os.OpenFile("log", os.O_CREATE|os.O_EXCL|os.O_WRONLY|os.O_APPEND, 0o644)
	input := bufio.NewScanner(os.Stdin)
	t := &tally{counts: map[int]int{}}
	jobs := make(chan int, 2)
	var wg sync.WaitGroup
	for id := range 3 {
		wg.Add(1)
		go work(id, jobs, t, &wg)
	}
	size := int64(0)
	for input.Scan() {
		line := input.Text()
		fmt.Fprintln(log, line)
		info, _ := os.Stat("log")
		size = info.Size()
		jobs <- len(line) // break
		fmt.Println(line, size)
		println("sent")
	}
	close(jobs)
	wg.Wait()
	log.Close()
	var keys []int
	for key := range t.counts {
		keys = append(keys, key)
	}
	fmt.Println(keys, time.Now().UnixNano())
	sort.Slice(keys, func(i, j int) bool {
		return keys[i] < keys[j]
	})
	all, _ := os.ReadFile("log")
	fmt.Println(keys, len(all), turns.Load())
	panic("the end")
}
