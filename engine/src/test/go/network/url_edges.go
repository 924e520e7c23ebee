// URLs at the edges of the grammar, and the reference examples of RFC 3986.
package main

import (
	"fmt"
	"net/url"
	"strings"
)

func main() {
	for _, text := range append(strings.Fields(`* file:///a file:/a a: a:? ///a // ?? # http://h#a%20b http://h/#%zz http://h/a%2fb!*'() http://h/[x] http://u@h http://:@h
		http://a@b@h http://u%zz@h http://[fe80::1%25lo]:1/ http://[::1 http://[::1]x http://h:1:2 db://a:1,b:2/x http://h%41 http://é.example http://%C3%A9
		http://h: ./a:b a/b:c +a:b http://h/"<>{}| http://u^@h`), "http://h/\x7f", " http://h") {
		u, err := url.Parse(text)
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Printf("%s: %s %q %q %q %q %q %t %t %s\n", text, u, u.User, u.Hostname(), u.Port(), u.Path, u.RawPath, u.ForceQuery, u.OmitHost, u.RequestURI())
	}
	for _, text := range []string{"", "a", "//a/b", "/a#b", "*"} {
		fmt.Println(url.ParseRequestURI(text))
	}
	for _, base := range []string{"http://a/b/c/d;p?q", "http://a", "mailto:x", "b/c"} {
		from, _ := url.Parse(base)
		for _, ref := range strings.Fields("g:h g ./g g/ /g //g ?y #s . .. ../ ../.. ../../../g /./g g. ..g ./../g g/./h g//h ..//g g?y/../x a%2Fb ?") {
			to, _ := from.Parse(ref)
			fmt.Print(to, " ")
		}
		fmt.Println()
	}
	for _, parts := range [][]string{{"http://h"}, {"http://h", "a"}, {"http://h/a/", "../..", "b/"}, {"a", "..", ".."}, {"", "a"}, {"http://h/a%2Fb", "c d"}, {"http://h", "%"}, {"http://h/a/"}, {"http://h", "/"}} {
		fmt.Println(url.JoinPath(parts[0], parts[1:]...))
	}
	fmt.Println(&url.URL{Path: "a:b"}, &url.URL{Host: "h", Path: "p"}, &url.URL{Scheme: "s"}, &url.URL{Host: "a b", User: url.UserPassword("a:@", "/?")})
}
