package testing

import (
	"fmt"
	"internal/testmain"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// maxIterations bounds N.
const maxIterations = 1e9

// B is the state of a benchmark, whose function does its work N times, or while Loop is true.
type B struct {
	common
	N int

	body        func(*B)
	suite       *suite
	hasSubs     bool
	parallelism int
	showsMemory bool
	result      BenchmarkResult // so far

	timing                  bool
	since                   time.Time
	sinceBytes, sinceAllocs uint64
	memory                  runtime.MemStats // kept, so that a reading allocates nothing

	loopsDone int
	loopEnded bool
}

// suite is what the benchmarks of one run share.
type suite struct {
	silent    bool // for Benchmark
	headed    bool
	nameWidth int
}

func (m *M) runBenchmarks() bool {
	if options.bench == "" {
		return true
	}
	root := &B{suite: new(suite)}
	root.init(newRun("-test.bench", options.bench), nil, "")
	for _, benchmark := range m.benchmarks {
		if selected, _ := root.run.selects(benchmark.Name); selected {
			root.suite.makeRoom(withProcs(benchmark.Name))
		}
	}
	for _, benchmark := range m.benchmarks {
		root.Run(benchmark.Name, benchmark.F)
	}
	return !root.Failed()
}

// Benchmark measures f outside any test.
func Benchmark(f func(b *B)) BenchmarkResult {
	Init()
	b := &B{body: f, suite: &suite{silent: true}}
	b.init(newRun("", ""), nil, "")
	if b.attempt(1); !b.hasSubs {
		b.measure()
	}
	return b.result
}

// Run measures f as a benchmark within b, which is then not measured itself.
func (b *B) Run(name string, f func(b *B)) bool {
	b.hasSubs = true
	name = b.subtestName(name)
	selected, wholly := b.run.selects(name)
	if !selected {
		return true
	}
	b.suite.head()
	if options.verbose.on && !b.suite.silent {
		if options.verbose.framed {
			b.run.announce("RUN", name)
		}
		fmt.Println(name)
	}
	b.suite.makeRoom(name)
	fresh := func() *B {
		sub := &B{body: f, suite: b.suite, showsMemory: b.showsMemory}
		sub.init(b.run, &b.common, name)
		sub.attempt(1)
		return sub
	}
	sub := fresh()
	if sub.hasSubs || !wholly || sub.stopped() {
		sub.showLog(name)
		return !sub.Failed()
	}
	first := true
	repeat(func() {
		if !first {
			sub = fresh()
		}
		first = false
		sub.measure()
		sub.showResult()
		sub.run.returnTo("")
	})
	return !sub.Failed()
}

func (b *B) stopped() bool { return b.Failed() || b.Skipped() }

// attempt runs the function once, with N as n.
func (b *B) attempt(n int) {
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		defer b.failIfRaced()
		defer b.runCleanups()
		testmain.SetCurrent(&b.common)
		b.ignoreEarlierRaces()
		b.N, b.parallelism, b.inCleanup, b.ctx = n, 1, false, nil
		b.ResetTimer()
		b.StartTimer()
		b.body(b)
		b.StopTimer()
		if b.loopsDone > 0 && !b.loopEnded {
			b.Error("benchmark function returned without B.Loop() == false (break or return in loop?)")
		}
	}()
	<-ended
	b.result.N = b.N
}

// measure follows a first attempt with longer ones, until one is long enough.
func (b *B) measure() {
	for n := b.nextN(); n > 0 && !b.loopEnded && !b.stopped(); n = b.nextN() {
		b.attempt(n)
	}
}

// nextN gives 0 if N iterations were enough, or else a number that should be.
func (b *B) nextN() int {
	if times := options.benchTime.times; times > 0 {
		if b.N >= times {
			return 0
		}
		return times
	}
	goal, elapsed := options.benchTime.duration, b.Elapsed()
	if elapsed >= goal || b.N >= maxIterations {
		return 0
	}
	// Overshoot a little, and distrust a short sample.
	growth := min(1.2*float64(goal)/float64(max(elapsed, 1)), 100)
	return min(max(int(growth*float64(b.N)), b.N+1), maxIterations)
}

// Loop is true until the benchmark has run long enough. Only the time between its calls is measured.
func (b *B) Loop() bool {
	if b.loopsDone == 0 {
		b.N = 1
		b.ResetTimer()
	} else if b.loopsDone >= b.N {
		n := b.nextN()
		if b.loopEnded = n == 0; b.loopEnded {
			b.StopTimer()
			return false
		}
		b.N = n
	}
	b.loopsDone++
	return true
}

