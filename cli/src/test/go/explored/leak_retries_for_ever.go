// finds: leak
// A timer keeps the goroutine going, and its cancel function has been dropped.
package main

import (
	"context"
	"time"
)

func retry(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
		}
	}
}

func main() {
	ctx, cancel := context.WithCancel(context.Background())
	_ = cancel
	go retry(ctx)
}
