// Package log writes messages one to a line, after a prefix, the time and the place in the source.
package log

import (
	"fmt"
	"internal/plain"
	"io"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

const (
	Ldate = 1 << iota
	Ltime
	Lmicroseconds
	Llongfile
	Lshortfile
	LUTC
	Lmsgprefix // puts the prefix just before the message
	LstdFlags  = Ldate | Ltime
)

// A Logger writes each message with one call of Write, and may be used concurrently.
type Logger struct {
	writing  sync.Mutex // guards out, and is held while it is written
	out      io.Writer
	prefix   atomic.Value
	flags    atomic.Int64
	discards atomic.Bool // out is io.Discard, so a message need not be formatted
}

func New(out io.Writer, prefix string, flag int) *Logger {
	l := &Logger{}
	l.SetOutput(out)
	l.SetPrefix(prefix)
	l.SetFlags(flag)
	return l
}

func (l *Logger) Flags() int              { return int(l.flags.Load()) }
func (l *Logger) SetFlags(flag int)       { l.flags.Store(int64(flag)) }
func (l *Logger) SetPrefix(prefix string) { l.prefix.Store(prefix) }

func (l *Logger) Prefix() string {
	prefix, _ := l.prefix.Load().(string)
	return prefix
}

func (l *Logger) SetOutput(w io.Writer) {
	l.writing.Lock()
	defer l.writing.Unlock()
	l.out = w
	l.discards.Store(w == io.Discard)
}

func (l *Logger) Writer() io.Writer {
	l.writing.Lock()
	defer l.writing.Unlock()
	return l.out
}

// Output writes s. A calldepth of 1 names the place of the call to Output, and 2 that of its caller.
func (l *Logger) Output(calldepth int, s string) error {
	flags, prefix := l.Flags(), l.Prefix()
	var line []byte
	if flags&Lmsgprefix == 0 {
		line, prefix = append(line, prefix...), ""
	}
	line = appendTime(line, flags)
	if flags&(Lshortfile|Llongfile) != 0 {
		_, file, number, known := runtime.Caller(calldepth)
		if !known {
			file = "???"
		}
		if flags&Lshortfile != 0 {
			file = file[plain.LastIndex(file, '/')+1:]
		}
		line = append(line, file+":"+plain.Itoa(number)+": "...)
	}
	line = append(append(line, prefix...), s...)
	if len(line) == 0 || line[len(line)-1] != '\n' {
		line = append(line, '\n')
	}
	l.writing.Lock()
	defer l.writing.Unlock()
	_, err := l.out.Write(line)
	return err
}

func appendTime(line []byte, flags int) []byte {
	if flags&(Ldate|Ltime|Lmicroseconds) == 0 {
		return line
	}
	now := time.Now()
	if flags&LUTC != 0 {
		now = now.UTC()
	}
	if flags&Ldate != 0 {
		line = now.AppendFormat(line, "2006/01/02 ")
	}
	if flags&Lmicroseconds != 0 {
		return now.AppendFormat(line, "15:04:05.000000 ")
	}
	if flags&Ltime != 0 {
		return now.AppendFormat(line, "15:04:05 ")
	}
	return line
}

// The three ends of a message, each called directly by the function that the program calls.
func (l *Logger) print(format func() string) {
	if !l.discards.Load() {
		l.Output(3, format())
	}
}

func (l *Logger) fatal(s string) { l.Output(3, s); os.Exit(1) }
func (l *Logger) panic(s string) { l.Output(3, s); panic(s) }

func (l *Logger) Print(v ...any)   { l.print(func() string { return fmt.Sprint(v...) }) }
func (l *Logger) Println(v ...any) { l.print(func() string { return fmt.Sprintln(v...) }) }

func (l *Logger) Printf(format string, v ...any) {
	l.print(func() string { return fmt.Sprintf(format, v...) })
}

func (l *Logger) Fatal(v ...any)                 { l.fatal(fmt.Sprint(v...)) }
func (l *Logger) Fatalf(format string, v ...any) { l.fatal(fmt.Sprintf(format, v...)) }
func (l *Logger) Fatalln(v ...any)               { l.fatal(fmt.Sprintln(v...)) }
func (l *Logger) Panic(v ...any)                 { l.panic(fmt.Sprint(v...)) }
func (l *Logger) Panicf(format string, v ...any) { l.panic(fmt.Sprintf(format, v...)) }
func (l *Logger) Panicln(v ...any)               { l.panic(fmt.Sprintln(v...)) }

var std = New(os.Stderr, "", LstdFlags)

// Default is the Logger that the package's functions use.
func Default() *Logger { return std }

func Flags() int                           { return std.Flags() }
func Output(calldepth int, s string) error { return std.Output(calldepth+1, s) }
func Prefix() string                       { return std.Prefix() }
func SetFlags(flag int)                    { std.SetFlags(flag) }
func SetOutput(w io.Writer)                { std.SetOutput(w) }
func SetPrefix(prefix string)              { std.SetPrefix(prefix) }
func Writer() io.Writer                    { return std.Writer() }

func Print(v ...any)                 { std.print(func() string { return fmt.Sprint(v...) }) }
func Printf(format string, v ...any) { std.print(func() string { return fmt.Sprintf(format, v...) }) }
func Println(v ...any)               { std.print(func() string { return fmt.Sprintln(v...) }) }
func Fatal(v ...any)                 { std.fatal(fmt.Sprint(v...)) }
func Fatalf(format string, v ...any) { std.fatal(fmt.Sprintf(format, v...)) }
func Fatalln(v ...any)               { std.fatal(fmt.Sprintln(v...)) }
func Panic(v ...any)                 { std.panic(fmt.Sprint(v...)) }
func Panicf(format string, v ...any) { std.panic(fmt.Sprintf(format, v...)) }
func Panicln(v ...any)               { std.panic(fmt.Sprintln(v...)) }
