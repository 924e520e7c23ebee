package multipart

import (
	"bytes"
	"errors"
	"io"
	"net/textproto"
	"os"
)

const (
	maxParts = 1000

	// textAllowance is the memory for names, headers and plain values, beyond that for files.
	textAllowance = 10 << 20
)

// A Form is all the fields of a body. Files that did not fit in memory are on disk until RemoveAll.
type Form struct {
	Value map[string][]string
	File  map[string][]*FileHeader
}

type File interface {
	io.Reader
	io.ReaderAt
	io.Seeker
	io.Closer
}

type FileHeader struct {
	Filename string
	Header   textproto.MIMEHeader
	Size     int64

	content []byte
	spill   string // the temporary file that holds the content instead, if any
}

// ReadForm reads every part, keeping up to maxMemory bytes of files in memory.
func (r *Reader) ReadForm(maxMemory int64) (*Form, error) {
	form := &Form{map[string][]string{}, map[string][]*FileHeader{}}
	fileRoom := max(min(maxMemory, 1<<40), 0)
	room := allowance{files: fileRoom, all: fileRoom + textAllowance}
	for count := 0; ; count++ {
		part, err := r.NextPart()
		if err == io.EOF {
			return form, nil
		}
		if err == nil {
			err = form.add(part, &room)
		}
		if err == nil && (count == maxParts || room.all < 0) {
			err = ErrMessageTooLarge
		}
		if err != nil {
			form.RemoveAll()
			return nil, err
		}
	}
}

// An allowance is the memory that a form may still use, for files and in all.
type allowance struct{ files, all int64 }

func (f *Form) add(part *Part, room *allowance) error {
	name := part.FormName()
	if name == "" {
		return nil
	}
	for key, values := range part.Header {
		for _, value := range values {
			room.all -= int64(len(key) + len(value))
		}
	}
	if part.FileName() == "" {
		value, err := io.ReadAll(io.LimitReader(part, room.all+1))
		room.all -= int64(len(value))
		f.Value[name] = append(f.Value[name], string(value))
		return err
	}
	file := &FileHeader{Filename: part.FileName(), Header: part.Header}
	f.File[name] = append(f.File[name], file)
	content, err := io.ReadAll(io.LimitReader(part, room.files+1))
	if err == nil && int64(len(content)) > room.files {
		return file.spillFrom(io.MultiReader(bytes.NewReader(content), part))
	}
	file.content, file.Size = content, int64(len(content))
	room.files, room.all = room.files-file.Size, room.all-file.Size
	return err
}

func (fh *FileHeader) spillFrom(content io.Reader) error {
	file, err := os.CreateTemp("", "multipart-")
	if err != nil {
		return err
	}
	fh.spill = file.Name()
	fh.Size, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}

func (fh *FileHeader) Open() (File, error) {
	if fh.spill != "" {
		return os.Open(fh.spill)
	}
	return memoryFile{bytes.NewReader(fh.content)}, nil
}

type memoryFile struct{ *bytes.Reader }

func (memoryFile) Close() error { return nil }

func (f *Form) RemoveAll() (err error) {
	for _, files := range f.File {
		for _, file := range files {
			err = errors.Join(err, os.RemoveAll(file.spill))
		}
	}
	return err
}
