package cpu

// Nothing calls Initialize, so every feature reads as absent and no assembly is ever chosen.

// Name is empty for a processor that cannot be asked.
func Name() string { return "" }
