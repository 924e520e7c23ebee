// Corners of the syntax of regular expressions, and text that is not UTF-8.
package main

import (
	"fmt"
	"regexp"
	"strings"
)

func main() {
	longTexts()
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

func longTexts() {
	// A lexer gives each search all the rest of its input, and must not pay for that.
	word := regexp.MustCompile(`^[^»]+»`)
	text := strings.Repeat("wörd»", 20_000) + strings.Repeat("x", 8<<20)
	data, at := []byte(text), 0
	var copied []byte
	for range 20_000 {
		match := word.FindSubmatchIndex(data[at:])
		copied = word.Expand(copied, []byte("$0"), data[at:], match)
		at += len(word.FindString(text[at:]))
	}
	fmt.Println(at, string(copied) == text[:at])

	// Matches on either side of where decoding pauses, and at the end of the text.
	for _, pattern := range []string{`$`, `(.)(.)$`, `😀(end)`, `\x00`, `\bend\b`, `[^a]`, `\z|d`, `absent`, `é*`} {
		re := regexp.MustCompile(pattern)
		sum := 0
		for _, filler := range []string{"a", "é", "😀", "\xff"} {
			for _, count := range []int{31, 32, 33, 63, 64, 125, 126, 127, 128, 129, 255, 256, 600} {
				s := "a" + strings.Repeat(filler, count) + "😀end"
				for _, c := range fmt.Sprint(re.MatchString(s), re.FindStringSubmatchIndex(s), re.FindAllStringIndex(s, 3)) {
					sum = (sum*31 + int(c)) % 1_000_003
				}
			}
		}
		fmt.Println(pattern, sum)
	}
}
