// The argument names a pair of functions, which run at once with nothing to order them.
package main

import (
	"bytes"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/binary"
	"fmt"
	"os"
	"reflect"
	"sort"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

type point struct{ x, y int }

func (p point) String() string { return "point" }

var (
	count   int32
	flag    atomic.Bool
	buffer  bytes.Buffer
	table   = map[string]int{"a": 1}
	numbers = []int{3, 2, 1}
	spare   = make([]byte, 4, 16)
	words   = []string{"a", "b"}
	corner  point
	line    [2]point
	signals = make(chan int, 2)
	lock    sync.RWMutex
	digest  = sha256.New()
	wg      sync.WaitGroup
)

func use(...any) {}

func underReadLock() {
	lock.RLock()
	count++
	lock.RUnlock()
}

var pairs = map[string][2]func(){
	"variable":     {func() { count++ }, func() { use(count) }},
	"atomic":       {func() { atomic.AddInt32(&count, 1) }, func() { use(count) }},
	"atomic-reset": {func() { flag.Load() }, func() { flag = atomic.Bool{} }},
	"read-lock":    {underReadLock, underReadLock},
	"buffer":       {func() { buffer.WriteString("a") }, func() { buffer.Len() }},
	"map":          {func() { delete(table, "a") }, func() { use(len(table)) }},
	"struct-copy":  {func() { line[1].y = 1 }, func() { use(line) }},
	"struct-blank": {func() { corner.x = 1 }, func() { _ = corner }},
	"struct-equal": {func() { corner.x = 1 }, func() { use(corner == line[0]) }},
	"value-method": {func() { corner.x = 1 }, func() { fmt.Stringer(&corner).String() }},
	"copy":         {func() { copy(spare, "ab") }, func() { use(string(spare)) }},
	"append-grow":  {func() { use(append(words, "c", "d")) }, func() { words[0] = "b" }},
	"close":        {func() { signals <- 1 }, func() { close(signals) }},
	"printing":     {func() { count++; fmt.Print() }, func() { fmt.Print(); count++ }},
	"fmt":          {func() { numbers[2] = 0 }, func() { use(fmt.Sprint(numbers)) }},
	"appendf":      {func() { fmt.Appendf(spare, "%d", 1) }, func() { use(spare[:5][4]) }},
	"reflect":      {func() { reflect.ValueOf(&corner).Elem().SetZero() }, func() { use(corner.y) }},
	"sort":         {func() { sort.Slice(numbers, func(i, j int) bool { return i > j }) }, func() { use(numbers[0]) }},
	"join":         {func() { words[1] = "c" }, func() { use(strings.Join(words, "")) }},
	"map-key":      {func() { corner.x = 1 }, func() { use(map[point]int{{}: 1}[corner]) }},
	"to-array":     {func() { numbers[1] = 0 }, func() { use([2]int(numbers)) }},
	"hash":         {func() { digest.Write(spare) }, func() { digest.Sum(nil) }},
	"result-write": {func() { setResult() }, func() {}},
	"result-read":  {func() { returnResult() }, func() {}},
	"loop-copy":    {copyLoopVariable, func() {}},
	"binary":       {func() { binary.BigEndian.PutUint16(spare, 1) }, func() { use(spare[1]) }},
	"subtle":       {func() { spare[3] = 1 }, func() { subtle.ConstantTimeCompare(spare, make([]byte, 4)) }},
	"file-read":    {func() { readPipe("abc") }, func() { use(spare[2]) }},
	"failed-read":  {func() { count = 1; writeNowhere() }, func() { time.Sleep(20 * time.Millisecond); failToRead(); use(count) }},
	"atomic-late":  {func() { use(count); atomic.AddInt32(&count, 1) }, func() { time.Sleep(20 * time.Millisecond); atomic.AddInt32(&count, 1) }},
	"crowd":        {func() { crowd(1) }, func() {}},

	"ok-file-read": {func() { readPipe("abc") }, func() { use(spare[3]) }},
	"ok-crowd":     {func() { crowd(0) }, func() {}},
	"ok-atomics":   {func() { atomic.AddInt32(&count, 1) }, func() { atomic.LoadInt32(&count) }},
	"ok-after-add": {func() { atomic.AddInt32(&count, 1) }, resetOnceAdded},
	"ok-reads":     {func() { use(table["a"], line) }, func() { use(len(table), line[0].x) }},
	"ok-fields":    {func() { line[0].x = 1 }, func() { line[0].y, line[1] = 1, point{} }},
	"ok-hash":      {func() { digest.Sum(nil) }, func() { digest.Sum(nil) }},
	"ok-binary":    {func() { binary.BigEndian.PutUint16(spare, 1) }, func() { use(spare[2]) }},
	"ok-capacity":  {func() { use(append(spare, 1)) }, func() { spare[3] = 1 }},
}

// In these three, one of the accesses has no expression of its own.

func setResult() (n int) {
	wg.Go(func() { use(n) })
	return 1
}

func returnResult() (n int) {
	wg.Go(func() { n = 1 })
	return
}

func copyLoopVariable() {
	for i := 0; i < 1; i++ {
		wg.Go(func() { i = 5 })
	}
}

func readPipe(text string) {
	r, w, _ := os.Pipe()
	w.WriteString(text)
	r.Read(spare)
}

func writeNowhere() {
	_, w, _ := os.Pipe()
	w.WriteString("x")
}

func failToRead() {
	f, _ := os.Open(".")
	f.Read(make([]byte, 1))
}

// crowd has many goroutines read, one after another, and writes once it has heard from all but
// a few of the earliest.
func crowd(unheard int) {
	var heard sync.WaitGroup
	for i := range 100 {
		group := &heard
		if i >= 1 && i <= unheard {
			group = &wg
		}
		group.Go(func() { use(count) })
		time.Sleep(time.Millisecond)
	}
	heard.Wait()
	count++
}

func main() {
	for _, f := range pairs[os.Args[1]] {
		wg.Go(func() {
			defer func() { recover() }()
			f()
		})
	}
	wg.Wait()
}

func resetOnceAdded() {
	for atomic.LoadInt32(&count) == 0 {
		time.Sleep(time.Millisecond)
	}
	count = 0
}
