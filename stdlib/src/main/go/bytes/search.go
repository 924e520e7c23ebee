// Package bytes is package strings for byte slices, with a growing Buffer. Each function does what
// its namesake there does, mostly by calling it on a view of the slice. Those that cut or trim give
// parts of their argument; those that rewrite give a copy.
package bytes

import (
	"internal/rawtext"
	"strings"
)

func view(b []byte) string { return rawtext.View(b) }

func Equal(a, b []byte) bool          { return view(a) == view(b) }
func EqualFold(s, t []byte) bool      { return strings.EqualFold(view(s), view(t)) }
func Compare(a, b []byte) int         { return strings.Compare(view(a), view(b)) }
func Count(s, sep []byte) int         { return strings.Count(view(s), view(sep)) }
func HasPrefix(s, prefix []byte) bool { return strings.HasPrefix(view(s), view(prefix)) }
func HasSuffix(s, suffix []byte) bool { return strings.HasSuffix(view(s), view(suffix)) }

func Index(s, sep []byte) int                     { return strings.Index(view(s), view(sep)) }
func IndexByte(b []byte, c byte) int              { return strings.IndexByte(view(b), c) }
func IndexRune(s []byte, r rune) int              { return strings.IndexRune(view(s), r) }
func IndexAny(s []byte, chars string) int         { return strings.IndexAny(view(s), chars) }
func IndexFunc(s []byte, f func(r rune) bool) int { return strings.IndexFunc(view(s), f) }

func LastIndex(s, sep []byte) int                     { return strings.LastIndex(view(s), view(sep)) }
func LastIndexByte(s []byte, c byte) int              { return strings.LastIndexByte(view(s), c) }
func LastIndexAny(s []byte, chars string) int         { return strings.LastIndexAny(view(s), chars) }
func LastIndexFunc(s []byte, f func(r rune) bool) int { return strings.LastIndexFunc(view(s), f) }

func Contains(b, subslice []byte) bool              { return Index(b, subslice) != -1 }
func ContainsRune(b []byte, r rune) bool            { return IndexRune(b, r) != -1 }
func ContainsAny(b []byte, chars string) bool       { return IndexAny(b, chars) != -1 }
func ContainsFunc(b []byte, f func(rune) bool) bool { return IndexFunc(b, f) != -1 }
