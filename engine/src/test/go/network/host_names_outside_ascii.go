// A client dials the name that IDNA gives, or refuses. It never dials another.
package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
)

func dialled(host string) string {
	client := http.Client{Transport: &http.Transport{
		DialContext: func(_ context.Context, _, address string) (net.Conn, error) {
			return nil, errors.New(address)
		},
	}}
	_, err := client.Get("http://" + host + "/")
	return errors.Unwrap(err).Error()
}

func main() {
	for _, host := range []string{"Bücher.Test", "straße.test.", "λόγος.test", "ПРИМЕР.test", "例え.test"} {
		fmt.Println(dialled(host))
	}
	for _, c := range [][2]string{
		{"\uff41.test", "a.test"},
		{"a\u3002test", "a.test"},
		{"a\u00adb.test", "ab.test"},
		{"bu\u0308cher.test", "xn--bcher-kva.test"},
		{"\ufb01.test", "fi.test"},
		{"\u0130.test", "xn--i-9bb.test"},
	} {
		got := dialled(c[0])
		fmt.Println(got == c[1]+":80" || strings.Contains(got, "not supported by gmpgo"))
	}
}
