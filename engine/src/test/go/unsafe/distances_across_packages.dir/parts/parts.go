// Package parts takes addresses, and knows nothing of package unsafe.
package parts

type Point struct{ X, Y int32 }

func (p *Point) Self() *Point { return p }

type Digest [6]byte

func (d *Digest) First() *byte { return &d[0] }

type Record struct {
	Flag     bool
	Small    int16
	Name     string
	From, To Point
	Sum      Digest
	Tail     [3]uint16
}

func Words() (*bool, *int16, *string) {
	r := new(Record)
	return &r.Flag, &r.Small, &r.Name
}

func Structs() (*Point, *Point) {
	r := new(Record)
	return &r.From, r.To.Self()
}

func Arrays() (*byte, []uint16) {
	r := new(Record)
	return r.Sum.First(), r.Tail[1:]
}

func Elements() (*Record, *Record, *int32) {
	all := make([]Record, 4)
	return &all[1], &all[3], &all[2].To.Y
}

type Selfish interface{ Self() *Point }

type Embedding struct {
	Pad [5]int64
	Tag int8
	Point
}

func Embedded() (Selfish, *int8) {
	e := new(Embedding)
	return e, &e.Tag
}
