package testing

import (
	"fmt"
	"internal/testdeps"
	"path"
	"reflect"
	"slices"
	"strconv"
)

// F is the state of a fuzz test. Only the seeds given to Add, and those in testdata/fuzz, are tried.
type F struct {
	common
	seeds  []testdeps.CorpusEntry
	fuzzed bool
}

func (c *common) runFuzzTargets(targets []InternalFuzzTarget) {
	for _, target := range targets {
		f := new(F)
		c.runSubtest(&f.common, target.Name, func() {
			if target.Fn(f); !f.fuzzed && !f.Failed() {
				f.complain(unfuzzedPlace, "returned without calling F.Fuzz, F.Fail, or F.Skip")
			}
		})
	}
}

// Add adds the arguments of one call of the target.
func (f *F) Add(args ...any) {
	for _, arg := range args {
		if kind := reflect.TypeOf(arg); !isFuzzable(kind) {
			panic(fmt.Sprint("testing: unsupported type to Add ", kind))
		}
	}
	f.seeds = append(f.seeds, testdeps.CorpusEntry{Path: "seed#" + strconv.Itoa(len(f.seeds)), Values: slices.Clone(args)})
}

func isFuzzable(t reflect.Type) bool {
	if t == nil || t.PkgPath() != "" {
		return false
	}
	isScalar := t.Kind() <= reflect.Float64 && t.Kind() != reflect.Uintptr
	return isScalar || t.Kind() == reflect.String || t == reflect.TypeFor[[]byte]()
}

// Fuzz calls ff, a func(*T, ...), in a subtest for each seed.
func (f *F) Fuzz(ff any) {
	if f.fuzzed {
		panic("testing: F.Fuzz called more than once")
	}
	if f.fuzzed = true; f.Failed() {
		return
	}
	target := reflect.ValueOf(ff)
	types := fuzzedTypes(target)
	for _, seed := range f.seeds {
		if err := (testdeps.Deps{}).CheckCorpus(seed.Values, types); err != nil {
			f.Fatal(err)
		}
	}
	saved, err := testdeps.Deps{}.ReadCorpus("testdata/fuzz/"+f.name, types)
	if err != nil {
		f.Fatal(err)
	}
	for _, seed := range append(f.seeds, saved...) {
		t := new(T)
		args := []reflect.Value{reflect.ValueOf(t)}
		for _, value := range seed.Values {
			args = append(args, reflect.ValueOf(value))
		}
		f.runSubtest(&t.common, path.Base(seed.Path), func() { target.Call(args) })
	}
}

// fuzzedTypes gives the types of the target's parameters after its *T.
func fuzzedTypes(target reflect.Value) (types []reflect.Type) {
	switch {
	case target.Kind() != reflect.Func:
		panic("testing: F.Fuzz must receive a function")
	case target.Type().NumIn() < 2 || target.Type().In(0) != reflect.TypeFor[*T]():
		panic("testing: fuzz target must receive at least two arguments, where the first argument is a *T")
	case target.Type().NumOut() > 0:
		panic("testing: fuzz target must not return a value")
	}
	for i := 1; i < target.Type().NumIn(); i++ {
		kind := target.Type().In(i)
		if !isFuzzable(kind) {
			panic(fmt.Sprint("testing: unsupported type for fuzzing ", kind))
		}
		types = append(types, kind)
	}
	return types
}
