// Line directives move what Caller and a traceback show.
// exit: 2
// stderr: last.y:13
package main

import (
	"fmt"
	"runtime"
)

func where(...string) {
	_, file, line, _ := runtime.Caller(1)
	fmt.Println(file, line)
}

func main() {
//line a/../grammar.y:40
	where()
//line :7:3
	where(`
//line raw.y:1
`, "/*line quoted.y:1*/", string('"'))
	where()
//line :9
	where()
//line /abs/x.y:3:4
	where(); /*line mid.y:70*/ where()
	func() { where() }()
	//line indented.y:1
	where()
//line c:\x.y:12
	where()
//line no number
	where()
//line last.y:13
	panic("here")
}
