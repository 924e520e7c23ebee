// Each level picks the matches that Go's does: near and far, short and long, at the window's edge and the text's end.
package main

import (
	"bytes"
	"compress/flate"
	"fmt"
	"hash/crc32"
	"io"
)

func noise(size int, letters uint64) []byte {
	text, seed := make([]byte, size), letters
	for i := range text {
		seed = seed*6364136223846793005 + 1442695040888963407
		text[i] = byte(seed >> 33 % letters)
	}
	return text
}

func main() {
	texts := [][]byte{
		noise(70000, 16),
		noise(9000, 3),
		bytes.Repeat(noise(32768, 256), 2),
		bytes.Repeat(noise(32769, 256), 2),
		bytes.Repeat(noise(259, 2), 9),
		make([]byte, 1030),
	}
	for level := 2; level <= flate.BestCompression; level++ {
		for _, text := range texts {
			var packed bytes.Buffer
			dictionary := text[100:300]
			w, _ := flate.NewWriterDict(&packed, level, dictionary)
			rest := text
			for size := range 12 {
				w.Write(rest[:size])
				w.Flush()
				rest = rest[size:]
			}
			w.Write(rest)
			w.Close()
			fmt.Printf("%d:%08x ", packed.Len(), crc32.ChecksumIEEE(packed.Bytes()))
			if back, err := io.ReadAll(flate.NewReaderDict(&packed, dictionary)); !bytes.Equal(back, text) {
				fmt.Print("differs ", err, " ")
			}
		}
		fmt.Println("at level", level)
	}
}
