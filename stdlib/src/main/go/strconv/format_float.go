package strconv

const maxFloat64 = 0x1p1023 * (2 - 0x1p-52)

// FormatFloat gives f, taken as a float of bitSize bits, in format b, e, E, f, g, G, x or X.
// A negative precision asks for the fewest digits that read back as f.
func FormatFloat(f float64, fmt byte, prec, bitSize int) string {
	return string(AppendFloat(make([]byte, 0, 24), f, fmt, prec, bitSize))
}

// FormatComplex gives c as (a+bi), with each part as FormatFloat gives it.
func FormatComplex(c complex128, fmt byte, prec, bitSize int) string {
	if bitSize != 64 && bitSize != 128 {
		panic("invalid bitSize")
	}
	imaginary := FormatFloat(imag(c), fmt, prec, bitSize/2)
	if imaginary[0] != '-' && imaginary[0] != '+' {
		imaginary = "+" + imaginary
	}
	return "(" + FormatFloat(real(c), fmt, prec, bitSize/2) + imaginary + "i)"
}

// AppendFloat appends FormatFloat(f, fmt, prec, bitSize) to dst.
func AppendFloat(dst []byte, f float64, fmt byte, prec, bitSize int) []byte {
	if bitSize == 32 {
		f = float64(float32(f))
	} else if bitSize != 64 {
		panic("strconv: illegal AppendFloat/FormatFloat bitSize")
	}
	switch {
	case f != f:
		return append(dst, "NaN"...)
	case f > maxFloat64:
		return append(dst, "+Inf"...)
	case f < -maxFloat64:
		return append(dst, "-Inf"...)
	}
	start := len(dst)
	if f < 0 || f == 0 && 1/f < 0 {
		dst, f = append(dst, '-'), -f
	}
	switch fmt {
	case 'e', 'E', 'f', 'g', 'G':
		return appendDecimal(dst, f, fmt, prec, bitSize)
	case 'b':
		mantissa, exponent := decompose(f, bitSize)
		return appendExponent(AppendUint(dst, mantissa, 10), 'p', exponent, false)
	case 'x', 'X':
		return appendHexadecimal(dst, f, fmt, prec, bitSize)
	}
	return append(dst[:start], '%', fmt)
}

func appendDecimal(dst []byte, f float64, format byte, prec, bitSize int) []byte {
	general := format == 'g' || format == 'G'
	if general && prec == 0 {
		prec = 1
	}
	digits, point := "", 1
	switch {
	case f == 0:
	case prec < 0:
		digits, point = shortestDigits(f, bitSize)
	case format == 'f':
		digits, point = fixedDigits(f, prec)
	case general:
		digits, point = significantDigits(f, prec)
	default:
		digits, point = significantDigits(f, prec+1)
	}
	if general {
		widest := prec // digits that may stand before the point
		if prec < 0 {
			widest = 6
		}
		if point < -3 || point > widest {
			format -= 'g' - 'e'
		} else {
			format = 'f'
		}
		prec = -1
	}
	if format == 'f' {
		return appendPositional(dst, digits, point, prec)
	}
	return appendExponent(appendPositional(dst, digits, 1, prec), format, point-1, true)
}

// appendPositional writes 0.digits × 10^point with so many places, or as many as it has if places is negative.
func appendPositional(dst []byte, digits string, point, places int) []byte {
	if places < 0 {
		places = max(len(digits)-point, 0)
	}
	if point <= 0 {
		dst = append(dst, '0')
	} else {
		whole := min(point, len(digits))
		dst = appendZeros(append(dst, digits[:whole]...), point-whole)
		digits = digits[whole:]
	}
	if places == 0 {
		return dst
	}
	leading := min(max(-point, 0), places)
	dst = appendZeros(append(dst, '.'), leading)
	return appendZeros(append(dst, digits...), places-leading-len(digits))
}

func appendZeros(dst []byte, count int) []byte {
	for ; count > 0; count-- {
		dst = append(dst, '0')
	}
	return dst
}

func appendExponent(dst []byte, letter byte, exponent int, twoDigits bool) []byte {
	if exponent < 0 {
		dst, exponent = append(dst, letter, '-'), -exponent
	} else {
		dst = append(dst, letter, '+')
	}
	if twoDigits && exponent < 10 {
		dst = append(dst, '0')
	}
	return append(dst, Itoa(exponent)...)
}

// decompose splits a finite f that has no sign into mantissa × 2^exponent, as IEEE 754 stores it.
func decompose(f float64, bitSize int) (mantissa uint64, exponent int) {
	fractionBits, lowest := uint(52), -1074
	if bitSize == 32 {
		fractionBits, lowest = 23, -149
	}
	bits := floatBits(f, bitSize)
	above := max(bits>>fractionBits, 1) - 1
	return bits - above<<fractionBits, lowest + int(above)
}

func appendHexadecimal(dst []byte, f float64, format byte, prec, bitSize int) []byte {
	const places = 13 // hexadecimal digits in a float64's fraction
	mantissa, exponent := decompose(f, bitSize)
	if mantissa == 0 {
		exponent = -4 * places
	}
	for mantissa != 0 && mantissa < 1<<(4*places) {
		mantissa, exponent = mantissa<<1, exponent-1
	}
	if prec >= 0 && prec < places {
		unit := uint64(1) << uint(4*(places-prec))
		odd := mantissa / unit & 1
		mantissa = (mantissa + unit/2 - 1 + odd) &^ (unit - 1)
		if mantissa == 2<<(4*places) {
			mantissa, exponent = mantissa>>1, exponent+1
		}
	}
	digits := []byte(FormatUint(mantissa, 16))
	for len(digits) > 0 && digits[len(digits)-1] == '0' {
		digits = digits[:len(digits)-1]
	}
	for i, c := range digits {
		if format == 'X' && c >= 'a' {
			digits[i] = c - 'a' + 'A'
		}
	}
	dst = appendPositional(append(dst, '0', format), string(digits), 1, prec)
	return appendExponent(dst, format-('x'-'p'), exponent+4*places, true)
}
