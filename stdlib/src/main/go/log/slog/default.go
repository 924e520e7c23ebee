package slog

import (
	"context"
	"log"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"time"
)

var (
	defaultLogger atomic.Pointer[Logger]

	// bridgeLevel is the least that is passed to package log, or the level of what comes from it.
	bridgeLevel LevelVar
)

// placeFlags are those by which package log names a place in the source.
const placeFlags = log.Lshortfile | log.Llongfile

func init() { defaultLogger.Store(New(&logHandler{})) }

// Default gives the Logger of the package's functions, which at first writes through package log.
func Default() *Logger { return defaultLogger.Load() }

// SetDefault also sends the output of package log to l.
func SetDefault(l *Logger) {
	defaultLogger.Store(l)
	if _, circular := l.handler.(*logHandler); !circular {
		log.SetOutput(&logWriter{l.handler, &bridgeLevel, log.Flags()&placeFlags != 0})
		log.SetFlags(0)
	}
}

// SetLogLoggerLevel sets the level between this package and log, and gives the old one.
func SetLogLoggerLevel(level Level) (oldLevel Level) {
	return Level(bridgeLevel.level.Swap(int64(level)))
}

// NewLogLogger gives a log.Logger whose lines go to h at this level.
func NewLogLogger(h Handler, level Level) *log.Logger {
	return log.New(&logWriter{h, level, true}, "", 0)
}

// logHandler writes the level, the message and then attributes as text, to package log.
type logHandler struct{ layout }

func (h *logHandler) Enabled(_ context.Context, level Level) bool {
	return level >= bridgeLevel.Level()
}
func (h *logHandler) WithAttrs(attrs []Attr) Handler { return &logHandler{h.withAttrs(attrs)} }
func (h *logHandler) WithGroup(name string) Handler  { return &logHandler{h.withGroup(name)} }

func (h *logHandler) Handle(_ context.Context, r Record) error {
	text := h.appendAttrs([]byte(r.Level.String()+" "+r.Message), r.attrs)
	depth := 0
	if log.Flags()&placeFlags != 0 {
		var stack [64]uintptr
		depth = slices.Index(stack[:runtime.Callers(1, stack[:])], r.PC)
	}
	return log.Output(depth+1, string(text))
}

// logWriter makes a record of each line from a log.Logger.
type logWriter struct {
	handler Handler
	level   Leveler
	places  bool // whether records say where they were logged
}

func (w *logWriter) Write(line []byte) (int, error) {
	record := NewRecord(time.Now(), w.level.Level(), strings.TrimSuffix(string(line), "\n"), 0)
	if !w.handler.Enabled(context.Background(), record.Level) {
		return len(line), nil
	}
	for skip := 1; w.places && needsSource(w.handler); skip++ {
		if record.PC = callerPC(skip); record.PC == 0 || !strings.HasPrefix(record.Source().Function, "log.") {
			break
		}
	}
	return len(line), w.handler.Handle(context.Background(), record)
}
