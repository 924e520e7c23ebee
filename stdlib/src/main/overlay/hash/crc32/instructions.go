package crc32

//gmpgo:natives encoding.CrcNatives
//gmpgo:omit crc32_amd64.go

// The JVM has the processor's instructions for both polynomials.

func archAvailableIEEE() bool       { return true }
func archAvailableCastagnoli() bool { return true }
func archInitIEEE()                 {}
func archInitCastagnoli()           {}

func archUpdateIEEE(crc uint32, p []byte) uint32
func archUpdateCastagnoli(crc uint32, p []byte) uint32
