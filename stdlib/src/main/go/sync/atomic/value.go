package atomic

//gmpgo:natives sync.AtomicNatives

// A Value holds any one type of value, atomically. It is nil until the first Store.
type Value struct{ v any }

func loadValue(v *Value) any

// replaceValue stores new if v still holds the very value that loadValue gave as seen.
func replaceValue(v *Value, seen, new any) bool

// typesDiffer reports whether a and b both have a type, and not the same one.
func typesDiffer(a, b any) bool

// Load returns the value last stored.
func (v *Value) Load() (val any) { return loadValue(v) }

// Store sets the value. It panics on nil, or on another type than was stored before.
func (v *Value) Store(val any) { v.exchange("store", val) }

// Swap is Store, and returns the value before.
func (v *Value) Swap(new any) (old any) { return v.exchange("swap", new) }

func (v *Value) exchange(operation string, new any) (old any) {
	for {
		old = loadValue(v)
		checkStorable(operation, old, new)
		if replaceValue(v, old, new) {
			return old
		}
	}
}

// CompareAndSwap stores new if the value equals old.
func (v *Value) CompareAndSwap(old, new any) (swapped bool) {
	if typesDiffer(old, new) {
		panic("sync/atomic: compare and swap of inconsistently typed values")
	}
	for {
		current := loadValue(v)
		checkStorable("compare and swap", current, new)
		if current != old {
			return false
		}
		if replaceValue(v, current, new) {
			return true
		}
	}
}

func checkStorable(operation string, current, new any) {
	if new == nil {
		panic("sync/atomic: " + operation + " of nil value into Value")
	}
	if typesDiffer(current, new) {
		panic("sync/atomic: " + operation + " of inconsistently typed value into Value")
	}
}
