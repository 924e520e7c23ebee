package punycode

//gmpgo:natives net.HostNameNatives

import "strings"

// byIdna2003 is empty for a name that RFC 3490 refuses.
func byIdna2003(name string) string

// NeedsOnlyLowering reports whether IDNA's mapping is sure to do no more to a name than put it in
// lower case. Go follows UTS 46, which maps what the older RFC knows as that does.
func NeedsOnlyLowering(name string) bool {
	if IsASCII(name) {
		return true
	}
	// UTS 46 leaves sharp s and final sigma alone, so letters that both leave alone stand for them.
	name = strings.ReplaceAll(strings.ReplaceAll(name, "ß", "ð"), "ς", "σ")
	return strings.ToLower(byIdna2003(name)) == Host(strings.ToLower(name))
}
