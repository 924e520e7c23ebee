package slog

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync/atomic"
)

// Level is how severe a record is. Any int will do.
type Level int

const (
	LevelDebug Level = -4
	LevelInfo  Level = 0
	LevelWarn  Level = 4
	LevelError Level = 8
)

// levelStep is the distance between named levels.
const levelStep = 4

// Leveler gives a Level, which may change from call to call.
type Leveler interface {
	Level() Level
}

func (l Level) Level() Level { return l }

// String names the level at or below l, and the distance from it: WARN, INFO+2, DEBUG-1.
func (l Level) String() string {
	steps := (min(max(l, LevelDebug), LevelError) - LevelDebug) / levelStep
	name := [...]string{"DEBUG", "INFO", "WARN", "ERROR"}[steps]
	if distance := l - LevelDebug - steps*levelStep; distance != 0 {
		return fmt.Sprintf("%s%+d", name, int(distance))
	}
	return name
}

func (l Level) AppendText(b []byte) ([]byte, error) { return append(b, l.String()...), nil }
func (l Level) MarshalText() ([]byte, error)        { return l.AppendText(nil) }
func (l Level) MarshalJSON() ([]byte, error)        { return strconv.AppendQuote(nil, l.String()), nil }

func (l *Level) UnmarshalJSON(data []byte) error {
	text, err := strconv.Unquote(string(data))
	if err != nil {
		return err
	}
	return l.UnmarshalText([]byte(text))
}

// UnmarshalText reads what String gives, in either case.
func (l *Level) UnmarshalText(data []byte) (err error) {
	name, distance := string(data), 0
	if sign := strings.IndexAny(name, "+-"); sign >= 0 {
		distance, err = strconv.Atoi(name[sign:])
		name = name[:sign]
	}
	for named := LevelDebug; err == nil; named += levelStep {
		if named > LevelError {
			err = errors.New("unknown name")
		} else if strings.EqualFold(name, named.String()) {
			*l = named + Level(distance)
			return nil
		}
	}
	return fmt.Errorf("slog: level string %q: %w", data, err)
}

// LevelVar is a Level that any goroutine may change. Its zero value is LevelInfo.
type LevelVar struct{ level atomic.Int64 }

func (v *LevelVar) Level() Level   { return Level(v.level.Load()) }
func (v *LevelVar) Set(l Level)    { v.level.Store(int64(l)) }
func (v *LevelVar) String() string { return "LevelVar(" + v.Level().String() + ")" }

func (v *LevelVar) AppendText(b []byte) ([]byte, error) { return v.Level().AppendText(b) }
func (v *LevelVar) MarshalText() ([]byte, error)        { return v.AppendText(nil) }

func (v *LevelVar) UnmarshalText(data []byte) error {
	var level Level
	err := level.UnmarshalText(data)
	if err == nil {
		v.Set(level)
	}
	return err
}
