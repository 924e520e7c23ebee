package debug

import (
	"errors"
	"internal/buildinfo"
	"runtime"
	"strconv"
	"strings"
)

// BuildInfo says what a program was built from, and how.
type BuildInfo struct {
	GoVersion string         `json:",omitempty"`
	Path      string         `json:",omitempty"`
	Main      Module         `json:""`
	Deps      []*Module      `json:",omitempty"`
	Settings  []BuildSetting `json:",omitempty"`
}

// A Module is one module of a build.
type Module struct {
	Path    string  `json:",omitempty"`
	Version string  `json:",omitempty"`
	Sum     string  `json:",omitempty"`
	Replace *Module `json:",omitempty"`
}

// A BuildSetting is one flag or variable of a build.
type BuildSetting struct {
	Key   string `json:",omitempty"`
	Value string `json:",omitempty"`
}

// ReadBuildInfo describes the running program. As under go run, it has no version control details.
func ReadBuildInfo() (info *BuildInfo, ok bool) {
	info, err := ParseBuildInfo(buildinfo.Text())
	if err != nil {
		return nil, false
	}
	info.GoVersion = runtime.Version()
	return info, true
}

// String gives one line, of words between tabs, for each fact.
func (info *BuildInfo) String() string {
	var text string
	if info.GoVersion != "" {
		text += "go\t" + info.GoVersion + "\n"
	}
	if info.Path != "" {
		text += "path\t" + info.Path + "\n"
	}
	if info.Main != (Module{}) {
		text += info.Main.lines("mod")
	}
	for _, module := range info.Deps {
		text += module.lines("dep")
	}
	for _, setting := range info.Settings {
		key := quoteIf(setting.Key, setting.Key == "" || strings.Contains(setting.Key, "="))
		text += "build\t" + key + "=" + quoteIf(setting.Value, false) + "\n"
	}
	return text
}

func (m *Module) lines(kind string) string {
	start := kind + "\t" + m.Path + "\t" + m.Version
	if m.Replace != nil {
		return start + "\n" + m.Replace.lines("=>") + "\n"
	}
	return start + "\t" + m.Sum + "\n"
}

func quoteIf(word string, must bool) string {
	if must || strings.ContainsAny(word, " \t\r\n\"`") {
		return strconv.Quote(word)
	}
	return word
}

// ParseBuildInfo reads what String wrote, but for the version of Go.
func ParseBuildInfo(data string) (*BuildInfo, error) {
	info := new(BuildInfo)
	var replaceable *Module
	lines := strings.Split(data, "\n")
	for i, line := range lines[:len(lines)-1] {
		ok := true
		switch kind, rest, _ := strings.Cut(line, "\t"); kind {
		case "path":
			info.Path = rest
		case "mod":
			replaceable = &info.Main
			ok = replaceable.read(rest)
		case "dep":
			replaceable = new(Module)
			info.Deps = append(info.Deps, replaceable)
			ok = replaceable.read(rest)
		case "=>":
			if ok = replaceable != nil && strings.Count(rest, "\t") == 2; ok {
				replaceable.Replace = new(Module)
				ok, replaceable = replaceable.Replace.read(rest), nil
			}
		case "build":
			var setting BuildSetting
			ok = setting.read(rest)
			info.Settings = append(info.Settings, setting)
		}
		if !ok {
			return nil, errors.New("could not parse Go build info: line " + strconv.Itoa(i+1) + ": malformed")
		}
	}
	return info, nil
}

func (m *Module) read(columns string) (ok bool) {
	m.Path, columns, ok = strings.Cut(columns, "\t")
	m.Version, m.Sum, _ = strings.Cut(columns, "\t")
	return ok && !strings.Contains(m.Sum, "\t")
}

func (s *BuildSetting) read(text string) (ok bool) {
	key, err := strconv.QuotedPrefix(text)
	if err != nil {
		key, _, _ = strings.Cut(text, "=")
	}
	value, hasValue := strings.CutPrefix(text[len(key):], "=")
	return key != "" && hasValue && unquote(key, &s.Key) && unquote(value, &s.Value)
}

func unquote(word string, into *string) bool {
	if quoteIf(word, false) == word {
		*into = word
		return true
	}
	plain, err := strconv.Unquote(word)
	*into = plain
	return err == nil
}
