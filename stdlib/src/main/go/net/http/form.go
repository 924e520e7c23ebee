package http

import (
	"cmp"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/url"
)

const (
	maxFormBytes  = 10 << 20
	defaultMemory = 32 << 20
)

// ParseForm fills PostForm from a URL-encoded body, and Form from that and then from the query.
func (r *Request) ParseForm() (err error) {
	if r.PostForm == nil {
		if r.PostForm, err = r.readPostForm(); r.PostForm == nil {
			r.PostForm = url.Values{}
		}
	}
	if r.Form == nil {
		r.Form = url.Values{}
		addValues(r.Form, r.PostForm)
		if r.URL != nil {
			query, flaw := url.ParseQuery(r.URL.RawQuery)
			addValues(r.Form, query)
			err = cmp.Or(err, flaw)
		}
	}
	return err
}

func addValues(to, from url.Values) {
	for key, values := range from {
		to[key] = append(to[key], values...)
	}
}

func (r *Request) readPostForm() (url.Values, error) {
	if r.Method != MethodPost && r.Method != MethodPut && r.Method != MethodPatch {
		return nil, nil
	}
	if r.Body == nil {
		return nil, errors.New("missing form body")
	}
	kind, _, err := mime.ParseMediaType(cmp.Or(r.Header.first("Content-Type"), "application/octet-stream"))
	if kind != "application/x-www-form-urlencoded" {
		return nil, err
	}
	limit := int64(maxFormBytes)
	if own, ok := r.Body.(*maxBytesReader); ok {
		limit = min(own.limit, 1<<62)
	}
	text, err := io.ReadAll(io.LimitReader(r.Body, limit+1))
	if err != nil {
		return nil, err
	}
	if int64(len(text)) > limit {
		return nil, errors.New("http: POST too large")
	}
	return url.ParseQuery(string(text))
}

// streamedForm marks a request whose parts MultipartReader has handed out.
var streamedForm = &multipart.Form{}

// MultipartReader is for reading the parts one by one, instead of with ParseMultipartForm.
func (r *Request) MultipartReader() (*multipart.Reader, error) {
	switch r.MultipartForm {
	case nil:
		r.MultipartForm = streamedForm
		return r.parts("multipart/mixed")
	case streamedForm:
		return nil, errors.New("http: MultipartReader called twice")
	}
	return nil, errors.New("http: multipart handled by ParseMultipartForm")
}

func (r *Request) parts(alsoAllowed string) (*multipart.Reader, error) {
	kind, params, err := mime.ParseMediaType(r.Header.first("Content-Type"))
	boundary, hasBoundary := params["boundary"]
	switch {
	case err != nil || kind != "multipart/form-data" && kind != alsoAllowed:
		return nil, ErrNotMultipart
	case r.Body == nil:
		return nil, errors.New("missing form body")
	case !hasBoundary:
		return nil, ErrMissingBoundary
	}
	return multipart.NewReader(r.Body, boundary), nil
}

// ParseMultipartForm reads the whole body. Files beyond maxMemory bytes go to disk.
func (r *Request) ParseMultipartForm(maxMemory int64) error {
	if r.MultipartForm == streamedForm {
		return errors.New("http: multipart handled by MultipartReader")
	}
	flaw := r.ParseForm()
	if r.MultipartForm != nil {
		return nil
	}
	parts, err := r.parts("")
	if err == nil {
		r.MultipartForm, err = parts.ReadForm(maxMemory)
	}
	if err != nil {
		return err
	}
	addValues(r.Form, r.MultipartForm.Value)
	addValues(r.PostForm, r.MultipartForm.Value)
	return flaw
}

// FormValue and PostFormValue parse the form if need be, and hide any error.
func (r *Request) FormValue(key string) string {
	if r.Form == nil {
		r.ParseMultipartForm(defaultMemory)
	}
	return r.Form.Get(key)
}

func (r *Request) PostFormValue(key string) string {
	if r.PostForm == nil {
		r.ParseMultipartForm(defaultMemory)
	}
	return r.PostForm.Get(key)
}

// FormFile opens the first file that was uploaded under key.
func (r *Request) FormFile(key string) (multipart.File, *multipart.FileHeader, error) {
	if err := r.ParseMultipartForm(defaultMemory); err != nil {
		return nil, nil, err
	}
	files := r.MultipartForm.File[key]
	if len(files) == 0 {
		return nil, nil, ErrMissingFile
	}
	file, err := files[0].Open()
	return file, files[0], err
}

type MaxBytesError struct {
	Limit int64
}

func (e *MaxBytesError) Error() string { return "http: request body too large" }

// MaxBytesReader fails with a MaxBytesError past n bytes, and then has the connection closed.
func MaxBytesReader(w ResponseWriter, r io.ReadCloser, n int64) io.ReadCloser {
	return &maxBytesReader{ReadCloser: r, writer: w, limit: max(n, 0), left: max(n, 0)}
}

type maxBytesReader struct {
	io.ReadCloser
	writer      ResponseWriter
	limit, left int64 // left is negative once the limit has been passed
}

func (m *maxBytesReader) Read(p []byte) (n int, err error) {
	if m.left >= 0 {
		if int64(len(p)) > m.left {
			p = p[:m.left+1] // One byte more tells a body at the limit from one past it.
		}
		n, err = m.ReadCloser.Read(p)
		if m.left -= int64(n); m.left >= 0 {
			return n, err
		}
		n--
		if w, ok := m.writer.(*reply); ok {
			w.refuseRestOfBody()
		}
	}
	return n, &MaxBytesError{m.limit}
}

func MaxBytesHandler(h Handler, n int64) Handler {
	return HandlerFunc(func(w ResponseWriter, r *Request) {
		limited := *r
		limited.Body = MaxBytesReader(w, r.Body, n)
		h.ServeHTTP(w, &limited)
	})
}
