// Library calls on zero values, nil receivers and empty operands.
package main

import (
	"bytes"
	"fmt"
	"html"
	"math/big"
	"net"
	"os"
	"reflect"
	"regexp"
	"sort"
	"strings"
	"text/template"
	"time"
)

func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

func main() {
	var re regexp.Regexp
	try(func() { re.MatchString("a") })
	try(func() { re.FindAllString("a", -1) })
	try(func() { re.ReplaceAllString("a", "b") })

	try(func() { sort.Slice(&[]int{}, nil) })
	try(func() { sort.SliceStable(map[int]int{}, nil) })

	a := []byte("a")
	fmt.Println(bytes.Join(nil, a) == nil, bytes.Join([][]byte{{}}, a) == nil, bytes.Join([][]byte{nil, nil}, nil) == nil)
	fmt.Println(bytes.ReplaceAll(nil, a, a) == nil, bytes.ReplaceAll(nil, nil, nil) == nil, bytes.ReplaceAll(a, a, nil) == nil)
	fmt.Println(bytes.Replace(nil, nil, a, 0) == nil)

	fmt.Println(new(big.Int).ModSqrt(big.NewInt(1), big.NewInt(-3)))

	fmt.Println(reflect.Value{}.Comparable(), reflect.ValueOf([1]any{}).Comparable(), reflect.ValueOf(new(error)).Elem().Comparable())

	fmt.Println(new(template.Template).Lookup("x") == nil, len(new(template.Template).Templates()))
	template.Must(new(template.Template).Parse("{{len .}}\n")).Execute(os.Stdout, "abc")
	upper := new(template.Template).Funcs(template.FuncMap{"upper": strings.ToUpper})
	template.Must(upper.New("named").Parse("{{upper .}}\n"))
	upper.ExecuteTemplate(os.Stdout, "named", "abc")

	fmt.Println(time.AfterFunc(time.Hour, nil).Stop())

	var tcp *net.TCPListener
	var unix *net.UnixListener
	fmt.Println(tcp.Close(), unix.Close())
	fmt.Println(tcp.Accept())
	fmt.Println(unix.Accept())
	fmt.Println(tcp.SetDeadline(time.Time{}), unix.SetDeadline(time.Time{}))

	var file *os.File
	fmt.Println(file.ReadAt(nil, 0))
	fmt.Println(file.WriteAt(nil, 0))
	fmt.Println(file.ReadFrom(strings.NewReader("")))
	entries, err := file.ReadDir(0)
	infos, _ := file.Readdir(0)
	names, _ := file.Readdirnames(0)
	fmt.Println(entries == nil, infos == nil, names == nil, err)

	var number *big.Int
	fmt.Println(number.Cmp(number), number.Set(number))
	fmt.Println(fmt.Appendf(nil, "") == nil, fmt.Appendf(nil, "%.0s", "a") == nil, fmt.Appendf([]byte{}, "") == nil)
	fmt.Printf("%q %q %q\n", html.EscapeString(""), html.EscapeString("é\xff"), html.EscapeString(`<a b="c">'&'d`))

	for _, x := range []any{nil, 1, "ab", [2]int{}, [1]int{}, &[2]int{}, map[int]int{1: 1, 2: 2}, make(chan int)} {
		try(func() { fmt.Println(sort.SliceIsSorted(x, func(i, j int) bool { return true })) })
	}
	defer func() { fmt.Println(recover().(error)) }()
	sort.Slice([2]int{}, nil)
}
