package strconv

//gmpgo:natives strconv.StrconvNatives

func formatDecimal(i int64) string

func floatBits(f float64, bitSize int) uint64

// The three natives below give the decimal digits of a positive finite number, without trailing
// zeros, and where its point stands: the number is 0.digits × 10^point. Ties round to even.

// shortestDigits gives the fewest digits that read back as f.
func shortestDigits(f float64, bitSize int) (digits string, point int)

// significantDigits rounds f to count digits.
func significantDigits(f float64, count int) (digits string, point int)

// fixedDigits rounds f to a number of places after the point.
func fixedDigits(f float64, places int) (digits string, point int)

// nearestFloat rounds a well-formed decimal or hexadecimal number without underscores, or one of
// NaN, Infinity and -Infinity.
func nearestFloat(text string, bitSize int) float64
