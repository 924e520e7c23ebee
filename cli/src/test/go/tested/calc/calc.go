package calc

func Add(a, b int) int { return a + b }

func double(n int) int { return Add(n, n) }
