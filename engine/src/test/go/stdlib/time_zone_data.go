// A zone comes from a file of the tz database, with the abbreviations of its past and the rule for its future.
package main

import (
	"encoding/binary"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"time"
)

// zoneFile has one change, from OLD to NEW at the start of 2000, and then the given rule.
func zoneFile(rule string) []byte {
	header := func(changes, types, letters uint32) []byte {
		head, _ := binary.Append([]byte("TZif2"), binary.BigEndian, struct {
			_      [15]byte
			Counts [6]uint32
		}{Counts: [6]uint32{3: changes, 4: types, 5: letters}})
		return head
	}
	file := append(header(0, 0, 0), header(1, 2, 8)...)
	file = binary.BigEndian.AppendUint64(file, 946684800)
	return append(file, "\x01"+"\x00\x00\x2a\x30\x00\x00"+"\x00\x00\x0e\x10\x00\x04"+"OLD\x00NEW\x00"+"\n"+rule+"\n"...)
}

func main() {
	folder, err := os.MkdirTemp("", "zones")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)
	os.WriteFile(filepath.Join(folder, "Here"), zoneFile("NEW-1SUM,M3.5.0,M10.5.0/3"), 0o666)
	os.WriteFile(filepath.Join(folder, "Cut"), zoneFile("")[:100], 0o666)
	os.Setenv("TZ", filepath.Join(folder, "Here"))
	os.Setenv("ZONEINFO", folder)
	fmt.Println(time.Unix(9e8, 0), time.Unix(1e9, 0), filepath.Base(time.Local.String()))

	here, err := time.LoadLocation("Here")
	fmt.Println(here, err)
	for _, text := range []string{"1999-07-01 OLD", "2020-07-01 OLD", "2020-07-01 SUM", "2020-07-01 XYZ"} {
		t, err := time.ParseInLocation("2006-01-02 MST", text, here)
		fmt.Println(text, t.UTC(), t, err)
	}
	for _, name := range []string{"Cut", "Nowhere"} {
		_, err := time.LoadLocation(name)
		fmt.Println(err)
	}
	for _, rule := range []string{"<+0330>-3:30", "AAA3BBB", "AAA-10BBB,M10.1.0,M4.1.0/3", "AAA0BBB-2,J60/-1,200/26", "nonsense,"} {
		zone, _ := time.LoadLocationFromTZData("Z", zoneFile(rule))
		for _, month := range []time.Month{time.January, time.July} {
			t := time.Date(2040, month, 1, 0, 0, 0, 0, zone)
			start, end := t.ZoneBounds()
			fmt.Println(t, t.IsDST(), start, end)
		}
	}
}
