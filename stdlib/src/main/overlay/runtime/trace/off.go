package trace

// runtime.StartTrace always fails, so tracing is never on, and annotations go nowhere.

func userTaskCreate(id, parentID uint64, taskType string) {}
func userTaskEnd(id uint64)                               {}
func userRegion(id, mode uint64, regionType string)       {}
func userLog(id uint64, category, message string)         {}

func runtime_traceClockUnitsPerSecond() uint64 { return 1e9 }
