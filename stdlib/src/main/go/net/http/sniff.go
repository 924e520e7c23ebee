package http

import (
	"slices"
	"strings"
)

// sniffLength is how much of a body DetectContentType looks at.
const sniffLength = 512

const htmlOpenings = "<!DOCTYPE HTML,<HTML,<HEAD,<SCRIPT,<IFRAME,<H1,<DIV,<FONT,<TABLE,<A,<STYLE,<TITLE,<B,<BODY,<BR,<P,<!--"

// signatures lists kinds of file as "how it begins→its type|". A ? stands for any byte.
const signatures = "%PDF-→application/pdf|%!PS-Adobe-→application/postscript|" +
	"\xfe\xff??→text/plain; charset=utf-16be|\xff\xfe??→text/plain; charset=utf-16le|" +
	"\xef\xbb\xbf?→text/plain; charset=utf-8|\x00\x00\x01\x00→image/x-icon|\x00\x00\x02\x00→image/x-icon|" +
	"BM→image/bmp|GIF87a→image/gif|GIF89a→image/gif|RIFF????WEBPVP→image/webp|" +
	"\x89PNG\r\n\x1a\n→image/png|\xff\xd8\xff→image/jpeg|FORM????AIFF→audio/aiff|ID3→audio/mpeg|" +
	"OggS\x00→application/ogg|MThd\x00\x00\x00\x06→audio/midi|RIFF????AVI →video/avi|" +
	"RIFF????WAVE→audio/wave|????ftypmp4→video/mp4|\x1a\x45\xdf\xa3→video/webm|" +
	"\x00\x01\x00\x00→font/ttf|OTTO→font/otf|ttcf→font/collection|wOFF→font/woff|wOF2→font/woff2|" +
	"\x1f\x8b\x08→application/x-gzip|PK\x03\x04→application/zip|" +
	"Rar!\x1a\x07→application/x-rar-compressed|\x00asm→application/wasm|"

// DetectContentType guesses from the first bytes, by the WHATWG's standard for sniffing.
func DetectContentType(data []byte) string {
	start := string(data[:min(len(data), sniffLength)])
	if markup := strings.TrimLeft(start, "\t\n\f\r "); strings.HasPrefix(markup, "<?xml") {
		return "text/xml; charset=utf-8"
	} else if strings.HasPrefix(markup, "<") && opensHTML(markup) {
		return "text/html; charset=utf-8"
	}
	for entry, rest := "", signatures; rest != ""; {
		if entry, rest, _ = strings.Cut(rest, "|"); beginsLike(start, entry) {
			_, kind, _ := strings.Cut(entry, "→")
			return kind
		}
	}
	for _, c := range []byte(start) {
		if c < ' ' && strings.IndexByte("\t\n\f\r\x1b", c) < 0 {
			return "application/octet-stream"
		}
	}
	return "text/plain; charset=utf-8"
}

func opensHTML(markup string) bool {
	return slices.ContainsFunc(strings.Split(htmlOpenings, ","), func(tag string) bool {
		n := len(tag)
		return len(markup) > n && (markup[n] == ' ' || markup[n] == '>') && strings.EqualFold(markup[:n], tag)
	})
}

// beginsLike reports whether data begins as an entry of signatures does.
func beginsLike(data, entry string) bool {
	i := 0
	for i < len(data) && entry[i] != "→"[0] && (entry[i] == data[i] || entry[i] == '?') {
		i++
	}
	return entry[i] == "→"[0]
}
