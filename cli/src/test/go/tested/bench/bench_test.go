package bench

import (
	"sync/atomic"
	"testing"
)

func BenchmarkCounted(b *testing.B) {
	b.Log("N is", b.N)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(2.5, "things/op")
}

func BenchmarkGroup(b *testing.B) {
	b.Run("loop", func(b *testing.B) {
		turns := 0
		for b.Loop() {
			turns++
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(float64(turns), "turns")
	})
	b.Run("in parallel", func(b *testing.B) {
		var turns atomic.Int64
		b.RunParallel(func(pb *testing.PB) {
			for pb.Next() {
				turns.Add(1)
			}
		})
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(float64(turns.Load()), "turns")
	})
}

func BenchmarkFailing(b *testing.B) { b.Fatal("no") }
