// Times near the ends of int64 wrap round and saturate as Go's do.
package main

import (
	"fmt"
	"math"
	"time"
)

func main() {
	const fromYear1 = 62135596800
	for _, unix := range []int64{math.MinInt64, -9223372028741760001, -9223372028741760000, math.MaxInt64 - fromYear1, math.MaxInt64 - fromYear1 + 1, math.MaxInt64} {
		t := time.Unix(unix, 5).In(time.FixedZone("", 7200))
		fmt.Println(t, t.Weekday(), t.YearDay(), t.Add(-time.Hour).Unix(), t.Add(time.Hour).Unix(), t.Sub(time.Unix(0, 0)))
	}
	fmt.Println(time.Date(math.MaxInt64, 1, 1, 0, 0, 0, 0, time.UTC).Unix())
}
