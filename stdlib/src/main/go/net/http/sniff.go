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
	"RIFF????WAVE→audio/wave|"

// laterSignatures yield to MP4.
const laterSignatures = "\x1a\x45\xdf\xa3→video/webm|" +
	"??????????????????????????????????LP→application/vnd.ms-fontobject|" +
	"\x00\x01\x00\x00→font/ttf|OTTO→font/otf|ttcf→font/collection|wOFF→font/woff|wOF2→font/woff2|" +
	"\x1f\x8b\x08→application/x-gzip|PK\x03\x04→application/zip|" +
	"Rar!\x1a\x07\x00→application/x-rar-compressed|Rar!\x1a\x07\x01\x00→application/x-rar-compressed|" +
	"\x00asm→application/wasm|"

// DetectContentType guesses from the first bytes, by the WHATWG's standard for sniffing.
func DetectContentType(data []byte) string {
	start := string(data[:min(len(data), sniffLength)])
	if markup := strings.TrimLeft(start, "\t\n\f\r "); strings.HasPrefix(markup, "<?xml") {
		return "text/xml; charset=utf-8"
	} else if strings.HasPrefix(markup, "<") && opensHTML(markup) {
		return "text/html; charset=utf-8"
	}
	if kind := kindAmong(signatures, start); kind != "" {
		return kind
	} else if isMP4(start) {
		return "video/mp4"
	} else if kind := kindAmong(laterSignatures, start); kind != "" {
		return kind
	}
	for _, c := range []byte(start) {
		if c < ' ' && strings.IndexByte("\t\n\f\r\x1b", c) < 0 {
			return "application/octet-stream"
		}
	}
	return "text/plain; charset=utf-8"
}

func kindAmong(entries, start string) (kind string) {
	for entry := ""; entries != "" && kind == ""; {
		if entry, entries, _ = strings.Cut(entries, "|"); beginsLike(start, entry) {
			_, kind, _ = strings.Cut(entry, "→")
		}
	}
	return kind
}

// isMP4 looks for a whole "ftyp" box. Its words are a size, that name, a brand, a version and more brands.
func isMP4(start string) bool {
	if len(start) < 12 || start[4:8] != "ftyp" || start[:2] != "\x00\x00" {
		return false
	}
	size := int(start[2])<<8 | int(start[3])
	for at := 8; at < size && size <= len(start) && size%4 == 0; at += 4 {
		if at != 12 && start[at:at+3] == "mp4" {
			return true
		}
	}
	return false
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
