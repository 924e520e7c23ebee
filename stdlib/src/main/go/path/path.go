// Package path works on slash-separated paths as text, without looking at any file.
package path

import "internal/plain"

// Clean returns the shortest path that names the same thing as path, symbolic links aside.
func Clean(path string) string {
	out := make([]byte, 0, len(path))
	rooted := IsAbs(path)
	if rooted {
		out = append(out, '/')
	}
	root := len(out)
	fixed := root // out[:fixed] is the root or a run of "..", which no later ".." removes
	for rest := path; rest != ""; {
		var name string
		name, rest, _ = plain.Cut(rest, '/')
		switch {
		case name == "" || name == ".":
		case name == ".." && len(out) > fixed:
			end := len(out) - 1
			for end > fixed && out[end] != '/' {
				end--
			}
			out = out[:end]
		case name == ".." && rooted:
		default:
			if len(out) > root {
				out = append(out, '/')
			}
			if out = append(out, name...); name == ".." {
				fixed = len(out)
			}
		}
	}
	if len(out) == 0 {
		return "."
	}
	return string(out)
}

func IsAbs(path string) bool { return path != "" && path[0] == '/' }

// Split cuts path after its last slash.
func Split(path string) (dir, file string) {
	cut := plain.LastIndex(path, '/') + 1
	return path[:cut], path[cut:]
}

// Join joins the elements that are not empty, and cleans the result unless there are none.
func Join(elem ...string) string {
	var joined []byte
	for _, e := range elem {
		if e != "" {
			joined = append(append(joined, e...), '/')
		}
	}
	if joined == nil {
		return ""
	}
	return Clean(string(joined))
}

// Ext returns the last element from its last dot on.
func Ext(path string) string {
	_, file := Split(path)
	if dot := plain.LastIndex(file, '.'); dot >= 0 {
		return file[dot:]
	}
	return ""
}

// Base returns the last element of path.
func Base(path string) string {
	_, file := Split(plain.TrimRight(path, '/'))
	switch {
	case path == "":
		return "."
	case file == "":
		return "/"
	}
	return file
}

// Dir gives what stands before the final slash, cleaned.
func Dir(path string) string {
	dir, _ := Split(path)
	return Clean(dir)
}
