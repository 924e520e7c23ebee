//gmpgo:natives text.UnicodeNatives

package unicode

// The data in lookup_data.go is in records of a fixed size, sorted by the rune that each starts
// with. A number takes three bytes, most significant first, in two's complement.
const numberBytes = 3

func numberAt(data string, at int) rune

// recordFor gives the offset of the last record that starts at or below r, or else of the first.
func recordFor(r rune, data string, recordBytes int) int
