package testing

import (
	"context"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"
)

type cleanup struct {
	f       func()
	creator []uintptr
}

// Cleanup has f called once the test and its subtests have ended. The last added runs first.
func (c *common) Cleanup(f func()) {
	creator := callers()
	c.lock.Lock()
	defer c.lock.Unlock()
	c.cleanups = append(c.cleanups, cleanup{f, creator})
}

// runCleanups runs the rest even if one panics or exits.
func (c *common) runCleanups() {
	c.lock.Lock()
	cancel, last := c.cancel, len(c.cleanups)-1
	var next cleanup
	if c.inCleanup = true; last >= 0 {
		next, c.cleanups = c.cleanups[last], c.cleanups[:last]
		c.creator = next.creator
	}
	c.lock.Unlock()
	if cancel != nil {
		cancel()
	}
	if last >= 0 {
		defer c.runCleanups()
		next.f()
	}
}

// Context gives a context that is cancelled just before the cleanups run.
func (c *common) Context() context.Context {
	c.lock.Lock()
	defer c.lock.Unlock()
	if c.ctx == nil {
		if c.ctx, c.cancel = context.WithCancel(context.Background()); c.inCleanup {
			c.cancel()
		}
	}
	return c.ctx
}

// TempDir gives a new empty folder, which is removed at the end of the test.
func (c *common) TempDir() string {
	c.tempLock.Lock()
	defer c.tempLock.Unlock()
	if c.tempRoot == "" {
		name := strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '-' {
				return r
			}
			return -1
		}, c.name[:min(len(c.name), 64)])
		root, err := os.MkdirTemp("", name)
		c.require("TempDir", err)
		c.tempRoot = root
		c.Cleanup(func() {
			if err := os.RemoveAll(root); err != nil {
				c.Errorf("TempDir RemoveAll cleanup: %v", err)
			}
			c.tempRoot = ""
		})
	}
	c.tempDirsGiven++
	number := strconv.Itoa(c.tempDirsGiven)
	folder := filepath.Join(c.tempRoot, "000"[min(len(number), 3):]+number)
	c.require("TempDir", os.Mkdir(folder, 0o777))
	return folder
}

// ArtifactDir gives one TempDir for the whole test.
func (c *common) ArtifactDir() string {
	if c.artifactDir == "" {
		c.artifactDir = c.TempDir()
	}
	return c.artifactDir
}

func (c *common) require(operation string, err error) {
	if err != nil {
		c.Fatalf("%s: %v", operation, err)
	}
}

func (c *common) requireSerial() {
	for test := c; test != nil; test = test.parent {
		if test.isParallel {
			panic(parallelConflict)
		}
	}
	c.mustBeSerial = true
}

// Setenv sets a variable of the environment until the end of the test.
func (c *common) Setenv(key, value string) {
	c.requireSerial()
	old, existed := os.LookupEnv(key)
	c.require("cannot set environment variable", os.Setenv(key, value))
	c.Cleanup(func() {
		if existed {
			os.Setenv(key, old)
		} else {
			os.Unsetenv(key)
		}
	})
}

// Chdir changes the working directory until the end of the test.
func (c *common) Chdir(dir string) {
	c.requireSerial()
	old, err := os.Getwd()
	if err == nil {
		dir, _ = filepath.Abs(dir)
		err = os.Chdir(dir)
	}
	if err != nil {
		c.Fatal(err)
	}
	c.Setenv("PWD", dir)
	c.Cleanup(func() { c.require("Chdir", os.Chdir(old)) })
}
