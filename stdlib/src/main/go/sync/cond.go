package sync

//gmpgo:natives sync.CondNatives

// A Cond lets goroutines wait for a condition that L guards.
type Cond struct {
	L Locker

	home   *Cond // where it was first used, which tells a copy from the original
	issued int64 // tickets given to waiters
	called int64 // tickets whose turn has come
}

func takeTicket(c *Cond) int64
func awaitTurn(c *Cond, ticket int64)
func callNext(c *Cond)
func callAll(c *Cond)

// NewCond returns a Cond with the lock l.
func NewCond(l Locker) *Cond { return &Cond{L: l} }

// Wait unlocks c.L, waits for a Signal or a Broadcast, and locks c.L again.
func (c *Cond) Wait() {
	ticket := takeTicket(c)
	c.L.Unlock()
	awaitTurn(c, ticket)
	c.L.Lock()
}

// Signal wakes the goroutine that has waited longest, if any waits.
func (c *Cond) Signal() { callNext(c) }

// Broadcast wakes every goroutine that waits.
func (c *Cond) Broadcast() { callAll(c) }
