// Package ucd has Unicode's general categories and scripts as text, so that package regexp can pick
// one by name without building all the tables of package unicode.
package ucd

// NextRange reads the first of a set's ranges. Each is "low-high," or "low-high/stride,", in hexadecimal.
func NextRange(ranges string) (low, high, stride uint32, rest string) {
	low, at := hexAt(ranges, 0)
	high, at = hexAt(ranges, at+1)
	if stride = 1; ranges[at] == '/' {
		stride, at = hexAt(ranges, at+1)
	}
	return low, high, stride, ranges[at+1:]
}

func hexAt(text string, at int) (value uint32, end int) {
	for ; text[at] >= '0'; at++ {
		value = value<<4 | uint32(text[at]&15+text[at]>>6*9)
	}
	return value, at
}
