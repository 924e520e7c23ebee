// finds: nothing
// The run is cut off while main waits for a goroutine that is still working.
package main

func main() {
	done := make(chan int)
	go func() {
		sum := 0
		for i := range 1 << 40 {
			sum += i
		}
		done <- sum
	}()
	<-done
}
