package again

func InChild() int { return 3 }

func Nowhere() int { return 4 }
