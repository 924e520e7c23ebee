package sysrand

//gmpgo:natives encoding.SecretNatives
//gmpgo:omit *

func fill(b []byte)

// Read fills b from the JVM's secure generator, which needs no access to files.
func Read(b []byte) { fill(b) }
