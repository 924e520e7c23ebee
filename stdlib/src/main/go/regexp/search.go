//gmpgo:natives regexp.RegexpNatives

package regexp

import (
	"io"
	"unsafe"
)

func occursIn(code, sets []int32, text string) bool
func locateAll(code, sets []int32, longest bool, text string, groups, limit int) []int

// A search is fed one rune at a time.
type search = unsafe.Pointer

func startSearch(code, sets []int32, longest bool, groups int) search

// feed takes the next rune, or endOfText, and reports whether the result may still change.
func feed(s search, r rune, size int) bool
func outcome(s search) (found bool, bounds []int)

const endOfText = -1

// locate gives the bounds of the first groups of successive matches, all in a row. A negative limit is none.
func (re *Regexp) locate(text string, groups, limit int) []int {
	return locateAll(re.code, re.sets, re.longest, text, groups, limit)
}

// searchReader stops reading soon after the result is settled. It looks as far ahead as Go does,
// since a program may go on with what is left.
func (re *Regexp) searchReader(reader io.RuneReader, groups int) (found bool, bounds []int) {
	s := startSearch(re.code, re.sets, re.longest, groups)
	ahead, aheadSize := rune(0), 0
	advance := func() (r rune, size int) {
		if r, size = ahead, aheadSize; r != endOfText {
			var err error
			if ahead, aheadSize, err = reader.ReadRune(); err != nil {
				ahead, aheadSize = endOfText, 0
			}
		}
		return r, size
	}
	advance()
	for r, size := advance(); feed(s, r, size); r, size = advance() {
	}
	if groups > 0 && re.code[1] != opensAtTextStart {
		advance()
	}
	return outcome(s)
}
