package sig

// These only leave marks in a binary.

func BoringCrypto()   {}
func FIPSOnly()       {}
func StandardCrypto() {}
