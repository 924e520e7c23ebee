// Names of files on Windows. The output is that of Go for Windows, run in C:\work.
package main

import (
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
)

func say(values ...any) { fmt.Print(filepath.ToSlash(fmt.Sprintln(values...))) }

func reads(name string) bool {
	_, err := os.ReadFile(name)
	return err == nil
}

func main() {
	say(os.Getwd())
	say(os.MkdirAll(`C:\work\public\sub`, 0o755), os.WriteFile(`public\data.txt`, nil, 0o644), os.WriteFile("secret", nil, 0o644))
	say(reads(`C:\work\public\data.txt`), reads("c:/WORK/Public/data.txt"), reads(`\work\secret`), reads(`public\..\secret`))
	info, _ := os.Stat(`public\data.txt`)
	say(info.Name(), info.Mode())
	for _, name := range []string{`C:\a\..\b.c\d.txt`, `C:\`, `C:/a/`, `a\b.c\d`, `\\host\share\a`, `\\host\share`, `a\..\C:\b`, `..\a`, "NUL", "a/b"} {
		dir, file := filepath.Split(name)
		say(name, "|", filepath.Clean(name), dir, file, filepath.Ext(name), filepath.VolumeName(name), filepath.IsAbs(name), filepath.IsLocal(name))
	}
	say(filepath.Dir(`C:\a\b`), filepath.Dir(`C:\a`), filepath.Base(`C:\a\b\`), filepath.Base(`C:\`))
	say(filepath.Join(`C:\a`, "b", `..\c`), filepath.Join("/", "/a/b"), filepath.Join("", "a"), filepath.Join(".", `C:\a`))
	say(filepath.Abs(`public\sub`))
	say(filepath.Abs(`D:\a\.`))
	say(filepath.Rel(`C:\Work`, `c:\work\a\b`))
	_, err := filepath.Rel(`C:\a`, `D:\a`)
	say(err != nil, filepath.SplitList(`C:\a;"D:\b;c";d`))
	say(filepath.EvalSymlinks(`C:\work\public\sub`))
	say(filepath.Glob(filepath.Join(`C:\work`, "p*", "*.txt")))
	say(filepath.Glob("C:/wor[k]"))

	// None of these may leave its folder.
	for _, name := range []string{`..\secret`, "C:/work/secret", `sub\..\..\secret`} {
		_, local := filepath.Localize(name)
		_, viaFS := fs.ReadFile(os.DirFS("public"), name)
		_, viaHTTP := http.Dir("public").Open("/" + name)
		say(local != nil, viaFS != nil, viaHTTP != nil)
	}

	os.WriteFile(`public\tool.exe`, nil, 0o755)
	os.Setenv("PATH", `C:\none;C:\work\public`)
	say(exec.LookPath("tool"))
	_, err = exec.LookPath("data.txt.none")
	say(err != nil, os.Chmod("secret", 0o444), os.Remove("secret"), os.Remove(`C:\work\public\sub`))
}
