// Package html makes text safe to put in a page.
package html

import "strings"

// EscapeString writes the five characters that HTML gives a meaning as references.
func EscapeString(s string) string {
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&#34;", "'", "&#39;").Replace(s)
}
