package http

import (
	"context"
	"slices"
	"sync"
)

// A pool is a Transport's idle connections, and its count of all that are open.
type pool struct {
	mutex   sync.Mutex
	idle    []*link        // the oldest first
	open    map[string]int // by address; those being dialled too
	changed chan struct{}  // if anybody waits for MaxConnsPerHost: closed when it is worth looking
}

// take returns an idle connection, or else nil, having counted one that the caller is to dial.
func (p *pool) take(ctx context.Context, address string, limit int) (*link, error) {
	for ctx.Err() == nil {
		l, wait := p.tryTake(address, limit)
		if wait == nil {
			return l, nil
		}
		select {
		case <-wait:
		case <-ctx.Done():
		}
	}
	return nil, context.Cause(ctx)
}

func (p *pool) tryTake(address string, limit int) (l *link, wait <-chan struct{}) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for i, l := range slices.Backward(p.idle) {
		if l.address == address {
			p.idle = slices.Delete(p.idle, i, i+1)
			return l, nil
		}
	}
	if limit > 0 && p.open[address] >= limit {
		if p.changed == nil {
			p.changed = make(chan struct{})
		}
		return nil, p.changed
	}
	if p.open == nil {
		p.open = map[string]int{}
	}
	p.open[address]++
	return nil, nil
}

func (p *pool) announce() {
	if p.changed != nil {
		close(p.changed)
		p.changed = nil
	}
}

// vacate counts out a connection that has closed, or was never made.
func (p *pool) vacate(address string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.open[address]--; p.open[address] == 0 {
		delete(p.open, address)
	}
	p.announce()
}

// put makes l idle, and returns the connection that the limits then leave no room for, if any.
func (p *pool) put(l *link, perHost, inAll int) (surplus *link) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	alike := 0
	for _, other := range p.idle {
		if other.address == l.address {
			alike++
		}
	}
	if alike >= perHost {
		return l
	}
	p.idle = append(p.idle, l)
	p.announce()
	if inAll > 0 && len(p.idle) > inAll {
		surplus = p.idle[0]
		p.idle = slices.Delete(p.idle, 0, 1)
	}
	return surplus
}

// withdraw reports whether l was still idle.
func (p *pool) withdraw(l *link) bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	before := len(p.idle)
	p.idle = slices.DeleteFunc(p.idle, func(other *link) bool { return other == l })
	return len(p.idle) < before
}

func (p *pool) closeIdle() {
	p.mutex.Lock()
	idle := p.idle
	p.idle = nil
	p.mutex.Unlock()
	for _, l := range idle {
		l.close()
	}
}
