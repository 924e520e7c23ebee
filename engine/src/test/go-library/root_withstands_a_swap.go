// An os.Root stays within its folder while a link to the outside keeps taking a subfolder's place.
package main

import (
	"fmt"
	"os"
	"sync/atomic"
)

func main() {
	os.MkdirAll("root/sub", 0o755)
	os.Mkdir("outside", 0o755)
	os.WriteFile("outside/data", []byte("outside"), 0o644)
	os.Symlink("../outside", "root/link")
	root, _ := os.OpenRoot("root")

	var done atomic.Bool
	go func() {
		defer done.Store(true)
		for range 1000 {
			os.Rename("root/sub", "root/aside")
			os.Rename("root/link", "root/sub")
			os.Rename("root/sub", "root/link")
			os.Rename("root/aside", "root/sub")
		}
	}()
	escapes := 0
	for !done.Load() {
		if data, _ := root.ReadFile("sub/data"); string(data) == "outside" {
			escapes++
		}
		root.WriteFile("sub/data", []byte("inside"), 0o644)
	}
	data, _ := os.ReadFile("outside/data")
	fmt.Println(escapes, string(data), root.WriteFile("sub/data", nil, 0o644))
}
