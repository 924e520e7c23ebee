package slog

import (
	"bytes"
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// appendValue encodes v, or if that fails or panics, a string that says so.
func appendValue(b []byte, v Value, encode func([]byte, Value) ([]byte, error), quote func([]byte, string) []byte) (text []byte) {
	defer func() {
		if cause := recover(); cause == nil {
		} else if held := reflect.ValueOf(v.content); held.Kind() == reflect.Pointer && held.IsNil() {
			text = quote(b, "<nil>")
		} else {
			text = quote(b, fmt.Sprintf("!PANIC: %v", cause))
		}
	}()
	text, err := encode(b, v)
	if err != nil {
		return quote(b, fmt.Sprintf("!ERROR:%v", err))
	}
	return text
}

func appendText(b []byte, v Value) ([]byte, error) {
	if v.kind == KindTime {
		return v.Time().AppendFormat(b, "2006-01-02T15:04:05.000Z07:00"), nil
	} else if v.kind != KindAny {
		return appendTextString(b, v.String()), nil
	}
	if marshaler, ok := v.content.(encoding.TextMarshaler); ok {
		text, err := marshaler.MarshalText()
		return appendTextString(b, string(text)), err
	}
	if held := reflect.ValueOf(v.content); held.Kind() == reflect.Slice && held.Type().Elem().Kind() == reflect.Uint8 {
		return strconv.AppendQuote(b, string(held.Bytes())), nil
	}
	return appendTextString(b, fmt.Sprintf("%+v", v.content)), nil
}

func appendTextString(b []byte, s string) []byte {
	if s == "" || strings.ContainsFunc(s, needsQuotes) {
		return strconv.AppendQuote(b, s)
	}
	return append(b, s...)
}

func needsQuotes(r rune) bool {
	if r < utf8.RuneSelf {
		return r <= ' ' || r == '=' || r == '"'
	}
	return r == utf8.RuneError || !unicode.IsPrint(r)
}

func appendJSON(b []byte, v Value) ([]byte, error) {
	switch content := v.content.(type) {
	case string:
		return appendJSONString(b, content), nil
	case bool, int64, uint64:
		return fmt.Append(b, content), nil
	case time.Duration:
		return strconv.AppendInt(b, int64(content), 10), nil
	case Level:
		return appendJSONString(b, content.String()), nil
	case json.Marshaler:
	case error:
		return appendJSONString(b, content.Error()), nil
	}
	text := bytes.NewBuffer(b)
	encoder := json.NewEncoder(text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(v.content)
	return bytes.TrimSuffix(text.Bytes(), []byte("\n")), err
}

func appendJSONString(b []byte, s string) []byte {
	b = append(b, '"')
	for i, r := range s {
		switch {
		case r == '"' || r == '\\':
			b = append(b, '\\', byte(r))
		case r == '\t' || r == '\n' || r == '\r':
			b = append(b, '\\', "tn..r"[r-'\t'])
		case r < ' ' || r == '\u2028' || r == '\u2029' || r == utf8.RuneError && !strings.HasPrefix(s[i:], "\ufffd"):
			b = fmt.Appendf(b, `\u%04x`, r)
		default:
			b = utf8.AppendRune(b, r)
		}
	}
	return append(b, '"')
}
