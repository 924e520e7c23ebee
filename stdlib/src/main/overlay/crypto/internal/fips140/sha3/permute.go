package sha3

//gmpgo:natives crypto.DigestNatives
//gmpgo:omit keccakF1600Generic

func permute(state []byte, constants []uint64)

func keccakF1600(a *[200]byte) { permute(a[:], rc[:]) }
