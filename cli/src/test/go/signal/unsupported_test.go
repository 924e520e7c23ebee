package signal

import (
	"runtime/debug"
	"testing"
)

func TestHeapDump(t *testing.T) { debug.WriteHeapDump(2) }
