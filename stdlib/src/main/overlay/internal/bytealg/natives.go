package bytealg

//gmpgo:natives text.BytealgNatives
//gmpgo:omit equal_native.go abigen_runtime_cmpstring

func Compare(a, b []byte) int
func CompareString(a, b string) int
func Count(b []byte, c byte) int
func CountString(s string, c byte) int
func Equal(a, b []byte) bool
func Index(a, b []byte) int
func IndexString(a, b string) int
func IndexByte(b []byte, c byte) int
func IndexByteString(s string, c byte) int

// MakeNoZero appends, so that the capacity is rounded up to a size class as in Go.
func MakeNoZero(n int) []byte {
	if n == 0 {
		return []byte{}
	}
	return append([]byte(nil), make([]byte, n)...)
}
