package http

import (
	"cmp"
	"context"
	"io"
	"maps"
	"sync"
	"time"
)

// TimeoutHandler replies 503 with msg if h takes longer than dt. It holds h's reply until h returns.
func TimeoutHandler(h Handler, dt time.Duration, msg string) Handler {
	msg = cmp.Or(msg, "<html><head><title>Timeout</title></head><body><h1>Timeout</h1></body></html>")
	return HandlerFunc(func(w ResponseWriter, r *Request) {
		ctx, cancel := context.WithTimeout(r.Context(), dt)
		defer cancel()
		held := &heldReply{header: Header{}}
		returned := make(chan any, 1)
		go func() {
			defer func() {
				// A handler that returns because its time is up must not win the select below.
				if cause := recover(); cause != nil || ctx.Err() == nil {
					returned <- cause
				}
			}()
			h.ServeHTTP(held, r.WithContext(ctx))
		}()
		select {
		case cause := <-returned:
			if cause != nil {
				panic(cause)
			}
			maps.Copy(w.Header(), held.header)
			w.WriteHeader(cmp.Or(held.status, StatusOK))
			w.Write(held.body)
		case <-ctx.Done():
			w.WriteHeader(StatusServiceUnavailable)
			if ctx.Err() != context.DeadlineExceeded {
				held.abandon(ctx.Err())
				return
			}
			held.abandon(ErrHandlerTimeout)
			io.WriteString(w, msg)
		}
	})
}

type heldReply struct {
	header Header

	mutex     sync.Mutex
	status    int
	body      []byte
	abandoned error
}

func (h *heldReply) Header() Header { return h.header }

func (h *heldReply) WriteHeader(code int) {
	checkStatus(code)
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.status = cmp.Or(h.status, code)
}

func (h *heldReply) Write(p []byte) (int, error) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.abandoned != nil {
		return 0, h.abandoned
	}
	h.status, h.body = cmp.Or(h.status, StatusOK), append(h.body, p...)
	return len(p), nil
}

func (h *heldReply) abandon(cause error) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.abandoned = cause
}
