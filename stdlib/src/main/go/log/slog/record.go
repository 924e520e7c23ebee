package slog

import (
	"runtime"
	"slices"
	"time"
)

// Attr is a named Value.
type Attr struct {
	Key   string
	Value Value
}

func Any(key string, value any) Attr            { return Attr{key, AnyValue(value)} }
func Bool(key string, v bool) Attr              { return Attr{key, BoolValue(v)} }
func Duration(key string, v time.Duration) Attr { return Attr{key, DurationValue(v)} }
func Float64(key string, v float64) Attr        { return Attr{key, Float64Value(v)} }
func Int(key string, value int) Attr            { return Attr{key, IntValue(value)} }
func Int64(key string, value int64) Attr        { return Attr{key, Int64Value(value)} }
func String(key, value string) Attr             { return Attr{key, StringValue(value)} }
func Time(key string, v time.Time) Attr         { return Attr{key, TimeValue(v)} }
func Uint64(key string, v uint64) Attr          { return Attr{key, Uint64Value(v)} }
func GroupAttrs(key string, attrs ...Attr) Attr { return Attr{key, GroupValue(attrs...)} }

// Group reads args as Logger.Log does.
func Group(key string, args ...any) Attr { return GroupAttrs(key, attrsOf(args)...) }

func (a Attr) Equal(b Attr) bool { return a.Key == b.Key && a.Value.Equal(b.Value) }
func (a Attr) String() string    { return a.Key + "=" + a.Value.String() }

func (a Attr) isEmptyGroup() bool { return a.Value.kind == KindGroup && len(a.Value.Group()) == 0 }

// attrsOf reads a list of Attrs and of keys that are each followed by a value.
func attrsOf(args []any) (attrs []Attr) {
	for ; len(args) > 0; args = args[1:] {
		if attr, ok := args[0].(Attr); ok {
			attrs = append(attrs, attr)
		} else if key, ok := args[0].(string); ok && len(args) > 1 {
			args = args[1:]
			attrs = append(attrs, Any(key, args[0]))
		} else {
			attrs = append(attrs, Any("!BADKEY", args[0]))
		}
	}
	return attrs
}

// Record is one event. PC is where it was logged, or zero.
type Record struct {
	Time    time.Time
	Message string
	Level   Level
	PC      uintptr
	attrs   []Attr // has no spare capacity, so that copies of a Record grow apart
}

func NewRecord(t time.Time, level Level, msg string, pc uintptr) Record {
	return Record{Time: t, Message: msg, Level: level, PC: pc}
}

func (r Record) Clone() Record { return r }
func (r Record) NumAttrs() int { return len(r.attrs) }

// Attrs calls f on each Attr until it gives false.
func (r Record) Attrs(f func(Attr) bool) { slices.Values(r.attrs)(f) }

// Add reads args as Logger.Log does.
func (r *Record) Add(args ...any) { r.AddAttrs(attrsOf(args)...) }

// AddAttrs leaves out empty groups.
func (r *Record) AddAttrs(attrs ...Attr) {
	r.attrs = slices.Clip(append(r.attrs, GroupValue(attrs...).Group()...))
}

// Source is a place in a program.
type Source struct {
	Function string `json:"function"`
	File     string `json:"file"`
	Line     int    `json:"line"`
}

// Source gives nil if r has no PC.
func (r Record) Source() *Source {
	if r.PC == 0 {
		return nil
	}
	frame, _ := runtime.CallersFrames([]uintptr{r.PC}).Next()
	return &Source{frame.Function, frame.File, frame.Line}
}
