package url

import (
	"errors"
	"internal/buildinfo"
	"maps"
	"slices"
	"strings"
)

// Values are the parameters of a query or the fields of a form.
type Values map[string][]string

func (v Values) Add(key, value string) { v[key] = append(v[key], value) }
func (v Values) Del(key string)        { delete(v, key) }
func (v Values) Set(key, value string) { v[key] = []string{value} }

// Get returns the first value, or "".
func (v Values) Get(key string) string {
	if values := v[key]; len(values) > 0 {
		return values[0]
	}
	return ""
}

func (v Values) Has(key string) bool {
	_, has := v[key]
	return has
}

// Encode writes the values as a query, in order of key.
func (v Values) Encode() string {
	var pairs []string
	for _, key := range slices.Sorted(maps.Keys(v)) {
		for _, value := range v[key] {
			pairs = append(pairs, QueryEscape(key)+"="+QueryEscape(value))
		}
	}
	return strings.Join(pairs, "&")
}

// ParseQuery returns every pair that is well formed, and an error if any is not.
func ParseQuery(query string) (values Values, err error) {
	values = Values{}
	if buildinfo.Exceeds(strings.Count(query, "&")+1, "urlmaxqueryparams", 10_000) {
		return values, errors.New("number of URL query parameters exceeded limit")
	}
	for query != "" {
		var pair string
		pair, query, _ = strings.Cut(query, "&")
		key, value, _ := strings.Cut(pair, "=")
		key, keyErr := QueryUnescape(key)
		value, valueErr := QueryUnescape(value)
		switch {
		case strings.Contains(pair, ";"):
			err = errors.New("invalid semicolon separator in query")
		case keyErr == nil && valueErr == nil:
			if pair != "" {
				values.Add(key, value)
			}
		case err != nil:
		case keyErr != nil:
			err = keyErr
		default:
			err = valueErr
		}
	}
	return values, err
}
