// Seeded random expressions, well formed or not, give Go's matches, groups and errors.
// With a count and a seed as arguments it prints every case, to be compared with Go's output.
package main

import (
	"fmt"
	"hash/crc32"
	"math/rand"
	"os"
	"regexp"
	"strconv"
	"strings"
)

var (
	random *rand.Rand
	atoms  = strings.Fields(`a a a b b c E e k K s ſ ß é Σ 🙂 . . \d \w \W \s \S \b \B ^ $ \A \z \n [ab] [^a] [Ee] [a-c]
		[^\W] [[:upper:]] [[:^alpha:]] \pL \p{Lu} \PL \p{So} \p{^Greek} \x{fffd} \x{de00} \x41 \101 \Qa.\E (?i) (?s) (?m) (?U) (?:) ()`)
	operators = strings.Fields(`* * + + ? ? *? +? ?? {2} {0} {1} {0,} {1,} {2,} {0,1} {1,2} {0,2}? {2,}?`)
	openings  = strings.Fields(`( ( ( (?: (?: (?i: (?P<n> (?-i:`)
	debris    = append(strings.Fields(`( ) [ ] [^ { } , - ^ \ | * + ? : < > (? (?P< (?< P i U 0 1 7 8 00 1000 1001 a z x _ é
		\x \x{ \p \p{ \P L Greek \Q \E \d \C [: :] alpha {2} {2, {,2}`), "\xff")
	letters = append(strings.Fields(`a a a a b b c A E e k K K s S ſ ß ẞ é É σ ς 🙂 1 _ .`), " ", "\n", "\xff", "\xed\xb8\x80")
)

func pick(from []string) string { return from[random.Intn(len(from))] }

func several(from []string, most int) (text string) {
	for range random.Intn(most + 1) {
		text += pick(from)
	}
	return text
}

func expression(depth int, atoms []string) string {
	switch kind := random.Intn(10); {
	case depth == 0 || kind == 0:
		return pick(atoms)
	case kind <= 3:
		return expression(depth-1, atoms) + expression(depth-1, atoms)
	case kind <= 5:
		return expression(depth-1, atoms) + "|" + expression(depth-1, atoms)
	case kind == 6:
		return pick(atoms) + pick(operators)
	case kind == 7:
		return pick(openings) + expression(depth-1, atoms) + ")"
	}
	return pick(openings) + expression(depth-1, atoms) + ")" + pick(operators)
}

func describe(round int) string {
	expr, alphabet := expression(4, atoms), letters
	switch round % 4 {
	case 0:
		expr = several(debris, 7)
	case 1:
		expr, alphabet = expression(4, []string{"a", "a", "b", "", "^", `\b`}), []string{"a", "a", "b"}
	}
	compile := regexp.Compile
	if random.Intn(8) == 0 {
		compile = regexp.CompilePOSIX
	}
	re, err := compile(expr)
	if err != nil {
		return fmt.Sprintf("%q %q", expr, err)
	}
	if random.Intn(8) == 0 {
		re.Longest()
	}
	line := fmt.Sprintf("%q %q", expr, re.SubexpNames())
	for range 3 {
		text := several(alphabet, 8)
		line += fmt.Sprintf(" %q %v %v %v", text, re.MatchString(text), re.FindAllStringSubmatchIndex(text, -1),
			re.FindReaderIndex(strings.NewReader(text)))
	}
	return line
}

func main() {
	if len(os.Args) == 3 {
		count, _ := strconv.Atoi(os.Args[1])
		seed, _ := strconv.Atoi(os.Args[2])
		random = rand.New(rand.NewSource(int64(seed)))
		for round := range count {
			fmt.Println(describe(round))
		}
		return
	}
	random = rand.New(rand.NewSource(1))
	for range 6 {
		sum := crc32.NewIEEE()
		for round := range 100 {
			fmt.Fprintln(sum, describe(round))
		}
		fmt.Printf("%08x\n", sum.Sum32())
	}
}
