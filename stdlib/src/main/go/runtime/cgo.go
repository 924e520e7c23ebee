package runtime

import "unsafe"

// SetCgoTraceback has nothing to do, since no C code runs.
func SetCgoTraceback(version int, traceback, context, symbolizer unsafe.Pointer) {
	if version != 0 {
		panic("unsupported version")
	}
}

// A Pinner keeps objects alive. No address that a program can see ever changes.
type Pinner struct {
	pinned []any
}

// Pin holds what a pointer points to until Unpin.
func (p *Pinner) Pin(pointer any) {
	const kindPointer, kindUnsafePointer = 22, 26
	if pointer == nil {
		panic(errorString("runtime.Pinner: argument is nil"))
	} else if kind := kindOf(pointer); kind != kindPointer && kind != kindUnsafePointer {
		panic(errorString("runtime.Pinner: argument is not a pointer: " + typeName(pointer)))
	}
	p.pinned = append(p.pinned, pointer)
}

func (p *Pinner) Unpin() { p.pinned = nil }
