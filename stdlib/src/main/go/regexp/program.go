package regexp

import "unicode/utf8"

// A program is an automaton by Thompson's construction, which Search.java runs. It is plain data,
// so two that come from one expression are deeply equal.
//
// Each state is three numbers of code: an operation, its operand, and the state that follows. State 0
// accepts, and holds the opening set and the first state. Each set is a bitmap of ASCII in four
// numbers, a count of the spans above ASCII, and the ends of those.
type program struct {
	code, sets []int32
}

// Operations. Search.java has the same numbers.
const (
	opAccept = iota
	opRune   // reads the operand
	opSet    // reads a member of the set at that offset
	opFork   // goes to the operand for preference, and to the next state too
	opSave   // notes the position in that slot
	opAssert // goes on only at that kind of place
)

// In place of an opening set, which has the runes that a match can start with.
const (
	opensAnywhere    = -1
	opensAtTextStart = -2
)

type builder struct {
	program
	offsets map[*node]int32 // of the sets so far, which the copies in a repetition share
}

func newProgram(tree *node) program {
	b := builder{offsets: map[*node]int32{}}
	b.code = make([]int32, 3, 3*(tree.size+2))
	first := b.build(tree, 0)
	b.code[2] = first
	switch {
	case isAnchored(tree):
		b.code[1] = opensAtTextStart
	case tree.nullable:
		b.code[1] = opensAnywhere
	default:
		b.code[1] = b.addSet(appendOpeners(nil, tree).tidied())
	}
	return b.program
}

// build adds the states of n, leading to next, and gives the first of them.
func (b *builder) build(n *node, next int32) int32 {
	switch n.kind {
	case character:
		if len(n.members) == 1 && n.members[0].low() == n.members[0].high() {
			return b.add(opRune, n.members[0].low(), next)
		}
		offset, known := b.offsets[n]
		if !known {
			offset = b.addSet(n.members)
			b.offsets[n] = offset
		}
		return b.add(opSet, offset, next)
	case assertion:
		return b.add(opAssert, int32(n.number), next)
	case sequence:
		for i := len(n.parts) - 1; i >= 0; i-- {
			next = b.build(n.parts[i], next)
		}
		return next
	case choice:
		last := len(n.parts) - 1
		first := b.build(n.parts[last], next)
		for i := last - 1; i >= 0; i-- {
			first = b.add(opFork, b.build(n.parts[i], next), first)
		}
		return first
	case group:
		slot := int32(2 * n.number)
		return b.add(opSave, slot, b.build(n.parts[0], b.add(opSave, slot+1, next)))
	}
	return b.repeat(n.parts[0], n.least, n.most, n.lazy, next)
}

// repeat writes x{2,} as xx+, and x{1,3} as x(xx?)?.
func (b *builder) repeat(body *node, least, most int, lazy bool, next int32) (first int32) {
	first = next
	switch {
	case most != unbounded:
		for range most - least {
			first = b.fork(b.build(body, first), next, lazy)
		}
	case body.repeats(min(least, 1), unbounded, lazy): // x** is x*, and x++ is x+
		first, least = b.build(body, next), least-1
	default:
		again := b.add(opFork, 0, 0)
		first = b.build(body, again)
		if b.aim(again, first, next, lazy); least > 0 {
			least--
		} else if body.nullable {
			// A state is entered once at each position, so an empty first round needs its own way out.
			first = b.fork(first, next, lazy)
		} else {
			first = again
		}
	}
	for range least {
		first = b.build(body, first)
	}
	return first
}

func (b *builder) fork(more, done int32, lazy bool) int32 {
	state := b.add(opFork, 0, 0)
	b.aim(state, more, done, lazy)
	return state
}

func (b *builder) aim(fork, more, done int32, lazy bool) {
	if lazy {
		more, done = done, more
	}
	b.code[3*fork+1], b.code[3*fork+2] = more, done
}

func (b *builder) add(operation, operand, next int32) (state int32) {
	b.code = append(b.code, operation, operand, next)
	return int32(len(b.code)/3 - 1)
}

func (b *builder) addSet(members runeSet) (offset int32) {
	at := len(b.sets)
	b.sets = append(b.sets, 0, 0, 0, 0, 0)
	for _, s := range members {
		for word := s.low() / 32; word <= min(s.high()/32, 3); word++ {
			low, high := max(s.low()-32*word, 0), min(s.high()-32*word, 31)
			b.sets[at+int(word)] |= int32(uint64(2)<<high - uint64(1)<<low)
		}
		if s.high() >= utf8.RuneSelf {
			b.sets = append(b.sets, s.low(), s.high())
			b.sets[at+4]++
		}
	}
	return int32(at)
}

// isAnchored reports whether n plainly matches only at the start of the text.
func isAnchored(n *node) bool {
	switch n.kind {
	case assertion:
		return n.number == atTextStart
	case sequence, group:
		return len(n.parts) > 0 && isAnchored(n.parts[0])
	case choice:
		for _, branch := range n.parts {
			if !isAnchored(branch) {
				return false
			}
		}
		return true
	}
	return false
}

// appendOpeners adds each rune that n may read first.
func appendOpeners(openers runeSet, n *node) runeSet {
	for _, part := range n.parts {
		if openers = appendOpeners(openers, part); n.kind == sequence && !part.nullable {
			break
		}
	}
	return append(openers, n.members...)
}
