// Package pool keeps one worker for as long as the process lives.
package pool

import "sync"

var (
	jobs  = make(chan func())
	start = sync.OnceFunc(func() {
		go func() {
			for job := range jobs {
				job()
			}
		}()
	})
)

// Do has the worker call job.
func Do(job func()) {
	start()
	jobs <- job
}
