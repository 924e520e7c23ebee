package unicode

// The data in lookup_data.go is in records of a fixed size, sorted by the rune that each starts
// with. A number takes three bytes, most significant first, in two's complement.
const numberBytes = 3

func numberAt(data string, at int) rune {
	return rune(int8(data[at]))<<16 | rune(data[at+1])<<8 | rune(data[at+2])
}

// recordFor gives the offset of the last record that starts at or below r, or else of the first.
func recordFor(r rune, data string, recordBytes int) int {
	found := 0
	for count := len(data) / recordBytes; count > 1; count -= count / 2 {
		if probe := found + count/2*recordBytes; numberAt(data, probe) <= r {
			found = probe
		}
	}
	return found
}
