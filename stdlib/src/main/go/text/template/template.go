// Package template fills text with data. Actions between {{ and }} print pipelines of commands, or
// choose, repeat and name parts of the text. Its syntax tree is not exposed.
package template

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Template is a named text. It belongs to a set, whose members can invoke each other.
type Template struct {
	name        string
	body        *body // nil until it has been parsed
	set         *set
	left, right string
}

type set struct {
	lock       sync.RWMutex
	members    map[string]*Template
	functions  map[string]reflect.Value
	missingKey string // "", "zero" or "error"
}

// New makes an empty template in a set of its own.
func New(name string) *Template {
	t := &Template{name: name}
	t.ensureSet()
	return t
}

// ensureSet makes a zero Template ready for use.
func (t *Template) ensureSet() {
	if t.set == nil {
		t.set = &set{members: map[string]*Template{}, functions: map[string]reflect.Value{}}
	}
}

// Must panics if err is not nil.
func Must(t *Template, err error) *Template {
	if err != nil {
		panic(err)
	}
	return t
}

func (t *Template) Name() string { return t.name }

// New makes an empty template with t's set and delimiters.
func (t *Template) New(name string) *Template {
	t.ensureSet()
	return &Template{name: name, set: t.set, left: t.left, right: t.right}
}

// Clone copies t's set, so that later definitions affect only one of the two.
func (t *Template) Clone() (*Template, error) {
	t.ensureSet()
	t.set.lock.RLock()
	defer t.set.lock.RUnlock()
	clone := *t
	clone.set = &set{members: map[string]*Template{}, functions: maps.Clone(t.set.functions), missingKey: t.set.missingKey}
	for name, member := range t.set.members {
		if name == t.name {
			clone.set.members[name] = &clone
		} else {
			clone.set.members[name] = &Template{name, member.body, clone.set, member.left, member.right}
		}
	}
	return &clone, nil
}

// Delims sets the brackets of actions for later parsing. An empty one stands for the usual.
func (t *Template) Delims(left, right string) *Template {
	t.left, t.right = left, right
	return t
}

// Option takes missingkey=default, invalid, zero or error, for what a map's absent key gives.
func (t *Template) Option(opt ...string) *Template {
	t.ensureSet()
	for _, option := range opt {
		switch option {
		case "missingkey=default", "missingkey=invalid":
			t.set.missingKey = ""
		case "missingkey=zero", "missingkey=error":
			t.set.missingKey = strings.TrimPrefix(option, "missingkey=")
		case "":
			panic("empty option string")
		default:
			panic("unrecognized option: " + option)
		}
	}
	return t
}

// Lookup gives the member of t's set with this name, or nil.
func (t *Template) Lookup(name string) *Template {
	t.ensureSet()
	t.set.lock.RLock()
	defer t.set.lock.RUnlock()
	return t.set.members[name]
}

// Templates lists t's set.
func (t *Template) Templates() []*Template {
	t.ensureSet()
	t.set.lock.RLock()
	defer t.set.lock.RUnlock()
	return slices.Collect(maps.Values(t.set.members))
}

// DefinedTemplates names t's set, in words for the end of an error.
func (t *Template) DefinedTemplates() string {
	var names []string
	for _, member := range t.Templates() {
		names = append(names, strconv.Quote(member.name))
	}
	if names == nil {
		return ""
	}
	return "; defined templates are: " + strings.Join(names, ", ")
}

// Parse makes text the body of t, and adds the templates that it defines to t's set. A body of only
// spaces and comments replaces no earlier one.
func (t *Template) Parse(text string) (*Template, error) {
	t.ensureSet()
	bodies, err := parse(t, text)
	if err != nil {
		return nil, err
	}
	t.set.lock.Lock()
	defer t.set.lock.Unlock()
	for name, body := range bodies {
		member := t
		if name != t.name {
			member = t.New(name)
		}
		replaces := t.set.members[name] == nil || !body.isBlank()
		if replaces {
			t.set.members[name] = member
		}
		if replaces || member.body == nil {
			member.body = body
		}
	}
	return t, nil
}

// ParseFiles makes a set with a template for each file, under its base name, and gives the first.
func ParseFiles(filenames ...string) (*Template, error) {
	return (*Template)(nil).ParseFiles(filenames...)
}

// ParseGlob is ParseFiles for the files that match pattern.
func ParseGlob(pattern string) (*Template, error) { return (*Template)(nil).ParseGlob(pattern) }

// ParseFS is ParseGlob in fsys.
func ParseFS(fsys fs.FS, patterns ...string) (*Template, error) {
	return (*Template)(nil).ParseFS(fsys, patterns...)
}

func (t *Template) ParseFiles(filenames ...string) (*Template, error) {
	return t.parseFiles(filenames, os.ReadFile)
}

func (t *Template) ParseGlob(pattern string) (*Template, error) {
	return t.parseMatches([]string{pattern}, filepath.Glob, os.ReadFile)
}

func (t *Template) ParseFS(fsys fs.FS, patterns ...string) (*Template, error) {
	return t.parseMatches(patterns,
		func(pattern string) ([]string, error) { return fs.Glob(fsys, pattern) },
		func(name string) ([]byte, error) { return fs.ReadFile(fsys, name) })
}

func (t *Template) parseMatches(patterns []string, glob func(string) ([]string, error), read func(string) ([]byte, error)) (*Template, error) {
	var files []string
	for _, pattern := range patterns {
		matches, err := glob(pattern)
		if err != nil {
			return nil, err
		}
		if len(matches) == 0 {
			return nil, fmt.Errorf("template: pattern matches no files: %#q", pattern)
		}
		files = append(files, matches...)
	}
	return t.parseFiles(files, read)
}

func (t *Template) parseFiles(files []string, read func(string) ([]byte, error)) (*Template, error) {
	if len(files) == 0 {
		return nil, fmt.Errorf("template: no files named in call to ParseFiles")
	}
	if t == nil {
		t = New(path.Base(files[0]))
	}
	for _, file := range files {
		text, err := read(file)
		if err != nil {
			return nil, err
		}
		member := t
		if name := path.Base(file); name != t.name {
			member = t.New(name)
		}
		if _, err := member.Parse(string(text)); err != nil {
			return nil, err
		}
	}
	return t, nil
}
