package testing

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime"
	"strconv"
	"strings"
	"time"
)

// options holds the flags, once Init has defined them and they have been parsed.
var options struct {
	defined bool
	stdout  *os.File // as it was when the run began, since tests redirect os.Stdout

	run, skip, list, bench, shuffle, cpu string
	coverProfile, coverDir, outputDir    string
	short, failFast, benchMem            bool
	fullPath, panicOnExit0               bool
	verbose                              verbosity
	count                                uint
	parallel                             int
	timeout                              time.Duration
	benchTime                            benchTime
	procs                                []int // from cpu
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
	flag.Var(&options.verbose, "test.v", "show every test and its log")
	flag.BoolVar(&options.short, "test.short", false, "ask tests to be quick")
	flag.BoolVar(&options.failFast, "test.failfast", false, "start no test after one has failed")
	flag.BoolVar(&options.benchMem, "test.benchmem", false, "show the bytes that benchmarks allocate")
	flag.UintVar(&options.count, "test.count", 1, "run each test and benchmark `n` times")
	flag.IntVar(&options.parallel, "test.parallel", runtime.GOMAXPROCS(0), "run at most `n` tests at once")
	flag.DurationVar(&options.timeout, "test.timeout", 0, "panic after `d`, unless it is 0")
	options.benchTime.duration = time.Second
	flag.Var(&options.benchTime, "test.benchtime", "run each benchmark for `d`, or N times if it is Nx")
	flag.StringVar(&options.cpu, "test.cpu", "", "run with each GOMAXPROCS in a `list`")
	flag.BoolVar(&options.fullPath, "test.fullpath", false, "give files their whole paths in logs")
	flag.BoolVar(&options.panicOnExit0, "test.paniconexit0", false, "let no test pass by calling os.Exit(0)")
	flag.StringVar(&options.coverProfile, "test.coverprofile", "", "save how often each block ran in `file`")
	flag.StringVar(&options.coverDir, "test.gocoverdir", "", "add the counts that children leave in `folder`")
	flag.StringVar(&options.outputDir, "test.outputdir", "", "put profiles in `folder`")
}

func parseProcs() {
	options.procs = nil
	for word := range strings.SplitSeq(options.cpu, ",") {
		if word = strings.TrimSpace(word); word == "" {
			continue
		}
		procs, err := strconv.Atoi(word)
		if err != nil || procs <= 0 {
			fmt.Fprintf(os.Stderr, "testing: invalid value %q for -test.cpu\n", word)
			os.Exit(1)
		}
		options.procs = append(options.procs, procs)
	}
}

// verbosity is the value of -test.v: a boolean, or test2json.
type verbosity struct {
	on     bool
	framed bool // lines about tests are marked, for a converter to tell them from what tests print
}

func (v *verbosity) IsBoolFlag() bool { return true }
func (v *verbosity) String() string   { return fmt.Sprint(v.Get()) }

func (v *verbosity) Get() any {
	if v.framed {
		return "test2json"
	}
	return v.on
}

func (v *verbosity) Set(text string) error {
	if text != "true" && text != "false" && text != "test2json" {
		return errors.New("invalid flag -test.v=" + text)
	}
	*v = verbosity{on: text != "false", framed: text == "test2json"}
	return nil
}

// framed marks a line about a test, if -test.v asks for that.
func framed(line string) string {
	if options.verbose.framed {
		return "\x16" + line
	}
	return line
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

func (b *benchTime) String() string {
	if b.times > 0 {
		return strconv.Itoa(b.times) + "x"
	}
	return b.duration.String()
}

func (b *benchTime) Set(text string) error {
	if count, ok := strings.CutSuffix(text, "x"); ok {
		times, err := strconv.Atoi(count)
		if err != nil || times <= 0 {
			return errors.New("invalid count")
		}
		*b = benchTime{times: times}
		return nil
	}
	duration, err := time.ParseDuration(text)
	if err != nil || duration <= 0 {
		return errors.New("invalid duration")
	}
	*b = benchTime{duration: duration}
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
	return options.verbose.on
}
