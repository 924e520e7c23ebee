package main

import (
	"archive/zip"
	"bytes"
	"encoding/gob"
	"encoding/xml"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"html/template"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"log/slog"
	"os"
)

type item struct {
	Name  string   `xml:"name,attr"`
	Sizes []uint16 `xml:"size"`
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func main() {
	var buf bytes.Buffer
	archive := zip.NewWriter(&buf)
	picture := image.NewGray(image.Rect(0, 0, 8, 8))
	picture.Set(3, 4, color.Gray{200})
	png.Encode(must(archive.Create("dot.png")), picture)
	archive.Close()
	files := must(zip.NewReader(bytes.NewReader(buf.Bytes()), int64(buf.Len())))
	fmt.Println(must(png.Decode(bytes.NewReader(must(fs.ReadFile(files, "dot.png"))))).At(3, 4))

	var read, again item
	xml.Unmarshal([]byte(`<item name="a &lt; b"><size>1</size><size>300</size></item>`), &read)
	buf.Reset()
	gob.NewEncoder(&buf).Encode(read)
	gob.NewDecoder(&buf).Decode(&again)
	template.Must(template.New("").Parse("<a href='/{{.Name}}'>{{.Name}} {{.Sizes}}</a>\n")).Execute(os.Stdout, again)

	set := token.NewFileSet()
	file := must(parser.ParseFile(set, "p.go", "package p\nvar x int = `s`", 0))
	_, err := new(types.Config).Check("p", set, []*ast.File{file}, nil)
	fmt.Println(err)
	fmt.Println(slog.Group("g", "k", "v", "n", 1))
}
