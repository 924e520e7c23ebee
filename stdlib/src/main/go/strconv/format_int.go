package strconv

const digitChars = "0123456789abcdefghijklmnopqrstuvwxyz"

// FormatBool gives "true" or "false".
func FormatBool(b bool) string {
	if b {
		return "true"
	}
	return "false"
}

// Itoa gives i in decimal.
func Itoa(i int) string { return formatDecimal(int64(i)) }

// FormatInt gives i in a base from 2 to 36, with lower-case letters.
func FormatInt(i int64, base int) string {
	switch {
	case base == 10:
		return formatDecimal(i)
	case i < 0:
		return "-" + FormatUint(-uint64(i), base)
	}
	return FormatUint(uint64(i), base)
}

// FormatUint is FormatInt for an unsigned number.
func FormatUint(i uint64, base int) string {
	if base == 10 && int64(i) >= 0 {
		return formatDecimal(int64(i))
	}
	if base < 2 || base > 36 {
		panic("strconv: illegal AppendInt/FormatInt base")
	}
	text := make([]byte, 64)
	at := len(text)
	for radix := uint64(base); at == len(text) || i != 0; i /= radix {
		at--
		text[at] = digitChars[i%radix]
	}
	return string(text[at:])
}

// AppendBool appends FormatBool(b) to dst.
func AppendBool(dst []byte, b bool) []byte { return append(dst, FormatBool(b)...) }

// AppendInt appends FormatInt(i, base) to dst.
func AppendInt(dst []byte, i int64, base int) []byte { return append(dst, FormatInt(i, base)...) }

// AppendUint appends FormatUint(i, base) to dst.
func AppendUint(dst []byte, i uint64, base int) []byte { return append(dst, FormatUint(i, base)...) }
