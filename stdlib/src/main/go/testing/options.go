package testing

import (
	"errors"
	"flag"
	"os"
	"runtime"
	"strconv"
	"strings"
	"time"
)

// options holds the flags, once Init has defined them and they have been parsed.
var options struct {
	defined bool
	stdout  *os.File // as it was at the start, since tests redirect os.Stdout

	run, skip, list, bench, shuffle    string
	verbose, short, failFast, benchMem bool
	count, parallel                    int
	timeout                            time.Duration
	benchTime                          benchTime
	procs                              []int
}

// Init defines the flags of tests, for a program that has no test main to do it.
func Init() {
	if options.defined {
		return
	}
	options.defined, options.stdout = true, os.Stdout
	flag.StringVar(&options.run, "test.run", "", "run only the tests and examples that match `regexp`")
	flag.StringVar(&options.skip, "test.skip", "", "leave out the tests that match `regexp`")
	flag.StringVar(&options.list, "test.list", "", "name the tests that match `regexp`, and run none")
	flag.StringVar(&options.bench, "test.bench", "", "run the benchmarks that match `regexp`")
	flag.StringVar(&options.shuffle, "test.shuffle", "off", "run in random order: off, on or a `seed`")
	flag.BoolVar(&options.verbose, "test.v", false, "show every test and its log")
	flag.BoolVar(&options.short, "test.short", false, "ask tests to be quick")
	flag.BoolVar(&options.failFast, "test.failfast", false, "start no test after one has failed")
	flag.BoolVar(&options.benchMem, "test.benchmem", false, "show the bytes that benchmarks allocate")
	flag.IntVar(&options.count, "test.count", 1, "run each test and benchmark `n` times")
	flag.IntVar(&options.parallel, "test.parallel", runtime.GOMAXPROCS(0), "run at most `n` tests at once")
	flag.DurationVar(&options.timeout, "test.timeout", 0, "panic after `d`, unless it is 0")
	flag.Func("test.benchtime", "run each benchmark for `d`, or N times if it is Nx (default 1s)", options.benchTime.set)
	flag.Func("test.cpu", "run with each GOMAXPROCS in a `list`", setProcs)
}

func setProcs(list string) error {
	for word := range strings.SplitSeq(list, ",") {
		procs, err := strconv.Atoi(strings.TrimSpace(word))
		if err != nil || procs <= 0 {
			return errors.New("not a list of positive numbers")
		}
		options.procs = append(options.procs, procs)
	}
	return nil
}

// repeat calls f as often as -count asks, under each GOMAXPROCS of -cpu.
func repeat(f func()) {
	list := options.procs
	if list == nil {
		list = []int{0}
	}
	for _, procs := range list {
		runtime.GOMAXPROCS(procs)
		for range options.count {
			f()
		}
	}
}

// benchTime is how long a benchmark runs: so many times, or else for so long.
type benchTime struct {
	times    int
	duration time.Duration
}

func (b *benchTime) set(text string) (err error) {
	if count, ok := strings.CutSuffix(text, "x"); ok {
		b.times, err = strconv.Atoi(count)
	} else {
		b.duration, err = time.ParseDuration(text)
	}
	if err != nil || b.times <= 0 && b.duration <= 0 {
		return errors.New("not a positive duration or count")
	}
	return nil
}

func requireParsed(function string) {
	if !options.defined {
		panic("testing: " + function + " called before Init")
	} else if !flag.Parsed() {
		panic("testing: " + function + " called before Parse")
	}
}

// Short reports whether -short was given.
func Short() bool {
	requireParsed("Short")
	return options.short
}

// Verbose reports whether -v was given.
func Verbose() bool {
	requireParsed("Verbose")
	return options.verbose
}

// CoverMode is empty, since coverage is never measured.
func CoverMode() string { return "" }
