// A large heap: keeps N million small records live, replaces some, and reports the longest stall.
package main

import (
	"fmt"
	"os"
	"runtime"
	"strconv"
	"time"
)

const shardSize = 1000

type record struct {
	id    int
	score float64
	name  string
	tags  []int32
	next  *record
}

func newRecord(id int) *record {
	return &record{id: id, name: "user-" + strconv.Itoa(id), tags: make([]int32, 8)}
}

// A phase is timed as a whole, and from each tick to the next.
type phase struct {
	start, last time.Time
	stall       time.Duration
}

func begin() *phase { return &phase{start: time.Now(), last: time.Now()} }

func (p *phase) tick() {
	now := time.Now()
	p.stall, p.last = max(p.stall, now.Sub(p.last)), now
}

func (p *phase) report(name string) {
	fmt.Printf("%s: %.1f s, longest stall %.2f s\n", name, time.Since(p.start).Seconds(), p.stall.Seconds())
}

func main() {
	millions, err := strconv.Atoi(os.Args[len(os.Args)-1])
	if err != nil {
		fmt.Fprintln(os.Stderr, "usage: large_heap MILLIONS")
		os.Exit(2)
	}
	count := millions * 1_000_000

	growing := begin()
	shards := make([][]*record, count/shardSize)
	for s := range shards {
		shards[s] = make([]*record, shardSize)
		for i := range shardSize {
			shards[s][i] = newRecord(s*shardSize + i)
		}
		growing.tick()
	}
	growing.report("growing")

	serving := begin()
	random := uint32(1)
	for i := range 30_000_000 {
		r := newRecord(i)
		if i%20 == 0 {
			random = random*1664525 + 1013904223
			at := int(random>>4) % count
			shards[at/shardSize][at%shardSize] = r
		}
		if i%shardSize == 0 {
			serving.tick()
		}
	}
	serving.report("serving")

	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	fmt.Println(memory.HeapAlloc>>20, "MB in use")
	runtime.KeepAlive(shards)
}
