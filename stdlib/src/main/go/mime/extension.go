package mime

import (
	"cmp"
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// builtIn is what Go knows on any host, in the form of a mime.types file.
const builtIn = `application/gzip gz
application/json json
application/msword doc
application/octet-stream bin com exe
application/pdf pdf
application/postscript ai eps ps
application/rdf+xml rdf
application/rtf rtf
application/vnd.android.package-archive apk
application/vnd.ms-excel xls
application/vnd.ms-powerpoint ppt
application/vnd.openxmlformats-officedocument.presentationml.presentation pptx
application/vnd.openxmlformats-officedocument.spreadsheetml.sheet xlsx
application/vnd.openxmlformats-officedocument.wordprocessingml.document docx
application/wasm wasm
application/xhtml+xml xht xhtml
application/zip zip
audio/flac flac
audio/mp4 m4a
audio/mpeg mp3
audio/ogg oga ogg opus
audio/wav wav
audio/webm webm
image/apng apng
image/avif avif
image/bmp bmp
image/gif gif
image/jpeg jfif jpeg jpg pjp pjpeg
image/png png
image/svg+xml svg
image/tiff tif tiff
image/vnd.microsoft.icon ico
image/webp webp
image/x-xbitmap xbm
message/rfc822 eml
text/calendar ics
text/css css
text/csv csv
text/html ehtml htm html shtml
text/javascript js mjs
text/plain text txt
text/vtt vtt
text/xml xbl xml xsl
video/mp4 mp4
video/ogg ogv`

var known struct {
	sync.Mutex
	exact, folded map[string]string   // full types by extension, as given and in lower case
	extensions    map[string][]string // in lower case, by type without parameters
}

// lockKnown adds the host's tables at first use: its shared MIME database, or else its mime.types files.
func lockKnown() {
	known.Lock()
	if known.exact != nil {
		return
	}
	known.exact, known.folded, known.extensions = map[string]string{}, map[string]string{}, map[string][]string{}
	learnTypes(builtIn)
	for _, prefix := range [...]string{"/usr/local", "/usr"} {
		if globs, err := os.ReadFile(prefix + "/share/mime/globs2"); err == nil {
			learnGlobs(string(globs))
			return
		}
	}
	for _, folder := range [...]string{"/etc", "/etc/apache2", "/etc/apache", "/etc/httpd/conf"} {
		types, _ := os.ReadFile(folder + "/mime.types")
		learnTypes(string(types))
	}
}

// learnTypes reads lines of a type and its extensions. The last word on an extension holds.
func learnTypes(table string) {
	for line := range strings.Lines(table) {
		line, _, _ = strings.Cut(line, "#")
		words := strings.Fields(line)
		for i := 1; i < len(words); i++ {
			learnListed("."+words[i], words[0])
		}
	}
}

// learnGlobs reads lines of "weight:type:*.extension". The first word on an extension holds.
func learnGlobs(table string) {
	for line := range strings.Lines(table) {
		fields := strings.Split(strings.TrimRight(line, "\r\n"), ":")
		if len(fields) < 3 || line[0] == '#' || !strings.HasPrefix(fields[2], "*.") {
			continue
		}
		if ext := fields[2][1:]; !strings.ContainsAny(ext, "?*[") && known.exact[ext] == "" {
			learnListed(ext, fields[1])
		}
	}
}

func learnListed(ext, mediatype string) {
	if strings.HasPrefix(mediatype, "text/") {
		learn(ext, mediatype, mediatype+"; charset=utf-8")
	} else {
		learn(ext, mediatype, mediatype)
	}
}

func learn(ext, mediatype, full string) {
	lower, mediatype := strings.ToLower(ext), strings.ToLower(mediatype)
	known.exact[ext], known.folded[lower] = full, full
	if !slices.Contains(known.extensions[mediatype], lower) {
		known.extensions[mediatype] = append(known.extensions[mediatype], lower)
	}
}

// TypeByExtension takes an extension with its dot, and gives "" for one that it does not know.
func TypeByExtension(ext string) string {
	lockKnown()
	defer known.Unlock()
	return cmp.Or(known.exact[ext], known.folded[strings.ToLower(ext)])
}

func AddExtensionType(ext, typ string) error {
	if !strings.HasPrefix(ext, ".") {
		return errors.New("mime: extension " + strconv.Quote(ext) + " missing leading dot")
	}
	mediatype, params, err := ParseMediaType(typ)
	if err != nil {
		return err
	}
	if strings.HasPrefix(typ, "text/") && params["charset"] == "" {
		params["charset"] = "utf-8"
		typ = FormatMediaType(typ, params)
	}
	lockKnown()
	defer known.Unlock()
	learn(ext, mediatype, typ)
	return nil
}

func ExtensionsByType(typ string) (extensions []string, err error) {
	mediatype, _, err := ParseMediaType(typ)
	if err != nil {
		return nil, err
	}
	lockKnown()
	defer known.Unlock()
	return slices.Sorted(slices.Values(known.extensions[mediatype])), nil
}
