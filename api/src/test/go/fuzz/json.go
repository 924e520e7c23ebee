// Every way of reading JSON must agree on what is valid, and what is read must be written back.
package fuzz

import (
	"bytes"
	"encoding/json"
	"reflect"
	"time"
)

func seeds() []string {
	return []string{
		`{"name":"a\u00e9\ud83d\ude00\n","N":"12","list":[1,-2.5e+3,0],"Pair":[1,2,3],"data":"YWI="}`,
		`{"Next":{"Next":null,"ByID":{"1":true}},"raw":[{} , []],"When":"2026-01-02T03:04:05Z","Exact":1e9}`,
		` [true, false, null, "", {"a": {"b": []}}] `,
	}
}

type record struct {
	Name  string `json:"name,omitempty"`
	N     int8   `json:",string"`
	List  []float32
	Pair  [2]uint
	Data  []byte
	Next  *record
	ByID  map[int]bool
	Raw   json.RawMessage
	When  time.Time
	Exact json.Number
}

func accepts(input []byte) bool {
	valid := json.Valid(input)
	if (json.Compact(new(bytes.Buffer), input) == nil) != valid {
		panic("Compact and Valid disagree")
	}
	if (json.Indent(new(bytes.Buffer), input, "", "") == nil) != valid {
		panic("Indent and Valid disagree")
	}
	var typed record
	json.Unmarshal(input, &typed)
	json.Marshal(typed)
	for tokens := json.NewDecoder(bytes.NewReader(input)); ; {
		if _, err := tokens.Token(); err != nil {
			break
		}
	}
	for values := json.NewDecoder(bytes.NewReader(input)); values.Decode(new(any)) == nil; {
	}

	var value, again any
	if json.Unmarshal(input, &value) != nil {
		return false
	}
	written, _ := json.Marshal(value)
	if !valid || json.Unmarshal(written, &again) != nil || !reflect.DeepEqual(value, again) {
		panic("the value does not survive being written: " + string(written))
	}
	return true
}
