package reflect

// SelectDir says what a SelectCase does.
type SelectDir int

const (
	SelectSend SelectDir = iota + 1
	SelectRecv
	SelectDefault
)

// SelectCase is one case of Select. A case whose Chan is the zero Value is never chosen.
type SelectCase struct {
	Dir  SelectDir
	Chan Value
	Send Value
}

// MakeChan is make for a channel type.
func MakeChan(typ Type, buffer int) Value {
	switch {
	case typ.Kind() != Chan:
		panic("reflect.MakeChan of non-chan type")
	case buffer < 0:
		panic("reflect.MakeChan: negative buffer size")
	case typ.ChanDir() != BothDir:
		panic("reflect.MakeChan: unidirectional channel type")
	}
	return Value{typ.unwrap(), makeChan(buffer), flags(Chan), 0}
}

// A channel does not know the type of its elements, so one of these two views fits each.

func (v Value) wordChannel() chan uint64 { return reinterpret[chan uint64](v.currentRef()) }
func (v Value) refChannel() chan ref     { return reinterpret[chan ref](v.currentRef()) }

func (v Value) requireDirection(dir ChanDir, method, complaint string) {
	v.require(1<<Chan, method)
	v.requireExported(method)
	if directionOf(v.typ)&dir == 0 {
		panic(complaint)
	}
}

const (
	cannotSend    = "reflect: send on recv-only channel"
	cannotReceive = "reflect: recv on send-only channel"
)

func (v Value) Close() {
	v.requireDirection(SendDir, "Close", "reflect: close of receive-only channel")
	close(v.wordChannel())
}

func (v Value) Send(x Value) {
	v.requireDirection(SendDir, "Send", cannotSend)
	x.requireExported("Send")
	elem := elemOf(v.typ)
	if word, r := x.assignedTo(elem, "reflect.Value.Send"); kindOf(elem).in(wordKinds) {
		v.wordChannel() <- word
	} else {
		v.refChannel() <- r
	}
}

func (v Value) Recv() (x Value, ok bool) {
	v.requireDirection(RecvDir, "Recv", cannotReceive)
	var word uint64
	var r ref
	elem := elemOf(v.typ)
	if kindOf(elem).in(wordKinds) {
		word, ok = <-v.wordChannel()
	} else {
		r, ok = <-v.refChannel()
	}
	return valueFrom(elem, word, r, 0), ok
}

// TrySend sends x only if that would not block.
func (v Value) TrySend(x Value) bool {
	v.requireDirection(SendDir, "TrySend", cannotSend)
	chosen, _, _ := Select([]SelectCase{{SelectSend, v, x}, {Dir: SelectDefault}})
	return chosen == 0
}

// TryRecv is Recv, but gives the zero Value rather than block.
func (v Value) TryRecv() (x Value, ok bool) {
	v.requireDirection(RecvDir, "TryRecv", cannotReceive)
	_, x, ok = Select([]SelectCase{{Dir: SelectRecv, Chan: v}, {Dir: SelectDefault}})
	return x, ok
}

// Select is a select statement with these cases. It gives what a chosen receive got.
func Select(cases []SelectCase) (chosen int, recv Value, recvOK bool) {
	count := len(cases)
	if count > 65536 {
		panic("reflect.Select: too many cases (max 65536)")
	}
	// The default, like a case without a channel, goes to the runtime as a receive from nil.
	channels, sends := make([]ref, count), make([]bool, count)
	words, refs := make([]uint64, count), make([]ref, count)
	defaultCase := -1
	for i, c := range cases {
		if c.check(); c.Dir == SelectDefault {
			if defaultCase >= 0 {
				panic("reflect.Select: multiple default cases")
			}
			defaultCase = i
		} else if c.Chan.IsValid() {
			channels[i], sends[i] = c.Chan.currentRef(), c.Dir == SelectSend
			if sends[i] {
				words[i], refs[i] = c.Send.assignedTo(elemOf(c.Chan.typ), "reflect.Select")
			}
		}
	}
	selectCases(channels, sends, words, refs, defaultCase >= 0)
	chosen, word, r, ok := selected()
	switch {
	case chosen < 0:
		return defaultCase, Value{}, false
	case !sends[chosen]:
		return chosen, valueFrom(elemOf(cases[chosen].Chan.typ), word, r, 0), ok
	}
	return chosen, Value{}, false
}

func (c SelectCase) check() {
	switch {
	case c.Dir < SelectSend || c.Dir > SelectDefault:
		panic("reflect.Select: invalid Dir")
	case c.Dir == SelectDefault && c.Chan.IsValid():
		panic("reflect.Select: default case has Chan value")
	case c.Dir == SelectDefault && c.Send.IsValid():
		panic("reflect.Select: default case has Send value")
	case c.Dir == SelectRecv && c.Send.IsValid():
		panic("reflect.Select: RecvDir case has Send value")
	case !c.Chan.IsValid():
	case c.Dir == SelectRecv:
		c.Chan.requireDirection(RecvDir, "Select", "reflect.Select: RecvDir case using send-only channel")
	case !c.Send.IsValid():
		panic("reflect.Select: SendDir case missing Send value")
	default:
		c.Chan.requireDirection(SendDir, "Select", "reflect.Select: SendDir case using recv-only channel")
		c.Send.requireExported("Select")
	}
}
