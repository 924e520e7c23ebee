package fips140

// Only a laboratory that validates Go's own binaries reads the service indicator, so none is kept.

func getIndicator() uint8 { return 0 }
func setIndicator(uint8)  {}
func fatal(text string)   { panic(text) }
