package rand

//gmpgo:natives runtime.PanicNatives

func fatalError(text string)

func fatal(text string) { fatalError(text) }
