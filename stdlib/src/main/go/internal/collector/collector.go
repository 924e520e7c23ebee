// Package collector makes the collections on which finalizers, cleanups and weak pointers depend.
package collector

//gmpgo:natives heap.MemoryNatives

func collect(isAsked bool)
func startRunners()
func callsDue() int
func giveWay()

// patience is how often CatchUp yields to a finalizer or a cleanup that does not return.
const patience = 1000

// Collect is runtime.GC. It is put off if only the heap's size could show it.
func Collect() {
	collect(true)
	startRunners()
}

// CatchUp makes a collection that the program has not asked for, and that MemStats does not count.
// It then lets the calls be made, since their objects stay until they are.
func CatchUp() {
	collect(false)
	startRunners()
	for left, yields := callsDue(), 0; left > 0 && yields < patience; yields++ {
		giveWay()
		if now := callsDue(); now < left {
			left, yields = now, 0
		}
	}
}
