package settings

import (
	"flag"
	"testing"
)

var (
	atStart = testing.Testing()
	word    = flag.String("word", "", "a flag of the tests' own")
)

func TestSettings(t *testing.T) {
	t.Log(atStart, *word, flag.Args(), testing.Short(), flag.Lookup("test.v").Value.(flag.Getter).Get())
}

func TestFirst(t *testing.T)  {}
func TestSecond(t *testing.T) {}
func TestThird(t *testing.T)  {}

func TestAllocations(t *testing.T) {
	t.Run("inner", func(t *testing.T) {
		defer func() { recover() }()
		t.Error(testing.AllocsPerRun(1, func() {}))
	})
}
