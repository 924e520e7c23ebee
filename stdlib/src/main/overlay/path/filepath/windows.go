package filepath

import (
	"internal/posix"
	"strings"
)

func splitList(path string) []string {
	switch {
	case path == "":
		return []string{}
	case posix.OnWindows():
		return posix.SplitList(path)
	}
	return strings.Split(path, ":")
}

func join(elem []string) string {
	whole := ""
	for _, name := range elem {
		if posix.OnWindows() {
			whole = posix.Joined(whole, name)
		} else if whole == "" {
			whole = name
		} else {
			whole += "/" + name
		}
	}
	if whole == "" {
		return ""
	}
	return Clean(whole)
}

func sameWord(a, b string) bool { return a == b || posix.OnWindows() && strings.EqualFold(a, b) }
