// finds: nothing
// Correct: the new file is written aside and renamed, so a reader sees the old text or the new.
package main

import (
	"fmt"
	"os"
	"sync"
)

func must(err error) {
	if err != nil {
		panic(err)
	}
}

func main() {
	must(os.Mkdir("settings.d", 0o755))
	defer os.RemoveAll("settings.d")
	must(os.WriteFile("settings.d/now", []byte("old"), 0o644))
	var wg sync.WaitGroup
	wg.Go(func() {
		must(os.WriteFile("settings.d/next", []byte("new"), 0o644))
		must(os.Rename("settings.d/next", "settings.d/now"))
	})
	wg.Go(func() {
		if text, _ := os.ReadFile("settings.d/now"); len(text) != 3 {
			panic(fmt.Sprintf("settings are %q", text))
		}
	})
	wg.Wait()
}
