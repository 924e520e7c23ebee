// Offsets and names of time zones, in the years that files list and in those that rules give.
package main

import (
	"fmt"
	"time"
)

func main() {
	for _, name := range []string{"Europe/Paris", "America/New_York", "Australia/Sydney", "Asia/Jerusalem", "America/Santiago", "Asia/Kolkata", "Etc/GMT+5"} {
		zone, err := time.LoadLocation(name)
		fmt.Println(name, err)
		for _, year := range []int{2020, 2090} {
			at := time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC).In(zone)
			fmt.Println(at, at.IsDST())
			for end := at.AddDate(1, 0, 0); at.Before(end); at = at.Add(time.Hour) {
				if next := at.Add(time.Hour); next.IsDST() != at.IsDST() {
					fmt.Println(next)
				}
			}
		}
	}
	_, err := time.LoadLocation("Nowhere/Town")
	fmt.Println(err)
}
