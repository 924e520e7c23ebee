package tzdata

// Go's reaches into package time by a linkname alone, which would leave that out of the program.
import _ "time"
