// Package exec runs other programs. No shell comes between: arguments are passed as they are.
package exec

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
)

var ErrWaitDelay = errors.New("exec: WaitDelay expired before I/O complete")

// A Cmd is one run of a program.
type Cmd struct {
	Path         string
	Args         []string
	Env          []string // nil for this program's; of two values for a name, the last counts
	Dir          string
	Stdin        io.Reader
	Stdout       io.Writer
	Stderr       io.Writer
	ExtraFiles   []*os.File // the child's descriptors from 3 up
	SysProcAttr  *syscall.SysProcAttr
	Process      *os.Process
	ProcessState *os.ProcessState
	Err          error         // from LookPath
	Cancel       func() error  // called when the context ends
	WaitDelay    time.Duration // how long a cancelled child, or its pipes once it has ended, may last

	ctx       context.Context
	tried     bool // whether Start has been called: a failure closes the pipes too
	plumbing  plumbing
	ended     chan struct{} // closed once the child has been waited for
	cancelled chan error    // gets what the context made of the run, if there is one
}

func Command(name string, arg ...string) *Cmd {
	c := &Cmd{Path: name, Args: append([]string{name}, arg...)}
	if name != "" && !strings.Contains(name, "/") {
		var found string
		if found, c.Err = LookPath(name); found != "" {
			c.Path = found
		}
	}
	return c
}

// CommandContext is Command for a child that is killed when ctx ends.
func CommandContext(ctx context.Context, name string, arg ...string) *Cmd {
	if ctx == nil {
		panic("nil Context")
	}
	c := Command(name, arg...)
	c.ctx, c.Cancel = ctx, func() error { return c.Process.Kill() }
	return c
}

// String is for people to read, and quotes nothing.
func (c *Cmd) String() string {
	return strings.Join(append([]string{c.Path}, c.argv()[1:]...), " ")
}

func (c *Cmd) argv() []string {
	if len(c.Args) == 0 {
		return []string{c.Path}
	}
	return c.Args
}

// Environ is the environment that the child would get.
func (c *Cmd) Environ() []string {
	env := c.Env
	if env == nil {
		env = os.Environ()
		if dir, err := filepath.Abs(c.Dir); c.Dir != "" && err == nil {
			env = append(env, "PWD="+dir)
		}
	}
	kept, seen := []string{}, map[string]bool{}
	for _, entry := range slices.Backward(env) {
		if name, _, _ := strings.Cut(entry, "="); entry != "" && !seen[name] {
			kept, seen[name] = append(kept, entry), true
		}
	}
	slices.Reverse(kept)
	return kept
}

func (c *Cmd) Run() error {
	if err := c.Start(); err != nil {
		return err
	}
	return c.Wait()
}

func (c *Cmd) Start() error {
	if c.Process != nil || c.tried {
		return errors.New("exec: already started")
	}
	c.tried = true
	err := c.spawn()
	closeAll(c.plumbing.childEnds)
	if err != nil {
		closeAll(c.plumbing.ownEnds)
		return err
	}
	c.plumbing.startCopying()
	if c.ctx != nil {
		c.ended, c.cancelled = make(chan struct{}), make(chan error, 1)
		go func() { c.cancelled <- c.watchContext() }()
	}
	return nil
}

func (c *Cmd) spawn() error {
	switch {
	case c.Err != nil:
		return c.Err
	case c.Path == "":
		return errors.New("exec: no command")
	case c.ctx == nil && c.Cancel != nil:
		return errors.New("exec: command with a non-nil Cancel was not created with CommandContext")
	case c.ctx != nil && c.ctx.Err() != nil:
		return c.ctx.Err()
	case strings.Contains(strings.Join(c.Env, ""), "\x00"):
		return errors.New("exec: environment variable contains NUL")
	}
	files, err := c.plumbing.connect(c.Stdin, c.Stdout, c.Stderr)
	if err == nil {
		attr := &os.ProcAttr{Dir: c.Dir, Env: c.Environ(), Files: append(files, c.ExtraFiles...), Sys: c.SysProcAttr}
		c.Process, err = os.StartProcess(c.Path, c.argv(), attr)
	}
	return err
}

// watchContext returns what Wait is to report if the child nevertheless succeeds.
func (c *Cmd) watchContext() (verdict error) {
	select {
	case <-c.ended:
		return nil
	case <-c.ctx.Done():
	}
	if c.Cancel != nil {
		if err := c.Cancel(); err == nil {
			verdict = c.ctx.Err()
		} else if !errors.Is(err, os.ErrProcessDone) {
			verdict = &cancelError{err}
		}
	}
	select {
	case <-c.ended:
	case <-c.delay():
		c.Process.Kill()
	}
	return verdict
}

// delay never fires if there is no WaitDelay.
func (c *Cmd) delay() <-chan time.Time {
	if c.WaitDelay == 0 {
		return nil
	}
	return time.After(c.WaitDelay)
}

// Wait waits for the child and for the copying of its streams, and then closes the pipes.
func (c *Cmd) Wait() error {
	if c.Process == nil {
		return errors.New("exec: not started")
	}
	if c.ProcessState != nil {
		return errors.New("exec: Wait was already called")
	}
	state, err := c.Process.Wait()
	c.ProcessState = state
	if err == nil && !state.Success() {
		err = &ExitError{ProcessState: state}
	}
	if c.ended != nil {
		close(c.ended)
		err = firstOf(err, <-c.cancelled)
		c.ended = nil
	}
	return firstOf(err, c.plumbing.finish(c.delay()))
}

func firstOf(err, later error) error {
	if err != nil {
		return err
	}
	return later
}

// Output runs the command for its standard output. Unclaimed standard error goes in the ExitError.
func (c *Cmd) Output() ([]byte, error) {
	if c.Stdout != nil {
		return nil, errors.New("exec: Stdout already set")
	}
	var output bytes.Buffer
	var complaints excerpt
	if c.Stdout = &output; c.Stderr == nil {
		c.Stderr = &complaints
	}
	err := c.Run()
	if exit, ok := err.(*ExitError); ok {
		exit.Stderr = complaints.bytes()
	}
	return output.Bytes(), err
}

func (c *Cmd) CombinedOutput() ([]byte, error) {
	if c.Stdout != nil {
		return nil, errors.New("exec: Stdout already set")
	}
	if c.Stderr != nil {
		return nil, errors.New("exec: Stderr already set")
	}
	var output bytes.Buffer
	c.Stdout, c.Stderr = &output, &output
	err := c.Run()
	return output.Bytes(), err
}

// An ExitError is a child's failure.
type ExitError struct {
	*os.ProcessState
	Stderr []byte
}

func (e *ExitError) Error() string { return e.String() }

type cancelError struct{ cause error }

func (e *cancelError) Error() string { return "exec: canceling Cmd: " + e.cause.Error() }
func (e *cancelError) Unwrap() error { return e.cause }
