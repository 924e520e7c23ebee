// Package iptext reads and writes IP addresses. Those of version 4 are mapped into version 6.
package iptext

import (
	"strconv"
	"strings"
)

// V4Prefix is what precedes an address of version 4 in its sixteen-byte form.
const V4Prefix = "\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\xff\xff"

// Parse returns sixteen bytes.
func Parse(text string) (ip []byte, ok bool) {
	if !strings.Contains(text, ":") {
		return appendDotted([]byte(V4Prefix), text)
	}
	before, after, elided := strings.Cut(text, "::")
	head, headOK := parseGroups(before, !elided)
	tail, tailOK := parseGroups(after, true)
	missing := 16 - len(head) - len(tail)
	if !headOK || !tailOK || missing < 0 || elided != (missing > 0) {
		return nil, false
	}
	return append(append(head, make([]byte, missing)...), tail...), true
}

func appendDotted(ip []byte, text string) ([]byte, bool) {
	fields := strings.SplitN(text, ".", 4)
	for _, field := range fields {
		n, err := strconv.ParseUint(field, 10, 8)
		if err != nil || len(field) > 1 && field[0] == '0' { // Others would read that as octal.
			return nil, false
		}
		ip = append(ip, byte(n))
	}
	return ip, len(fields) == 4
}

func parseGroups(text string, endsAddress bool) (ip []byte, ok bool) {
	for more := text != ""; more; {
		var group string
		if group, text, more = strings.Cut(text, ":"); endsAddress && !more && strings.Contains(group, ".") {
			return appendDotted(ip, group)
		}
		n, err := strconv.ParseUint(group, 16, 16)
		if err != nil || len(group) > 4 {
			return nil, false
		}
		ip = append(ip, byte(n>>8), byte(n))
	}
	return ip, true
}

// Format writes four bytes with dots, and sixteen as RFC 5952 has it.
func Format(ip []byte) string {
	var fields []string
	if len(ip) == 4 {
		for _, b := range ip {
			fields = append(fields, strconv.Itoa(int(b)))
		}
		return strings.Join(fields, ".")
	}
	run, longest, longestEnd := 0, 0, 0
	for i := 0; i < len(ip); i += 2 {
		group := uint64(ip[i])<<8 | uint64(ip[i+1])
		fields = append(fields, strconv.FormatUint(group, 16))
		if run++; group != 0 {
			run = 0
		} else if run > longest {
			longest, longestEnd = run, len(fields)
		}
	}
	if longest < 2 {
		return strings.Join(fields, ":")
	}
	return strings.Join(fields[:longestEnd-longest], ":") + "::" + strings.Join(fields[longestEnd:], ":")
}
