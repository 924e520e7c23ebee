// The addresses that a test server's client dials, and a made-up request for an https URL.
package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
)

func main() {
	for _, target := range []string{"https://shop.test:8443/cart", "http://shop.test/", "/https://"} {
		if state := httptest.NewRequest("GET", target, nil).TLS; state != nil {
			fmt.Println(target, state.Version, state.HandshakeComplete, state.ServerName)
		}
	}

	server := httptest.NewServer(nil)
	defer server.Close()
	dial := server.Client().Transport.(*http.Transport).DialContext
	if dial == nil {
		panic("the client has no dialer of its own")
	}
	// Nothing may leave this host, whatever the dialer does with a name. So the context is over, and
	// the network is one in which an address is a file's name. The error tells what was dialled.
	over, cancel := context.WithCancel(context.Background())
	cancel()
	dialled := func(address string) string {
		_, err := dial(over, "unix", address)
		failure, ok := errors.AsType[*net.OpError](err)
		if !ok || failure.Net != "unix" {
			panic(fmt.Sprint("not a failure to dial a file: ", err))
		}
		return failure.Addr.String()
	}
	own := dialled(server.Listener.Addr().String()) // First, as a check of the above on loopback.
	for _, address := range []string{"example.com:80", "a.b.example.com:80", "notexample.com:80", "example.com.test:80"} {
		fmt.Println(address, dialled(address) == own)
	}
}
