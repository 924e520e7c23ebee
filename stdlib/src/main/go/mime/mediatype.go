// Package mime reads and writes media types, and knows those of common file extensions.
package mime

import (
	"errors"
	"internal/headers"
	"maps"
	"net/url"
	"slices"
	"strings"
)

var ErrInvalidMediaParameter = errors.New("mime: invalid media parameter")

func cutToken(s string) (token, rest string) {
	end := 0
	for end < len(s) && (headers.IsTokenByte(s[end]) || s[end] == '{' || s[end] == '}') {
		end++
	}
	return s[:end], s[end:]
}

// checkType accepts a type such as "text/html", or a disposition such as "attachment".
func checkType(s string) error {
	major, rest := cutToken(s)
	rest, hasSlash := strings.CutPrefix(rest, "/")
	minor, excess := cutToken(rest)
	switch {
	case major == "":
		return errors.New("mime: no media type")
	case !hasSlash && rest != "":
		return errors.New("mime: expected slash after first token")
	case hasSlash && minor == "":
		return errors.New("mime: expected token after slash")
	case excess != "":
		return errors.New("mime: unexpected content after media subtype")
	}
	return nil
}

// ParseMediaType reads a Content-Type or a Content-Disposition. Names come back in lower case.
func ParseMediaType(v string) (mediatype string, params map[string]string, err error) {
	mediatype, v, _ = strings.Cut(v, ";")
	mediatype = strings.ToLower(strings.TrimSpace(mediatype))
	if err := checkType(mediatype); err != nil {
		return "", nil, err
	}
	params = map[string]string{}
	for strings.TrimSpace(v) != "" {
		name, value, rest, ok := cutParameter(v)
		if !ok {
			return mediatype, nil, ErrInvalidMediaParameter
		}
		if earlier, seen := params[name]; seen && earlier != value {
			return "", nil, errors.New("mime: duplicate parameter name")
		}
		params[name], v = value, rest
	}
	for name, value := range params {
		if plain, isEncoded := strings.CutSuffix(name, "*"); isEncoded {
			delete(params, name)
			if text, ok := decodeExtended(value); ok {
				params[plain] = text
			}
		}
	}
	return mediatype, params, nil
}

// cutParameter takes "name=value", and the semicolon after it.
func cutParameter(s string) (name, value, rest string, ok bool) {
	name, s = cutToken(strings.TrimSpace(s))
	s, hasValue := strings.CutPrefix(strings.TrimSpace(s), "=")
	if s = strings.TrimSpace(s); strings.HasPrefix(s, `"`) {
		value, s, ok = cutQuoted(s[1:])
	} else {
		value, s = cutToken(s)
		ok = value != ""
	}
	rest, more := strings.CutPrefix(strings.TrimSpace(s), ";")
	return strings.ToLower(name), value, rest, ok && name != "" && hasValue && (more || rest == "")
}

// cutQuoted keeps a backslash before an ordinary character, as in a file name from Windows.
func cutQuoted(s string) (value, rest string, closed bool) {
	var text []byte
	for i := 0; i < len(s) && s[i] != '\r' && s[i] != '\n'; i++ {
		if s[i] == '"' {
			return string(text), s[i+1:], true
		}
		if s[i] == '\\' && i+1 < len(s) && strings.IndexByte(`()<>@,;:\"/[]?=`, s[i+1]) >= 0 {
			i++
		}
		text = append(text, s[i])
	}
	return "", "", false
}

// decodeExtended reads a value of RFC 8187: a character set, a language and escaped text.
func decodeExtended(value string) (text string, ok bool) {
	parts := strings.SplitN(value, "'", 3)
	if len(parts) < 3 || !strings.EqualFold(parts[0], "utf-8") && !strings.EqualFold(parts[0], "us-ascii") {
		return "", false
	}
	text, err := url.PathUnescape(parts[2])
	return text, err == nil
}

// FormatMediaType is "" if the type or the name of a parameter is malformed.
func FormatMediaType(t string, param map[string]string) string {
	if checkType(t) != nil {
		return ""
	}
	text := strings.ToLower(t)
	for _, name := range slices.Sorted(maps.Keys(param)) {
		if !headers.IsToken(name) {
			return ""
		}
		text += "; " + strings.ToLower(name)
		switch value := param[name]; {
		case headers.IsToken(value):
			text += "=" + value
		case strings.ContainsFunc(value, func(r rune) bool { return r < ' ' && r != '\t' || r > '~' }):
			text += "*=utf-8''" + strings.ReplaceAll(url.QueryEscape(value), "+", "%20")
		default:
			text += `="` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(value) + `"`
		}
	}
	return text
}
