// The places that slog gives records, through each bridge to package log, and values that fail to encode.
package main

import (
	"errors"
	"log"
	"log/slog"
	"os"
	"path"
)

type label struct{ text string }

func (l *label) MarshalText() ([]byte, error) { return nil, errors.New(l.text) }

func main() {
	options := &slog.HandlerOptions{AddSource: true, ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
		if source, ok := a.Value.Any().(*slog.Source); ok {
			source.File = path.Base(source.File)
		} else if a.Key == slog.TimeKey {
			return slog.Attr{}
		}
		return a
	}}
	log.SetOutput(os.Stdout)
	log.SetFlags(log.Lshortfile)
	slog.With("a", 1).WithGroup("g").Warn("to log", "b", 2)
	both := slog.NewMultiHandler(slog.NewTextHandler(os.Stdout, options), slog.NewJSONHandler(os.Stdout, options))
	slog.SetDefault(slog.New(both))
	log.Printf("from %s", "log")
	slog.With("a", 1).WithGroup("g").With("b", 2).WithGroup("h").Info("values", "bad", &label{"no text"}, "nil", (*label)(nil), "odd", "\u2028\xff\x01")
	slog.SetDefault(slog.New(both))
	log.Print("no flag asks for a place")
}
