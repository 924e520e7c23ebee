package race

//gmpgo:natives runtime.RaceNatives

func races() int

// Errors counts the races that have been reported. Enabled stays false: the detector needs no hints.
func Errors() int { return races() }
