package strconv

//gmpgo:natives math.FloatNatives

func Float64bits(f float64) uint64
func Float64frombits(b uint64) float64
func Float32bits(f float32) uint32
func Float32frombits(b uint32) float32

func float64bits(f float64) uint64     { return Float64bits(f) }
func float64frombits(b uint64) float64 { return Float64frombits(b) }
func float32bits(f float32) uint32     { return Float32bits(f) }
func float32frombits(b uint32) float32 { return Float32frombits(b) }
