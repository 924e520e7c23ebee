package regexp

// A node is a parsed expression. It is never changed once it is part of another.
type node struct {
	kind        kind
	parts       []*node
	members     runeSet // of a character; tidy
	number      int     // of a group, or the places of an assertion
	least, most int     // of a repetition
	lazy        bool    // of a repetition

	nullable bool // whether it can match without reading a rune
	height   int
	size     int // in instructions, roughly
	copies   int // how many times counted repetitions multiply its most repeated part
}

type kind uint8

const (
	character kind = iota
	assertion
	sequence // without parts, it matches the empty string
	choice
	group
	repetition
)

// unbounded, as the most of a repetition, sets no limit.
const unbounded = -1

// The places where an assertion holds. Search.java has the same numbers.
const (
	atTextStart = 1 << iota
	atTextEnd
	atLineStart
	atLineEnd
	atWordEdge
	offWordEdge
)

func newCharacter(members runeSet) *node {
	return &node{kind: character, members: members.tidied(), height: 1, size: 1, copies: 1}
}

func newAssertion(places int) *node {
	return &node{kind: assertion, number: places, nullable: true, height: 1, size: 1, copies: 1}
}

func newGroup(number int, body *node) *node {
	return &node{
		kind: group, parts: []*node{body}, number: number,
		nullable: body.nullable, height: body.height + 1, size: body.size + 2, copies: body.copies,
	}
}

// join makes a sequence or a choice.
func join(how kind, parts []*node) *node {
	if len(parts) == 1 {
		return parts[0]
	}
	joined := &node{kind: how, parts: parts, nullable: how == sequence, height: 1, copies: 1}
	for _, part := range parts {
		if how == sequence {
			joined.nullable = joined.nullable && part.nullable
		} else {
			joined.nullable = joined.nullable || part.nullable
		}
		// Go counts a run of characters, and a sequence within a sequence, as one level.
		if part.kind == character || part.kind == how {
			joined.height = max(joined.height, part.height)
		} else {
			joined.height = max(joined.height, part.height+1)
		}
		joined.size += part.size
		joined.copies = max(joined.copies, part.copies)
	}
	if how == choice {
		joined.size += len(parts) - 1
	}
	return joined
}

func newRepetition(body *node, least, most int, lazy bool) *node {
	repeated := &node{
		kind: repetition, parts: []*node{body}, least: least, most: most, lazy: lazy,
		nullable: least == 0 || body.nullable, height: body.height + 1,
	}
	if most == unbounded {
		repeated.size, repeated.copies = max(least, 1)*body.size+1, max(least, 1)*body.copies
	} else {
		repeated.size, repeated.copies = most*body.size+most-least, max(most*body.copies, 1)
	}
	return repeated
}

// repeats reports whether n is a repetition of just this form.
func (n *node) repeats(least, most int, lazy bool) bool {
	return n.kind == repetition && n.least == least && n.most == most && n.lazy == lazy
}
