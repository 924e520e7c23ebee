package math

//gmpgo:natives math.PowerNatives

// These round as Go's assembly does, which its portable code does not.

func Exp(x float64) float64
func Log(x float64) float64
