// Package subtle compares secrets.
package subtle

import "crypto/hmac"

// ConstantTimeCompare gives 1 for equal slices and else 0, in a time that depends only on lengths.
func ConstantTimeCompare(x, y []byte) int {
	if hmac.Equal(x, y) {
		return 1
	}
	return 0
}
