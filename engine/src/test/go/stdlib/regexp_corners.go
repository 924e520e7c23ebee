// Where RE2/J, left to itself, differs from Go.
package main

import (
	"fmt"
	"regexp"
	"strings"
)

func main() {
	for _, c := range [][2]string{
		{`{+`, "a{{"}, {`(?P<n>a)|(?<n>b)`, "ba"}, {`(?i)[\x{a1}-\x{ffff}]+`, "aÉ世"}, {`[\x{FFFD}]`, "\xe4\xb8a\ufffd"}, {`\b`, "😀ab\xff"},
	} {
		re := regexp.MustCompile(c[0])
		fmt.Printf("%v %q %q\n", re.FindAllStringSubmatchIndex(c[1], -1), re.SubexpNames(), re.ReplaceAllString(c[1], "<$n>"))
	}
	fmt.Printf("%q\n", regexp.MustCompilePOSIX(`^[^-]+$`).FindAllString("a\nb-\nc", -1))
	for _, bad := range []string{`(a{100}){100}`, `\é`, "a\xff", `(?P<a b>c)`, `\8)`, `(?P<n>?)`, `(a[`} {
		_, err := regexp.Compile(bad)
		fmt.Printf("%q\n", err)
	}
	_, err := regexp.CompilePOSIX(`\d`)
	fmt.Println(err)
	_, err = regexp.Compile(strings.Repeat("(", 5000) + strings.Repeat(")", 5000))
	fmt.Printf("%.50s\n", err)
}
