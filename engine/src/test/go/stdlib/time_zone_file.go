// TZ may name a file of the tz database.
// env: TZ=:/usr/share/zoneinfo/Europe/Paris
package main

import (
	"fmt"
	"time"
)

func main() { fmt.Println(time.Unix(1e9, 0), time.Local) }
