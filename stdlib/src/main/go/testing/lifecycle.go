package testing

import (
	"errors"
	"internal/testmain"
	"runtime"
	"time"
)

// T is the state of a test.
type T struct{ common }

// Run runs f as a subtest, in a goroutine of its own, until it ends or calls Parallel. It reports whether f has not failed.
func (t *T) Run(name string, f func(t *T)) bool {
	if t.inCleanup {
		panic("testing: t.Run called during t.Cleanup")
	} else if t.inBubble {
		panic("testing: t.Run called inside synctest bubble")
	}
	sub := new(T)
	return t.runSubtest(&sub.common, name, func() { f(sub) })
}

// runInBubble gives f a T of its own, for its cleanups and context, which logs as t does.
func (t *T) runInBubble(f func(*T)) (passed bool) {
	inner := new(T)
	inner.init(t.run, &t.common, t.name)
	inner.inBubble = true
	inner.start(func() { f(inner) }, inner.report)
	return !inner.Failed()
}

func (c *common) runSubtest(sub *common, name string, body func()) bool {
	name = c.subtestName(name)
	if !c.run.admits(name) || c.run.hasGivenUp() {
		return true
	}
	sub.init(c.run, c, name)
	c.run.announce("RUN", name)
	sub.start(body, sub.report)
	c.run.returnTo(c.name)
	return !sub.Failed()
}

// start returns when the parent may go on.
func (c *common) start(body, report func()) {
	go c.execute(body, report)
	<-c.resumeParent
	if c.parent != nil && !c.isParallel && c.parent.read(&c.parent.exited) {
		runtime.Goexit() // The body has called its parent's FailNow or SkipNow.
	}
}

func (c *common) execute(body, report func()) {
	defer func() {
		if cause := recover(); cause != nil {
			c.crash(cause)
		}
		if !c.read(&c.exited) {
			c.excuseExit()
		}
		c.finish(report)
	}()
	testmain.SetCurrent(c)
	c.started = time.Now()
	c.ignoreEarlierRaces()
	c.run.track(c, true)
	body()
	c.raise(&c.exited)
}

const strayExit = "test executed panic(nil) or runtime.Goexit"

// excuseExit deals with a body that has called Goexit other than through its own FailNow or SkipNow.
func (c *common) excuseExit() {
	for outer := c.parent; outer != nil && !c.isParallel; outer = outer.parent {
		if outer.read(&outer.exited) {
			c.complain(strayExitPlace, strayExit+": subtest may have called FailNow on a parent test")
			return
		}
	}
	c.crash(errors.New(strayExit))
}

// finish waits for the parallel subtests, cleans up, and reports.
func (c *common) finish(report func()) {
	// Deferred, because a cleanup may call FailNow or panic.
	defer func() {
		if cause := recover(); cause != nil {
			c.crash(cause)
		}
		c.failIfRaced()
		c.stopClock()
		c.run.track(c, false)
		report()
		c.raise(&c.done)
		if c.isParallel {
			c.run.releaseSlot()
			c.parent.parallels.Done()
		} else {
			close(c.resumeParent)
		}
	}()
	if c.read(&c.hasParallels) {
		c.stopClock()
		c.run.releaseSlot()
		close(c.bodyEnded)
		c.parallels.Wait()
		c.run.acquireSlot()
		c.started = time.Now()
	}
	c.runCleanups()
}

func (c *common) stopClock() { c.elapsed += time.Since(c.started) }

// crash reports the test and those around it, and lets the panic end the program.
func (c *common) crash(cause any) {
	c.Fail()
	for test := c; test != nil; test = test.parent {
		test.runCleanups()
		test.stopClock()
		test.report()
	}
	panic(cause)
}

const parallelConflict = "testing: test using t.Setenv, t.Chdir, or cryptotest.SetGlobalRandom can not use t.Parallel"

// Parallel pauses t until its parent's body has ended, and then runs it beside the other tests that have called it.
func (t *T) Parallel() {
	switch {
	case t.isParallel:
		panic("testing: t.Parallel called multiple times")
	case t.inBubble:
		panic("testing: t.Parallel called inside synctest bubble")
	case t.mustBeSerial:
		panic(parallelConflict)
	}
	t.failIfRaced()
	t.isParallel = true
	t.stopClock()
	t.parent.raise(&t.parent.hasParallels)
	t.parent.parallels.Add(1)
	t.run.announce("PAUSE", t.name)
	t.run.track(&t.common, false)
	close(t.resumeParent)

	<-t.parent.bodyEnded
	t.run.acquireSlot()
	// The run's lock would put t after each test that has ended, and hide their races.
	beginAside()
	t.run.announce("CONT", t.name)
	t.started, t.racesSeen = time.Now(), races()
	t.run.track(&t.common, true)
	endAside()
}

// Deadline gives when -timeout will end the run, unless it is 0.
func (t *T) Deadline() (deadline time.Time, ok bool) {
	if t.inBubble {
		panic("testing: t.Deadline called inside synctest bubble")
	}
	return t.run.deadline, !t.run.deadline.IsZero()
}
