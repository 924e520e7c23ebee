// Unicode classes go by their long names too, in any case and with or without separators.
package main

import (
	"fmt"
	"regexp"
)

func main() {
	const text = "aZǅʰ中 7Ⅷ$+(é\tλ\u212a"
	for _, name := range []string{
		"Letter", "letter", "Uppercase_Letter", "uppercase letter", "Lowercase-Letter", "lu", "Decimal_Number", "digit",
		"Letter_Number", "Currency_Symbol", "punct", "Space_Separator", "cntrl", "Cased_Letter", "LC",
		"ASCII", "ascii", "any", "GREEK", "han", "^Letter", "^ASCII", "Letters", "no such", "",
	} {
		for _, form := range []string{`\p{%s}`, `\P{%s}`, `[7\p{%s}]+`, `[^a\P{%s}]+`} {
			show(fmt.Sprintf(form, name), text)
		}
	}
	for _, expr := range []string{`\pl+`, `\Pn+`, `[\pn$]`, `\pq`, `(?i)\p{ASCII}+`, `(?i)\P{ASCII}+`, `\p{Letter}{2}`, `\p{Letter`, `\p`} {
		show(expr, text)
	}
}

func show(expr, text string) {
	if re, err := regexp.Compile(expr); err != nil {
		fmt.Println(err)
	} else {
		fmt.Printf("%s %q\n", re, re.FindAllString(text, -1))
	}
}
