package sync

//gmpgo:natives sync.WaitGroupNatives

// A WaitGroup counts unfinished tasks, so that goroutines can wait for the count to reach zero.
type WaitGroup struct {
	state  int64
	bubble int64 // of package synctest, if it belongs to one
}

func addTasks(wg *WaitGroup, delta int)
func awaitTasks(wg *WaitGroup)
func endWait(wg *WaitGroup)

// Add changes the count by delta. It panics if the count becomes negative.
func (wg *WaitGroup) Add(delta int) { addTasks(wg, delta) }

// Done lowers the count by one.
func (wg *WaitGroup) Done() { addTasks(wg, -1) }

// Wait returns once the count is zero.
func (wg *WaitGroup) Wait() {
	awaitTasks(wg)
	endWait(wg)
}

// Go runs f in a new goroutine, as a task of the group.
func (wg *WaitGroup) Go(f func()) {
	wg.Add(1)
	go func() {
		defer func() {
			// A task that panics stays unfinished, or main could exit before the panic is printed.
			if cause := recover(); cause != nil {
				panic(cause)
			}
			wg.Done()
		}()
		f()
	}()
}
