// Classes and case folding follow Unicode 15, and a reader is read little further than the match.
package main

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"
)

type endless struct{ read int }

func (e *endless) ReadRune() (rune, int, error) {
	e.read++
	return rune('a' + e.read%26), 1, nil
}

func main() {
	const text = "an error, E42 🙂 ₽ ß ẞ \u1c80в \u212a \u0378 \U0001e030 ab😀"
	for _, expr := range []string{
		`E\d+|[Ee]rror`, `\p{So}`, `\p{Sc}`, `\x{de00}`, `[\x{d800}-\x{dfff}]`, `(?i)[ß]`, `(?i)\x{1c80}`, `(?i)[\x{1c7f}-\x{1c89}]`,
		`(?i)[j-l]`, `\p{Cn}`, `\P{Assigned}`, `\p{Cyrillic}+`, `(?i)\p{Lu}{2}`, `(?i)[^\p{ASCII}]`,
	} {
		fmt.Printf("%s %+q\n", expr, regexp.MustCompile(expr).FindAllString(text, -1))
	}
	for _, expr := range []string{`de`, `d.*?k`, `^bc`, `(e)(f+)`} {
		re := regexp.MustCompile(expr)
		matching, finding := &endless{}, &endless{}
		fmt.Println(expr, re.MatchReader(matching), matching.read, re.FindReaderSubmatchIndex(finding), finding.read)
	}
	long := regexp.MustCompile(strings.Repeat(`a?`, 30000) + `b`)
	fmt.Println(long.FindStringIndex("xaab"))
	for _, depth := range []int{999, 1000} {
		_, err := regexp.Compile(strings.Repeat("(", depth) + "ab" + strings.Repeat(")", depth))
		fmt.Println(depth, err != nil)
	}
	fmt.Println(reflect.DeepEqual(regexp.MustCompile(`a+[bc]`), regexp.MustCompile(`a+[bc]`)))
}
