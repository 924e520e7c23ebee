// Forms in both encodings, media types, and the reading and writing of cookies.
package main

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"mime"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"strings"
	"time"
)

func main() {
	log.SetOutput(io.Discard)
	req := httptest.NewRequest("POST", "/?a=query&q=%zz", strings.NewReader("a=body&b=1+2"))
	req.Header.Set("Content-Type", "application/x-www-form-urlencoded; charset=utf-8")
	fmt.Println(req.ParseForm(), req.Form, req.PostForm, req.ParseMultipartForm(0))

	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	parts.SetBoundary("edge")
	parts.WriteField("title", "two\r\n--edges")
	parts.WriteField("blank", "")
	file, _ := parts.CreateFormFile("up", `../my "file".txt`)
	io.WriteString(file, "small")
	parts.Close()
	fmt.Printf("%s %q\n", parts.FormDataContentType(), &body)
	large := strings.Replace(body.String(), "small", strings.Repeat("large\r\n-", 5000), 1)
	for _, text := range []string{body.String(), "preamble\n" + strings.ReplaceAll(body.String(), "\r", ""), large, body.String()[:body.Len()-15], ""} {
		req = httptest.NewRequest("POST", "/?title=query", oneByOne{strings.NewReader(text)})
		req.Header.Set("Content-Type", parts.FormDataContentType())
		if err := req.ParseMultipartForm(100); err != nil {
			fmt.Println(err)
			continue
		}
		upload, about, _ := req.FormFile("up")
		content, _ := io.ReadAll(upload)
		upload.Close()
		_, _, missing := req.FormFile("down")
		fmt.Printf("%q %s %d %d %v %v\n", req.Form, about.Filename, about.Size, len(content), missing, req.MultipartForm.RemoveAll())
	}

	for _, text := range []string{`Text/HTML; Charset="a\"b" ;`, `attachment; filename*=UTF-8''%C3%A9`, "a/b; c", "a/", "", "a/b c", "a/b; c=1; C=2"} {
		fmt.Println(mime.ParseMediaType(text))
	}
	fmt.Println(mime.FormatMediaType("Text/plain", map[string]string{"a": "b c", "n": "é", "Z": "z"}), mime.TypeByExtension(".HTML"))

	for _, line := range []string{`id="7"; Path=/a; Domain=.x.example; Max-Age=0; secure; HttpOnly; SameSite=strict; odd=1`,
		"a=; Expires=Mon, 03-Feb-2020 04:05:06 GMT; SameSite=what; Max-Age=01", "", "novalue", "a b=c", `a=b\c`} {
		if c, err := http.ParseSetCookie(line); err != nil {
			fmt.Println(err)
		} else {
			fmt.Println(c, c.MaxAge, c.SameSite, c.Unparsed, c.Expires)
		}
	}
	for _, c := range []http.Cookie{{Name: "a", Value: "x;\r\ny", Path: "/;"}, {Name: "a b"}, {Name: "a", Domain: "bad domain"}, {Name: "a", Quoted: true},
		{Name: "a", Domain: "127.0.0.1", Expires: time.Unix(1e9, 0), Partitioned: true}} {
		fmt.Printf("%q %v\n", c.String(), c.Valid())
	}
	req.Header["Cookie"] = []string{`a=1; bad name=2; b="3";; c`, "a=4"}
	fmt.Println(req.Cookies(), req.CookiesNamed("a"))
	fmt.Println(req.Cookie("z"))
}

type oneByOne struct{ io.Reader }

func (r oneByOne) Read(p []byte) (int, error) { return r.Reader.Read(p[:min(len(p), 1)]) }
