// Every text into every kind of variable, and the corners of encoding.
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"reflect"
	"strings"
)

type level int

func (l level) MarshalText() ([]byte, error) { return []byte(strings.Repeat("*", int(l))), nil }

func (l *level) UnmarshalText(text []byte) error {
	*l = level(len(text))
	return nil
}

type byPointer struct{ N int }

func (p *byPointer) MarshalJSON() ([]byte, error) { return []byte(` [ "<" ] `), nil }
func (p *byPointer) IsZero() bool                 { return p.N == 1 }

type Left struct{ A, B, C int }
type Right struct {
	A int
	X int `json:"B"`
}
type hidden struct{ H int }
type mixed struct {
	Left
	*Right
	*hidden
	C    string `json:"-,"`
	Next *mixed `json:"a b,omitempty"`
}
type quoted struct {
	A *int    `json:",string"`
	B bool    `json:",string"`
	S string  `json:",string"`
	F float32 `json:",string"`
}

func targets() []any {
	var held any = new(int)
	return []any{
		new(int8), new(float32), new(string), new(bool), new([]byte), new([]int), &[2]int{7, 7}, new(*level), new(any), &held,
		new(error), new(json.Number), new(*json.RawMessage), new(map[uint8]any), new(map[level]*int), new(map[bool]int),
		new(mixed), new(quoted),
	}
}

func main() {
	for _, text := range []string{
		`null`, `true`, `-300`, `1e40`, `"12"`, `"QUI="`, ` [1] `, `[]`, `[null,"x",3]`, `{}`, `{"1":null,"300":2}`,
		`{"a":"5","B":"true","s":"\"q\"","F":"0.1"}`, `{"A":5,"B":"1"}`, `{"A":"x"}`, `{"A":"","S":"7"}`, `{"F":"1x"}`,
		`{"H":1,"a b":{"C":"c","-":"d"}}`,
	} {
		fmt.Println(text)
		for _, target := range targets() {
			err := json.Unmarshal([]byte(text), target)
			back, _ := json.Marshal(target)
			if misfit, ok := err.(*json.UnmarshalTypeError); ok {
				fmt.Printf(" %s (%s %v %s.%s %d)", back, misfit.Value, misfit.Type, misfit.Struct, misfit.Field, misfit.Offset)
			} else {
				fmt.Printf(" %s %v", back, err)
			}
		}
		fmt.Println()
	}

	loop := &mixed{}
	loop.Next = loop
	type optional struct {
		P byPointer `json:",omitzero"`
		Q byPointer
		R *byPointer `json:",omitzero"`
	}
	for _, v := range []any{
		optional{}, &optional{P: byPointer{1}}, map[level]level{2: 1}, quoted{S: `<"`}, json.Number("1."), json.RawMessage(`{`),
		[]float32{1e-6, 1e21, 1e-9}, "\ufffd\xff\u2029\x1f", []level(nil), loop,
	} {
		out, err := json.Marshal(v)
		fmt.Printf("%s %v\n", out, err)
	}

	const whole = `{"a":[-1.5e+3,true,"\u00e9\n"],"b":{}}`
	var unmarshal, tokens uint32
	for i := range len(whole) {
		for _, text := range []string{whole[:i], whole[:i] + whole[i+1:], whole[:i] + "'" + whole[i:], whole[:i] + "]" + whole[i:]} {
			err := json.Unmarshal([]byte(text), new(any))
			unmarshal = fold(unmarshal, fmt.Sprintf("%#v", err))
			for dec := json.NewDecoder(oneByte{strings.NewReader(text)}); ; {
				token, err := dec.Token()
				if tokens = fold(tokens, fmt.Sprint(token, reflect.TypeOf(err), err)); err != nil {
					break
				}
			}
		}
	}
	fmt.Println(unmarshal, tokens, json.Unmarshal([]byte(strings.Repeat("[", 10001)), new(any)))
}

type oneByte struct{ io.Reader }

func (r oneByte) Read(p []byte) (int, error) { return r.Reader.Read(p[:1]) }

func fold(sum uint32, text string) uint32 {
	for _, c := range text {
		sum = sum*31 + uint32(c)
	}
	return sum
}
