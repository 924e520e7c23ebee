package testing

import (
	"reflect"
	"strconv"
)

// F is the state of a fuzz test. Only the seeds given to Add are tried.
type F struct {
	common
	seeds  [][]reflect.Value
	fuzzed bool
}

func (c *common) runFuzzTargets(targets []InternalFuzzTarget) {
	for _, target := range targets {
		f := new(F)
		c.runSubtest(&f.common, target.Name, func() {
			if target.Fn(f); !f.fuzzed && !f.Failed() {
				f.Error("returned without calling F.Fuzz, F.Fail, or F.Skip")
			}
		})
	}
}

// Add adds the arguments of one call of the target.
func (f *F) Add(args ...any) {
	seed := make([]reflect.Value, len(args))
	for i, arg := range args {
		seed[i] = reflect.ValueOf(arg)
	}
	f.seeds = append(f.seeds, seed)
}

// Fuzz calls ff, a func(*T, ...), in a subtest for each seed.
func (f *F) Fuzz(ff any) {
	target := reflect.ValueOf(ff)
	switch {
	case f.fuzzed:
		panic("testing: F.Fuzz called more than once")
	case target.Kind() != reflect.Func:
		panic("testing: F.Fuzz must receive a function")
	case target.Type().NumIn() < 2 || target.Type().In(0) != reflect.TypeFor[*T]():
		panic("testing: fuzz target must receive at least two arguments, where the first argument is a *T")
	}
	f.fuzzed = true
	for i, seed := range f.seeds {
		f.checkSeed(seed, target.Type())
		t := new(T)
		f.runSubtest(&t.common, "seed#"+strconv.Itoa(i), func() {
			target.Call(append([]reflect.Value{reflect.ValueOf(t)}, seed...))
		})
	}
}

func (f *F) checkSeed(seed []reflect.Value, signature reflect.Type) {
	if len(seed) != signature.NumIn()-1 {
		f.Fatalf("wrong number of values in corpus entry: %d, want %d", len(seed), signature.NumIn()-1)
	}
	for i, value := range seed {
		if wanted := signature.In(i + 1); value.Type() != wanted {
			f.Fatalf("mismatched types in corpus entry: [%v], want [%v]", value.Type(), wanted)
		}
	}
}
