// Package godebug gives Go's library the settings of GODEBUG, which internal/buildinfo keeps.
package godebug

import "internal/buildinfo"

//gmpgo:omit *

type Setting struct {
	name         string
	undocumented bool
}

// New takes a name that begins with # for an undocumented setting.
func New(name string) *Setting {
	if name != "" && name[0] == '#' {
		return &Setting{name[1:], true}
	}
	return &Setting{name, false}
}

func (s *Setting) Name() string       { return s.name }
func (s *Setting) Undocumented() bool { return s.undocumented }
func (s *Setting) Value() string      { return buildinfo.Godebug(s.name) }
func (s *Setting) String() string     { return s.name + "=" + s.Value() }

// IncNonDefault counts nothing: it only feeds a metric of Go's runtime.
func (s *Setting) IncNonDefault() {}
