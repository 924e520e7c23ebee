// Sets of templates, ranges over functions and channels, argument conversion and escaping.
package main

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"text/template"
)

type data struct {
	Err    error
	Any    any
	Words  any
	Pairs  any
	Feed   chan int
	Negate func(int8) int8
}

func (*data) Half(x float32) float32 { return x / 2 }

func main() {
	base := template.Must(template.New("page").Parse(`<{{block "body" .}}plain{{end}}>`))
	themed := template.Must(template.Must(base.Clone()).Parse(`{{define "body"}}themed {{.}}{{end}} `))
	fmt.Println(base.Execute(os.Stdout, 1), themed.Execute(os.Stdout, 2))
	fmt.Println(base.ExecuteTemplate(os.Stdout, "none", nil), base.New("empty").Execute(os.Stdout, nil))

	d := &data{Words: slices.Values([]string{"x", "y"}), Pairs: maps.All(map[string]int{"k": 1}), Feed: make(chan int, 1), Negate: func(n int8) int8 { return -n }}
	d.Feed <- 7
	close(d.Feed)
	for _, text := range []string{
		`{{.Err}} {{.Any}} {{range .Words}}{{.}}{{end}} {{range $k, $v := .Pairs}}{{$k}}{{$v}}{{end}} {{range $i, $n := .Feed}}{{$i}}{{$n}}{{end}}`,
		`{{.Half 3}} {{call .Negate 5}} {{with .Any}}a{{else with 1i}}{{.}}{{end}} {{js "<'é\n"}} {{or 0 (len "ab") .No}}`,
		`{{.Half "3"}}`, `{{call .Negate}}`, `{{eq 1 "1"}}`, `{{slice "abc" 2 1}}`, `{{1 2}}`, "{{len\n'a}}", `{{break}}`, `{{1 | 2}}`, `{{if 1}}{{else}}{{else}}{{end}}`,
	} {
		t, err := template.New("t").Parse(text)
		if err == nil {
			err = t.Execute(os.Stdout, d)
		}
		fmt.Println(" =>", err)
	}
}
