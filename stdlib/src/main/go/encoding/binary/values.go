package binary

import (
	"errors"
	"io"
	"math"
	"reflect"
)

// Data here is a value of fixed size, a slice of them, or a pointer to either. Blank fields are
// written as zeros and skipped when read.

var errTooSmall = errors.New("buffer too small")

// Size gives the number of bytes for v, or -1 if it is not data.
func Size(v any) int {
	value := reflect.Indirect(reflect.ValueOf(v))
	switch value.Kind() {
	case reflect.Invalid:
		return -1
	case reflect.Slice:
		return sizeOfElements(value.Type(), value.Len())
	}
	return sizeOf(value.Type())
}

func sizeOfElements(t reflect.Type, count int) int {
	if each := sizeOf(t.Elem()); each >= 0 {
		return each * count
	}
	return -1
}

func sizeOf(t reflect.Type) (size int) {
	switch kind := t.Kind(); {
	case kind == reflect.Array:
		return sizeOfElements(t, t.Len())
	case kind == reflect.Struct:
		for i := range t.NumField() {
			part := sizeOf(t.Field(i).Type)
			if size += part; part < 0 {
				return -1
			}
		}
		return size
	case kind > reflect.Complex128 || kind == reflect.Int || kind == reflect.Uint || kind == reflect.Uintptr:
		return -1
	}
	return int(t.Size())
}

// Append appends the bytes for data to buf.
func Append(buf []byte, order ByteOrder, data any) ([]byte, error) {
	return encode(buf, order, data, "Append")
}

// Encode writes the bytes for data at the start of buf, and gives their number.
func Encode(buf []byte, order ByteOrder, data any) (int, error) {
	encoded, err := encode(nil, order, data, "Encode")
	if len(encoded) > len(buf) {
		return 0, errTooSmall
	}
	return copy(buf, encoded), err
}

// Write writes the bytes for data to w.
func Write(w io.Writer, order ByteOrder, data any) error {
	encoded, err := encode(nil, order, data, "Write")
	if err == nil {
		_, err = w.Write(encoded)
	}
	return err
}

// Decode fills data, a pointer or a slice, from the start of buf, and gives the bytes used.
func Decode(buf []byte, order ByteOrder, data any) (int, error) {
	size, err := sizeOfTarget(data, "Decode")
	if err != nil {
		return 0, err
	}
	if size > len(buf) {
		return 0, errTooSmall
	}
	(&transfer{order: order, bytes: buf, decoding: true}).value(reflect.Indirect(reflect.ValueOf(data)))
	return size, nil
}

// Read is Decode from r.
func Read(r io.Reader, order ByteOrder, data any) error {
	size, err := sizeOfTarget(data, "Read")
	if err != nil {
		return err
	}
	buf := make([]byte, size)
	if _, err = io.ReadFull(r, buf); err == nil {
		_, err = Decode(buf, order, data)
	}
	return err
}

func sizeOfTarget(data any, caller string) (int, error) {
	t, size := reflect.TypeOf(data), Size(data)
	if size < 0 || t.Kind() != reflect.Pointer && t.Kind() != reflect.Slice {
		return 0, errors.New("binary." + caller + ": invalid type " + t.String())
	}
	return size, nil
}

func encode(buf []byte, order ByteOrder, data any, caller string) ([]byte, error) {
	size := Size(data)
	if size < 0 {
		return nil, errors.New("binary." + caller + ": some values are not fixed-sized in type " + reflect.TypeOf(data).String())
	}
	buf = append(buf, make([]byte, size)...)
	(&transfer{order: order, bytes: buf[len(buf)-size:]}).value(reflect.Indirect(reflect.ValueOf(data)))
	return buf, nil
}

// transfer walks a value beside its bytes, copying one way or the other.
type transfer struct {
	order    ByteOrder
	bytes    []byte
	decoding bool
}

func (t *transfer) take(size int) (taken []byte) {
	taken, t.bytes = t.bytes[:size], t.bytes[size:]
	return taken
}

func (t *transfer) value(v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.Slice && v.Type().Elem().Kind() == reflect.Uint8 && t.decoding:
		copy(v.Bytes(), t.take(v.Len()))
	case kind == reflect.Slice && v.Type().Elem().Kind() == reflect.Uint8:
		copy(t.take(v.Len()), v.Bytes())
	case kind == reflect.Slice || kind == reflect.Array:
		for i := range v.Len() {
			t.value(v.Index(i))
		}
	case kind == reflect.Struct:
		for i := range v.NumField() {
			if member := v.Field(i); !member.CanInterface() && v.Type().Field(i).Name == "_" {
				t.take(sizeOf(member.Type()))
			} else {
				t.value(member)
			}
		}
	case t.decoding:
		t.load(v, int(v.Type().Size()))
	default:
		t.store(v, int(v.Type().Size()))
	}
}

func (t *transfer) load(v reflect.Value, size int) {
	switch {
	case v.CanInt():
		v.SetInt(int64(t.word(size)))
	case v.CanUint():
		v.SetUint(t.word(size))
	case v.CanFloat():
		v.SetFloat(t.float(size))
	case v.CanComplex():
		v.SetComplex(complex(t.float(size/2), t.float(size/2)))
	default:
		v.SetBool(t.word(size) != 0)
	}
}

func (t *transfer) store(v reflect.Value, size int) {
	switch {
	case v.CanInt():
		t.putWord(size, uint64(v.Int()))
	case v.CanUint():
		t.putWord(size, v.Uint())
	case v.CanFloat():
		t.putFloat(size, v.Float())
	case v.CanComplex():
		t.putFloat(size/2, real(v.Complex()))
		t.putFloat(size/2, imag(v.Complex()))
	case v.Bool():
		t.putWord(size, 1)
	default:
		t.putWord(size, 0)
	}
}

func (t *transfer) word(size int) uint64 {
	b := t.take(size)
	switch size {
	case 2:
		return uint64(t.order.Uint16(b))
	case 4:
		return uint64(t.order.Uint32(b))
	case 8:
		return t.order.Uint64(b)
	}
	return uint64(b[0])
}

func (t *transfer) putWord(size int, word uint64) {
	switch b := t.take(size); size {
	case 2:
		t.order.PutUint16(b, uint16(word))
	case 4:
		t.order.PutUint32(b, uint32(word))
	case 8:
		t.order.PutUint64(b, word)
	default:
		b[0] = byte(word)
	}
}

func (t *transfer) float(size int) float64 {
	if size == 4 {
		return float64(math.Float32frombits(uint32(t.word(size))))
	}
	return math.Float64frombits(t.word(size))
}

func (t *transfer) putFloat(size int, f float64) {
	if size == 4 {
		t.putWord(size, uint64(math.Float32bits(float32(f))))
	} else {
		t.putWord(size, math.Float64bits(f))
	}
}
