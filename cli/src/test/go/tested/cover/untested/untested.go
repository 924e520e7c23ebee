package untested

func One() int { return 1 }
