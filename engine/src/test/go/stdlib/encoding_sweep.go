// The decoders of csv, base64 and hex on every short text over their special characters.
package main

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"encoding/csv"
	"encoding/hex"
	"fmt"
	"hash/fnv"
	"io"
	"math/big"
	"strings"
)

func sweep(name, alphabet string, longest int, try func(w io.Writer, text string)) {
	sum := fnv.New128a()
	var extend func(text string)
	extend = func(text string) {
		try(sum, text)
		for i := 0; len(text) < longest && i < len(alphabet); i++ {
			extend(text + alphabet[i:i+1])
		}
	}
	extend("")
	fmt.Printf("%s %x\n", name, sum.Sum(nil))
}

func main() {
	for _, lazy := range []bool{false, true} {
		sweep("csv", "\", \r\n", 4, func(w io.Writer, text string) {
			r := csv.NewReader(strings.NewReader(text))
			r.LazyQuotes, r.TrimLeadingSpace = lazy, lazy
			for {
				record, err := r.Read()
				fmt.Fprintf(w, "%q %v %d\n", record, err, r.InputOffset())
				if err == io.EOF {
					break
				}
			}
			out := csv.NewWriter(w)
			out.UseCRLF = lazy
			out.WriteAll([][]string{{text, "a"}})
		})
	}
	for _, enc := range []*base64.Encoding{base64.StdEncoding, base64.RawURLEncoding, base64.StdEncoding.Strict()} {
		sweep("base64", "AZ=\n", 5, func(w io.Writer, text string) {
			decoded, err := enc.DecodeString(text)
			fmt.Fprintln(w, decoded, err, enc.EncodeToString([]byte(text)), enc.DecodedLen(len(text)))
		})
	}
	sweep("hex", "7Fg", 4, func(w io.Writer, text string) {
		decoded, err := hex.DecodeString(text)
		streamed, streamErr := io.ReadAll(hex.NewDecoder(strings.NewReader(text)))
		fmt.Fprintln(w, decoded, err, streamed, streamErr, hex.Dump([]byte(strings.Repeat(text, 7))))
	})

	for _, key := range []string{"key", strings.Repeat("long", 40)} {
		mac := hmac.New(sha256.New, []byte(key))
		io.WriteString(mac, "message")
		fmt.Printf("%x %t %t\n", mac.Sum(nil), hmac.Equal(mac.Sum(nil), mac.Sum(nil)), hmac.Equal(mac.Sum(nil), nil))
	}
	fmt.Printf("%.8x %.8x %.8x\n", sha512.Sum512(nil), sha512.Sum384(nil), sha512.Sum512_224(nil))
	n, _ := rand.Int(strings.NewReader("\xff\xff\x81\x02"), big.NewInt(300))
	prime, _ := rand.Prime(rand.Reader, 20)
	fmt.Println(n, prime.BitLen(), len(rand.Text()), rand.Text() == rand.Text())
}
