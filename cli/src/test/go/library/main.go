// Calls into Go's library, which calls back.
package main

import (
	"errors"
	"fmt"
	"slices"
	"sort"
	"strings"
	"sync"
)

type score struct {
	name  string
	marks []int
}

func (s score) String() string {
	return s.name + "!"
}

var calls int

func count() {
	calls++
}

func main() {
	loud := strings.ToUpper("hey")
	ranks := []int{3, 1, 2}
	sort.Slice(ranks, func(i, j int) bool {
		return ranks[i] < ranks[j]
	})
	scores := []score{{"b", []int{1, 2}}, {"a", []int{3}}}
	slices.SortFunc(scores, func(a, b score) int {
		return strings.Compare(a.name, b.name)
	})
	fmt.Println(loud, scores[0])
	var mu sync.Mutex
	mu.Lock()
	calls = len(loud)
	count()
	err := errors.New("no")
	words := strings.Fields("a bc")
	fmt.Println(strings.Repeat(words[1], 2), err)
}
