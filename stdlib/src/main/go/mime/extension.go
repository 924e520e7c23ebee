package mime

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// builtIn is all that is known at first. The host's tables are not read, so all hosts agree.
const builtIn = `.avif=image/avif .bin=application/octet-stream .bmp=image/bmp .css=text/css .csv=text/csv
.gif=image/gif .gz=application/gzip .htm=text/html .html=text/html .ico=image/vnd.microsoft.icon
.jpeg=image/jpeg .jpg=image/jpeg .js=text/javascript .json=application/json .md=text/markdown
.mjs=text/javascript .mp3=audio/mpeg .mp4=video/mp4 .ogg=audio/ogg .pdf=application/pdf .png=image/png
.svg=image/svg+xml .text=text/plain .ttf=font/ttf .txt=text/plain .wasm=application/wasm .wav=audio/wav
.webm=video/webm .webp=image/webp .woff=font/woff .woff2=font/woff2 .xml=text/xml .zip=application/zip`

var known struct {
	sync.Mutex
	types map[string]string // by extension in lower case
}

func lockKnown() {
	known.Lock()
	if known.types == nil {
		known.types = map[string]string{}
		for _, entry := range strings.Fields(builtIn) {
			extension, mediatype, _ := strings.Cut(entry, "=")
			known.types[extension] = withCharset(mediatype)
		}
	}
}

func withCharset(mediatype string) string {
	if strings.HasPrefix(mediatype, "text/") && !strings.Contains(mediatype, "charset=") {
		return mediatype + "; charset=utf-8"
	}
	return mediatype
}

// TypeByExtension takes an extension with its dot, and gives "" for one that it does not know.
func TypeByExtension(ext string) string {
	lockKnown()
	defer known.Unlock()
	return known.types[strings.ToLower(ext)]
}

func AddExtensionType(ext, typ string) error {
	if !strings.HasPrefix(ext, ".") {
		return errors.New("mime: extension " + strconv.Quote(ext) + " missing leading dot")
	}
	if _, _, err := ParseMediaType(typ); err != nil {
		return err
	}
	lockKnown()
	defer known.Unlock()
	known.types[strings.ToLower(ext)] = withCharset(typ)
	return nil
}

func ExtensionsByType(typ string) (extensions []string, err error) {
	wanted, _, err := ParseMediaType(typ)
	lockKnown()
	defer known.Unlock()
	for extension, full := range known.types {
		if mediatype, _, _ := strings.Cut(full, ";"); mediatype == wanted && err == nil {
			extensions = append(extensions, extension)
		}
	}
	slices.Sort(extensions)
	return extensions, err
}
