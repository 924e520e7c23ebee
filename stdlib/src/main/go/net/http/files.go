package http

import (
	"cmp"
	"errors"
	"fmt"
	"html"
	"internal/buildinfo"
	"internal/posix"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path"
	"slices"
	"strings"
	"syscall"
)

const indexPage = "/index.html"

// A FileSystem opens files by names that are separated by slashes.
type FileSystem interface {
	Open(name string) (File, error)
}

type File interface {
	io.Closer
	io.Reader
	io.Seeker
	Readdir(count int) ([]fs.FileInfo, error)
	Stat() (fs.FileInfo, error)
}

// A Dir is the tree under a directory. No name leads out of it, though a link in it may.
type Dir string

func (d Dir) Open(name string) (File, error) {
	if strings.Contains(name, "\x00") || posix.OnWindows() && !posix.IsPlain(name) {
		return nil, errUnsafePath
	}
	f, err := os.Open(path.Join(cmp.Or(string(d), "."), path.Clean("/"+name)))
	if errors.Is(err, syscall.ENOTDIR) {
		err = fs.ErrNotExist
	}
	if err != nil {
		return nil, err
	}
	return f, nil
}

var errUnsafePath = errors.New("http: invalid or unsafe file path")

// FS adapts a file system of package io/fs, whose files must be able to seek.
func FS(fsys fs.FS) FileSystem { return ioFS{fsys} }

type ioFS struct{ fsys fs.FS }

func (f ioFS) Open(name string) (File, error) {
	file, err := f.fsys.Open(cmp.Or(strings.TrimPrefix(name, "/"), "."))
	if err != nil {
		return nil, err
	}
	return ioFile{file}, nil
}

type ioFile struct{ fs.File }

func (f ioFile) Seek(offset int64, whence int) (int64, error) {
	if seeker, ok := f.File.(io.Seeker); ok {
		return seeker.Seek(offset, whence)
	}
	return 0, errors.New("io.File missing Seek method")
}

func (f ioFile) Readdir(count int) (infos []fs.FileInfo, err error) {
	dir, ok := f.File.(fs.ReadDirFile)
	if !ok {
		return nil, errors.New("io.File directory missing ReadDir method")
	}
	entries, err := dir.ReadDir(count)
	for _, entry := range entries {
		if info, gone := entry.Info(); gone == nil {
			infos = append(infos, info)
		}
	}
	return infos, err
}

// FileServer serves the files of root, and lists a directory that has no index.html.
func FileServer(root FileSystem) Handler {
	return HandlerFunc(func(w ResponseWriter, r *Request) {
		if !strings.HasPrefix(r.URL.Path, "/") {
			r.URL.Path = "/" + r.URL.Path
		}
		serveFile(w, r, root, path.Clean(r.URL.Path), true)
	})
}

func FileServerFS(root fs.FS) Handler { return FileServer(FS(root)) }

// ServeFile trusts name. In case that came from the request, it refuses a path with ".." in it.
func ServeFile(w ResponseWriter, r *Request, name string) {
	dir, file := path.Split(name)
	serveNamed(w, r, Dir(dir), file)
}

func ServeFileFS(w ResponseWriter, r *Request, fsys fs.FS, name string) {
	serveNamed(w, r, FS(fsys), name)
}

func serveNamed(w ResponseWriter, r *Request, root FileSystem, name string) {
	if slices.Contains(strings.Split(strings.ReplaceAll(r.URL.Path, `\`, "/"), "/"), "..") {
		failFile(w, "invalid URL path", StatusBadRequest)
		return
	}
	serveFile(w, r, root, name, false)
}

// serveFile gives each directory one URL, which ends in a slash; and each file one, if it is tidy.
func serveFile(w ResponseWriter, r *Request, root FileSystem, name string, tidy bool) {
	if strings.HasSuffix(r.URL.Path, indexPage) {
		redirectNearby(w, r, "./")
		return
	}
	f, info, err := openWithInfo(root, name)
	if err != nil {
		failToOpen(w, err)
		return
	}
	defer f.Close()
	base, hasSlash := path.Base(r.URL.Path), strings.HasSuffix(r.URL.Path, "/")
	switch {
	case info.IsDir() && !hasSlash:
		redirectNearby(w, r, base+"/")
	case info.IsDir():
		serveDirectory(w, r, root, name, f, info)
	case tidy && hasSlash && (base == "/" || base == "."):
		failFile(w, "http: attempting to traverse a non-directory", StatusInternalServerError)
	case tidy && hasSlash:
		redirectNearby(w, r, "../"+base)
	default:
		ServeContent(w, r, info.Name(), info.ModTime(), f)
	}
}

func openWithInfo(root FileSystem, name string) (File, fs.FileInfo, error) {
	f, err := root.Open(name)
	if err != nil {
		return nil, nil, err
	}
	info, err := f.Stat()
	if err != nil {
		f.Close()
	}
	return f, info, err
}

func serveDirectory(w ResponseWriter, r *Request, root FileSystem, name string, dir File, info fs.FileInfo) {
	if index, info, err := openWithInfo(root, strings.TrimSuffix(name, "/")+indexPage); err == nil {
		defer index.Close()
		if !info.IsDir() {
			ServeContent(w, r, info.Name(), info.ModTime(), index)
			return
		}
	}
	if r.hasCopyAsNewAs(info.ModTime()) {
		answerNotModified(w)
		return
	}
	setLastModified(w, info.ModTime())
	entries, err := dir.Readdir(-1)
	if err != nil {
		failFile(w, "Error reading directory", StatusInternalServerError)
		return
	}
	slices.SortFunc(entries, func(a, b fs.FileInfo) int { return cmp.Compare(a.Name(), b.Name()) })
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	io.WriteString(w, "<!doctype html>\n<meta name=\"viewport\" content=\"width=device-width\">\n<pre>\n")
	for _, entry := range entries {
		link := url.URL{Path: entry.Name()}
		if entry.IsDir() {
			link.Path += "/"
		}
		fmt.Fprintf(w, "<a href=\"%s\">%s</a>\n", html.EscapeString(link.String()), html.EscapeString(link.Path))
	}
	io.WriteString(w, "</pre>\n")
}

// redirectNearby stays relative, since a prefix may have been stripped from the path.
func redirectNearby(w ResponseWriter, r *Request, target string) {
	w.Header().Set("Location", (&url.URL{Path: target, RawQuery: r.URL.RawQuery}).String())
	w.WriteHeader(StatusMovedPermanently)
}

// failToOpen tells the client nothing of the error but its kind.
func failToOpen(w ResponseWriter, err error) {
	switch {
	case errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) || err == errUnsafePath:
		failFile(w, "404 page not found", StatusNotFound)
	case errors.Is(err, fs.ErrPermission):
		failFile(w, "403 Forbidden", StatusForbidden)
	default:
		failFile(w, "500 Internal Server Error", StatusInternalServerError)
	}
}

// failFile drops the headers that described the file.
func failFile(w ResponseWriter, text string, code int) {
	for _, name := range [...]string{"Cache-Control", "Content-Encoding", "Etag", "Last-Modified"} {
		if buildinfo.Godebug("httpservecontentkeepheaders") != "1" {
			delete(w.Header(), name)
		}
	}
	Error(w, text, code)
}
