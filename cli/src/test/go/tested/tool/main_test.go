package main

import (
	"flag"
	"fmt"
	"os"
	"testing"

	"example.com/tested/internal/secret"
)

var fail = flag.Bool("fail", false, "")

func TestMain(m *testing.M) {
	flag.Parse()
	fmt.Println("setup", flag.Args(), testing.Testing())
	defer fmt.Println("teardown")
	m.Run()
}

func TestGreeting(t *testing.T) {
	_, err := os.Stat("main.go")
	if t.Logf("%T %s %v", greeting(""), secret.Word, err); *fail {
		t.Fail()
	}
}
