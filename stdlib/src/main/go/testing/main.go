package testing

import (
	"flag"
	"fmt"
	"internal/testdeps"
	"internal/testmain"
	"math/rand"
	"os"
	"regexp"
	"strconv"
	"time"
)

// The Internal types list a package's functions for its generated main.
type (
	InternalTest struct {
		Name string
		F    func(*T)
	}
	InternalBenchmark struct {
		Name string
		F    func(b *B)
	}
	InternalFuzzTarget struct {
		Name string
		Fn   func(f *F)
	}
	InternalExample struct {
		Name      string
		F         func()
		Output    string
		Unordered bool
	}
)

// M is what TestMain is given to run.
type M struct {
	tests       []InternalTest
	benchmarks  []InternalBenchmark
	fuzzTargets []InternalFuzzTarget
	examples    []InternalExample

	exitCode int // the generated main reads it by this name, as it does from Go's own M
}

// Testing reports whether the program is a package's tests.
func Testing() bool { return testmain.ImportPath != "" }

// MainStart is for the generated main. It ignores deps.
func MainStart(deps any, tests []InternalTest, benchmarks []InternalBenchmark, fuzzTargets []InternalFuzzTarget, examples []InternalExample) *M {
	Init()
	testmain.RunInBubble = func(t, f any) bool { return t.(*T).runInBubble(f.(func(*T))) }
	return &M{tests: tests, benchmarks: benchmarks, fuzzTargets: fuzzTargets, examples: examples}
}

// Run runs what the flags choose, and gives the exit status, which is used if TestMain returns.
func (m *M) Run() (code int) {
	if !flag.Parsed() {
		flag.Parse()
	}
	if options.stdout = os.Stdout; options.verbose.framed {
		os.Stderr = os.Stdout
	}
	switch {
	case options.parallel < 1:
		fmt.Fprintln(os.Stderr, "testing: -parallel can only be given a positive integer")
		flag.Usage()
		code = 2
	case options.list != "":
		m.list()
	case !m.shuffle():
		code = 2
	case !m.passes():
		code = 1
	}
	m.exitCode = code
	return code
}

func (m *M) passes() bool {
	parseProcs()
	testdeps.Deps{}.SetPanicOnExit0(options.panicOnExit0)
	defer testdeps.Deps{}.SetPanicOnExit0(false)
	requireCoverage()
	defer reportCoverage()
	passed := m.runTests() && m.runBenchmarks()
	if passed && races() > 0 {
		fmt.Print(framed("testing: race detected outside of test execution\n"))
		passed = false
	}
	if passed {
		fmt.Print(framed("PASS\n"))
	} else {
		fmt.Print(framed("FAIL\n"))
	}
	return passed
}

func (m *M) list() {
	wanted, err := regexp.Compile(options.list)
	if err != nil {
		fmt.Fprintf(os.Stderr, "testing: invalid regexp in -test.list (%q): %s\n", options.list, err)
		os.Exit(1)
	}
	show := func(name string) {
		if wanted.MatchString(name) {
			fmt.Println(name)
		}
	}
	for _, test := range m.tests {
		show(test.Name)
	}
	for _, benchmark := range m.benchmarks {
		show(benchmark.Name)
	}
	for _, target := range m.fuzzTargets {
		show(target.Name)
	}
	for _, example := range m.examples {
		show(example.Name)
	}
}

func (m *M) shuffle() bool {
	if options.shuffle == "off" {
		return true
	}
	seed, err := strconv.ParseInt(options.shuffle, 10, 64)
	if options.shuffle == "on" {
		seed = time.Now().UnixNano()
	} else if err != nil {
		fmt.Fprintln(os.Stderr, `testing: -shuffle should be "off", "on", or a valid integer:`, err)
		return false
	}
	fmt.Println("-test.shuffle", seed)
	random := rand.New(rand.NewSource(seed))
	random.Shuffle(len(m.tests), func(i, j int) { m.tests[i], m.tests[j] = m.tests[j], m.tests[i] })
	random.Shuffle(len(m.benchmarks), func(i, j int) { m.benchmarks[i], m.benchmarks[j] = m.benchmarks[j], m.benchmarks[i] })
	return true
}

func (m *M) runTests() bool {
	r := newRun("-test.run", options.run)
	if options.timeout > 0 {
		r.deadline = time.Now().Add(options.timeout)
		defer time.AfterFunc(options.timeout, r.timeOut).Stop()
	}
	repeat(func() {
		r.pass(func(root *T) {
			for _, test := range m.tests {
				root.Run(test.Name, test.F)
			}
		})
	})
	if len(m.fuzzTargets) > 0 {
		repeat(func() { r.pass(func(root *T) { root.runFuzzTargets(m.fuzzTargets) }) })
	}
	for _, example := range m.examples {
		if r.admits(example.Name) && !example.run(r) {
			r.anyFailed = true
		}
	}
	if !r.anyRan && options.bench == "" {
		fmt.Fprintln(os.Stderr, "testing: warning: no tests to run")
	}
	return !r.anyFailed
}
