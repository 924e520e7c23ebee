// Package plain has the few string helpers that os and its imports need. Every program loads those
// packages, and should not pay for strings, strconv and unicode on their account.
package plain

// Index returns the position of the first c in s, or -1.
func Index(s string, c byte) int {
	for i := 0; i < len(s); i++ {
		if s[i] == c {
			return i
		}
	}
	return -1
}

// LastIndex returns the position of the last c in s, or -1.
func LastIndex(s string, c byte) int {
	i := len(s) - 1
	for i >= 0 && s[i] != c {
		i--
	}
	return i
}

// Cut splits s around its first c.
func Cut(s string, c byte) (before, after string, found bool) {
	if i := Index(s, c); i >= 0 {
		return s[:i], s[i+1:], true
	}
	return s, "", false
}

// TrimRight drops every c that s ends in.
func TrimRight(s string, c byte) string {
	for s != "" && s[len(s)-1] == c {
		s = s[:len(s)-1]
	}
	return s
}

func HasPrefix(s, prefix string) bool { return len(s) >= len(prefix) && s[:len(prefix)] == prefix }

func IsDigit(c byte) bool { return '0' <= c && c <= '9' }

// AppendUint appends n in decimal, with leading zeros up to width digits.
func AppendUint(b []byte, n uint64, width int) []byte {
	digits := 1
	for rest := n; rest >= 10; rest /= 10 {
		digits++
	}
	start := len(b)
	for range max(digits, width) {
		b = append(b, '0')
	}
	for i := len(b) - 1; i >= start && n > 0; i-- {
		b[i] += byte(n % 10)
		n /= 10
	}
	return b
}

// AppendInt is AppendUint after a minus sign, if n is negative.
func AppendInt(b []byte, n, width int) []byte {
	if n < 0 {
		return AppendUint(append(b, '-'), -uint64(n), width)
	}
	return AppendUint(b, uint64(n), width)
}

func Itoa(n int) string { return string(AppendInt(nil, n, 0)) }
