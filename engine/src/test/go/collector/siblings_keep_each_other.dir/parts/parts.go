// Package parts takes addresses, and knows nothing of package weak.
package parts

type Inner struct{ X, Y int }

func (i *Inner) Self() *Inner { return i }

type Plain struct {
	N           int
	Left, Right Inner
	Name        string
}

type Buffered struct {
	N       int
	In, Out [64]byte
	Inner   Inner
	Name    string
}

//go:noinline
func FieldAndStruct() (*int, any) { p := new(Plain); return &p.N, &p.Right }

//go:noinline
func TwoStructs() (*Inner, any) { p := new(Plain); return p.Left.Self(), p.Right.Self() }

//go:noinline
func FieldAndArray() (*int, any) { b := new(Buffered); return &b.N, b.Out[:] }

//go:noinline
func StructAndArray() (*Inner, any) { b := new(Buffered); return &b.Inner, &b.Out[9] }

//go:noinline
func TwoArrays() (*byte, any) { b := new(Buffered); return &b.In[3], b.Out[:] }

//go:noinline
func TwoElements() (*Plain, any) { all := make([]Plain, 3); return &all[0], &all[2].Left }

//go:noinline
func ElementAndArray() (*int, any) { all := make([]Buffered, 3); return &all[0].N, all[2].In[:] }
