package flate

//gmpgo:natives encoding.DeflateNatives
//gmpgo:omit matchLen

func longestMatch(text []byte, links []uint32, bias, place, candidate, toBeat, enough, budget int) (length, distance int)

// findMatch picks the match that Go's does, so the output is the same to the byte.
func (d *compressor) findMatch(place, candidate, toBeat, left int) (length, distance int, found bool) {
	budget := d.chain
	if toBeat >= d.good {
		budget /= 4
	}
	text := d.window[:place+min(left, maxMatchLength)]
	length, distance = longestMatch(text, d.hashPrev[:], d.hashOffset, place, candidate, toBeat, d.nice, budget)
	return length, distance, length > toBeat
}
