// Corners of bytes, encoding/json and math/big in which a plain implementation differs from Go's.
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/big"
	"slices"
	"strings"
)

type Marked struct{ Seen string }

func (m *Marked) UnmarshalJSON(text []byte) error {
	m.Seen = "method"
	return nil
}

func capacities(parts [][]byte) (all []int) {
	for _, part := range parts {
		all = append(all, cap(part))
	}
	return all
}

func main() {
	for _, text := range []string{"a,b,", "é,ab", ""} {
		s := append(make([]byte, 0, 9), text...)
		for _, sep := range [][]byte{{','}, nil} {
			fmt.Println(capacities(bytes.Split(s, sep)), capacities(bytes.SplitAfterN(s, sep, 2)), capacities(slices.Collect(bytes.SplitSeq(s, sep))))
		}
	}

	decoder := json.NewDecoder(strings.NewReader(`[ 1,  "a" ,   {"b": x}]`))
	_, err := decoder.Token()
	for err == nil && decoder.More() {
		err = decoder.Decode(new(any))
	}
	fmt.Println(err, err.(*json.SyntaxError).Offset)

	var outer struct {
		Direct  struct{ Marked }
		Pointed *struct{ Marked }
	}
	err = json.Unmarshal([]byte(`{"Direct": {"Seen": "field"}, "Pointed": {"Seen": "field"}}`), &outer)
	fmt.Println(outer.Direct.Seen, outer.Pointed.Seen, err)

	for _, prime := range []int64{11, 13, 17, 29, 41} {
		for x := range int64(12) {
			fmt.Print(new(big.Int).ModSqrt(big.NewInt(x-2), big.NewInt(prime)), " ")
		}
		fmt.Println()
	}
}
