package sha256

//gmpgo:natives crypto.DigestNatives
//gmpgo:omit blockGeneric

func compress256(state, constants []uint32, blocks []byte)

func block(dig *Digest, p []byte) { compress256(dig.h[:], _K[:], p) }