func (b *B) allocated() (bytes, objects uint64) {
	runtime.ReadMemStats(&b.memory)
	return b.memory.TotalAlloc, b.memory.Mallocs
}

func (b *B) StartTimer() {
	if !b.timing {
		b.sinceBytes, b.sinceAllocs = b.allocated()
		b.timing, b.since = true, time.Now()
	}
}

func (b *B) StopTimer() {
	if b.timing {
		b.result.T, b.timing = b.Elapsed(), false
		bytes, objects := b.allocated()
		b.result.MemBytes += bytes - b.sinceBytes
		b.result.MemAllocs += objects - b.sinceAllocs
	}
}

// ResetTimer forgets what has been measured and reported, and leaves the timer running or not.
func (b *B) ResetTimer() {
	b.result = BenchmarkResult{Bytes: b.result.Bytes, Extra: map[string]float64{}}
	b.sinceBytes, b.sinceAllocs = b.allocated()
	b.since = time.Now()
}

func (b *B) Elapsed() time.Duration {
	if b.timing {
		return b.result.T + time.Since(b.since)
	}
	return b.result.T
}

// SetBytes says how many bytes one iteration handles.
func (b *B) SetBytes(n int64) { b.result.Bytes = n }

// ReportAllocs is -benchmem for this benchmark.
func (b *B) ReportAllocs() { b.showsMemory = true }

// ReportMetric adds a figure to the result, or replaces the one with this unit.
func (b *B) ReportMetric(n float64, unit string) {
	if unit == "" || unit != printable(unit) {
		panic("metric unit must not be empty or contain whitespace")
	}
	b.result.Extra[unit] = n
}

// SetParallelism makes RunParallel start p goroutines for each P.
func (b *B) SetParallelism(p int) { b.parallelism = max(p, 1) }

// PB deals iterations to one goroutine of RunParallel.
type PB struct {
	unclaimed *atomic.Int64
	batch     int64
	claimed   int64
}

// Next reports whether there is another iteration to do.
func (pb *PB) Next() bool {
	if pb.claimed <= 0 {
		pb.claimed = pb.batch + min(pb.unclaimed.Add(-pb.batch), 0)
	}
	pb.claimed--
	return pb.claimed >= 0
}

// RunParallel shares the N iterations among goroutines that each run body.
func (b *B) RunParallel(body func(*PB)) {
	var unclaimed atomic.Int64
	var workers sync.WaitGroup
	unclaimed.Store(int64(b.N))
	count := b.parallelism * runtime.GOMAXPROCS(0)
	for range count {
		// Batches are small enough to keep the load even, and large enough to keep the counter quiet.
		workers.Go(func() { body(&PB{unclaimed: &unclaimed, batch: int64(1 + b.N/count/1000)}) })
	}
	workers.Wait()
}

func (s *suite) head() {
	if !s.headed && !s.silent {
		s.headed = true
		fmt.Printf("goos: %s\ngoarch: %s\npkg: %s\n", runtime.GOOS, runtime.GOARCH, testmain.ImportPath)
	}
}

func withProcs(name string) string {
	if procs := runtime.GOMAXPROCS(0); procs > 1 {
		return fmt.Sprintf("%s-%d", name, procs)
	}
	return name
}

// makeRoom widens the column of names seldom, and so by more than it must.
func (s *suite) makeRoom(name string) {
	if width := len(withProcs(name)) + 1; width > s.nameWidth && s.headed {
		s.nameWidth = width + 8
	} else {
		s.nameWidth = max(s.nameWidth, width)
	}
}

func (b *B) showResult() {
	name := withProcs(b.name)
	if !b.stopped() && !b.suite.silent {
		line := b.result.String()
		if b.showsMemory || options.benchMem {
			line += "\t" + b.result.MemString()
		}
		fmt.Printf("%-*s\t%s\n", b.suite.nameWidth, name, line)
	}
	b.showLog(name)
}

func (b *B) showLog(name string) {
	switch log := b.takeLog(); {
	case b.suite.silent:
	case b.Failed() || b.Skipped() && options.verbose.on:
		fmt.Printf(framed("--- %s: %s\n%s"), b.verdict(), b.name, log)
	case log != "" && !b.Skipped():
		fmt.Printf(framed("--- BENCH: %s\n%s"), name, log)
	}
}
