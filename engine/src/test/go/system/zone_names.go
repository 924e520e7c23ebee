// Abbreviations and offsets around the world, in both halves of a year.
package main

import (
	"fmt"
	"strings"
	"time"
)

func main() {
	for _, name := range strings.Fields(`Africa/Cairo Africa/Johannesburg Africa/Lagos Africa/Nairobi America/Anchorage America/Argentina/Buenos_Aires
		America/Chicago America/Denver America/Halifax America/Havana America/Los_Angeles America/Mexico_City America/Santiago America/St_Johns
		Asia/Dubai Asia/Hong_Kong Asia/Jakarta Asia/Jerusalem Asia/Karachi Asia/Manila Asia/Seoul Asia/Shanghai Asia/Singapore Asia/Tehran
		Atlantic/Azores Atlantic/Reykjavik Australia/Adelaide Australia/Lord_Howe Australia/Perth Europe/Athens Europe/Berlin Europe/Dublin
		Europe/Istanbul Europe/Lisbon Europe/Moscow Pacific/Auckland Pacific/Chatham Pacific/Honolulu Etc/GMT+5 Etc/UTC GMT EST +01:00 asia/tokyo`) {
		zone, err := time.LoadLocation(name)
		if err != nil {
			fmt.Println(err)
			continue
		}
		winter := time.Date(2022, 1, 15, 12, 0, 0, 0, zone)
		fmt.Println(name, winter.Format("MST -0700"), winter.AddDate(0, 6, 0).Format("MST -0700"))
	}
	york, _ := time.LoadLocation("America/New_York")
	fmt.Println(time.Time{}.In(york), time.Date(2500, 7, 1, 0, 0, 0, 0, york))
	fmt.Println(time.Date(2021, 3, 14, 2, 30, 0, 0, york), time.Date(2021, 11, 7, 1, 30, 0, 0, york))
}
