// NextPart decodes quoted-printable, and a damaged body loses no part in silence.
package main

import (
	"fmt"
	"io"
	"mime/multipart"
	"strings"
)

func show(body string, next func(*multipart.Reader) (*multipart.Part, error)) {
	reader := multipart.NewReader(strings.NewReader(body), "b")
	for {
		part, err := next(reader)
		if err != nil {
			fmt.Println(err)
			return
		}
		content, err := io.ReadAll(part)
		fmt.Printf("%v %q %v; ", part.Header, content, err)
	}
}

func main() {
	const quoted = "--b\r\nContent-Transfer-Encoding: Quoted-Printable\r\n\r\n"
	for _, text := range []string{"caf=C3=a9 \r\nsoft=\r\nbreak", "1=2 é", "a\x01b", "end=\r=\n"} {
		show(quoted+text+"\r\n--b--", (*multipart.Reader).NextPart)
	}
	show(quoted+"a=3D\r\n--b--", (*multipart.Reader).NextRawPart)
	for _, rest := range []string{"\r\n--b x\r\n\r\ntwo\r\n--b--", "\r\n--b\n\r\ntwo\r\n--b--", " cut short", "\r\n--b\r\n--b--"} {
		show("--b\r\n\r\none"+rest, (*multipart.Reader).NextPart)
	}
}
