package slog

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// layout arranges records as lines of text or JSON. It never changes; each With makes another.
type layout struct {
	json    bool
	options HandlerOptions
	out     io.Writer
	lock    *sync.Mutex // of out, shared by all that derive from one handler

	groups []string // from WithGroup
	preset []byte   // from WithAttrs, laid out once
	opened int      // how many of the groups preset has opened
}

func newLayout(out io.Writer, options *HandlerOptions, json bool) layout {
	l := layout{json: json, out: out, lock: new(sync.Mutex)}
	if options != nil {
		l.options = *options
	}
	if l.options.Level == nil {
		l.options.Level = LevelInfo
	}
	return l
}

func (l *layout) enabled(level Level) bool { return level >= l.options.Level.Level() }

func (l layout) withGroup(name string) layout {
	l.groups = append(slices.Clip(l.groups), name)
	return l
}

func (l layout) withAttrs(attrs []Attr) layout {
	more := line{&l, slices.Clip(l.preset), slices.Clip(l.groups), l.opened}
	more.addAll(attrs)
	l.preset, l.opened = more.text, more.opened
	return l
}

func (l *layout) write(r Record) error {
	head := line{layout: l, text: make([]byte, 0, 256)}
	if l.json {
		head.text = append(head.text, '{')
	}
	if !r.Time.IsZero() {
		head.add(Time(TimeKey, r.Time))
	}
	head.add(Any(LevelKey, r.Level))
	if l.options.AddSource {
		head.add(Any(SourceKey, cmp.Or(r.Source(), &Source{})))
	}
	head.add(String(MessageKey, r.Message))
	text := l.appendAttrs(head.text, r.attrs)
	if l.json {
		text = append(text, '}')
	}
	l.lock.Lock()
	defer l.lock.Unlock()
	_, err := l.out.Write(append(text, '\n'))
	return err
}

// appendAttrs appends the preset attributes and then a record's own.
func (l *layout) appendAttrs(text []byte, attrs []Attr) []byte {
	rest := line{l, text, slices.Clip(l.groups), l.opened}
	if len(l.preset) > 0 {
		rest.separate()
		rest.text = append(rest.text, l.preset...)
	}
	rest.addAll(attrs)
	rest.leaveGroups(0)
	return rest.text
}

// line is text being built. A group is opened only when something is put in it, so empty ones never show.
type line struct {
	layout *layout
	text   []byte
	groups []string
	opened int
}

func (b *line) addAll(attrs []Attr) {
	for _, attr := range attrs {
		b.add(attr)
	}
}

func (b *line) add(attr Attr) {
	attr.Value = attr.Value.Resolve()
	if replace := b.layout.options.ReplaceAttr; replace != nil && attr.Value.kind != KindGroup {
		attr = replace(b.groups, attr)
		attr.Value = attr.Value.Resolve()
	}
	if source, ok := attr.Value.content.(*Source); ok {
		attr.Value = b.sourceValue(source)
	}
	switch depth := len(b.groups); {
	case attr.Key == "" && attr.Value.content == nil:
	case attr.Value.kind == KindGroup:
		if attr.Key != "" {
			b.groups = append(b.groups, attr.Key)
		}
		b.addAll(attr.Value.Group())
		b.leaveGroups(depth)
	case b.layout.json:
		for ; b.opened < depth; b.opened++ {
			b.addJSONKey(b.groups[b.opened])
			b.text = append(b.text, '{')
		}
		b.addJSONKey(attr.Key)
		b.text = appendValue(b.text, attr.Value, appendJSON, appendJSONString)
	default:
		b.separate()
		b.text = append(appendTextString(b.text, strings.Join(append(b.groups, attr.Key), ".")), '=')
		b.text = appendValue(b.text, attr.Value, appendText, appendTextString)
	}
}

func (b *line) sourceValue(source *Source) Value {
	switch {
	case source == nil || *source == Source{}:
		return GroupValue()
	case !b.layout.json:
		return StringValue(source.File + ":" + strconv.Itoa(source.Line))
	}
	parts := []Attr{String("function", source.Function), String("file", source.File), Int("line", source.Line)}
	return GroupValue(slices.DeleteFunc(parts, func(part Attr) bool {
		return part.Value.content == "" || part.Value.content == int64(0)
	})...)
}

func (b *line) addJSONKey(key string) {
	b.separate()
	b.text = append(appendJSONString(b.text, key), ':')
}

func (b *line) separate() {
	switch {
	case len(b.text) == 0:
	case !b.layout.json:
		b.text = append(b.text, ' ')
	case b.text[len(b.text)-1] != '{':
		b.text = append(b.text, ',')
	}
}

func (b *line) leaveGroups(depth int) {
	for ; b.opened > depth; b.opened-- {
		b.text = append(b.text, '}')
	}
	b.groups = b.groups[:depth]
}
