package reflect

import (
	"strconv"
	"unicode"
)

// StructOf gives the struct type with these fields; their Offset and Index are ignored.
func StructOf(fields []StructField) Type {
	var names, pkgPaths, tags []string
	var types []handle
	var embedded []bool
	var size uintptr
	for i, field := range fields {
		checkField(i, field)
		for _, earlier := range fields[:i] {
			checkPair(earlier, field)
		}
		if field.Anonymous {
			checkEmbedded(field.Type.unwrap(), i, len(fields))
		}
		size = sizeAfter(size, field.Type.Align(), field.Type.Size())
		names, pkgPaths = append(names, field.Name), append(pkgPaths, field.PkgPath)
		tags, types = append(tags, string(field.Tag)), append(types, field.Type.unwrap())
		embedded = append(embedded, field.Anonymous)
	}
	if size > 0 && fields[len(fields)-1].Type.Size() == 0 {
		size = sizeAfter(size, 1, 1)
	}
	for _, field := range fields {
		size = sizeAfter(size, field.Type.Align(), 0)
	}
	return mirror(structType(names, pkgPaths, tags, types, embedded))
}

func checkField(i int, field StructField) {
	switch name := field.Name; {
	case name == "":
		panic("reflect.StructOf: field " + strconv.Itoa(i) + " has no name")
	case !isIdentifier(name):
		panic("reflect.StructOf: field " + strconv.Itoa(i) + " has invalid name")
	case field.Type == nil:
		panic("reflect.StructOf: field " + strconv.Itoa(i) + " has no type")
	case field.Anonymous && !field.IsExported():
		panic("reflect.StructOf: field \"" + name + "\" is anonymous but has PkgPath set")
	case field.IsExported() && (name[0] == '_' || name[0] >= 'a' && name[0] <= 'z'):
		panic("reflect.StructOf: field \"" + name + "\" is unexported but missing PkgPath")
	}
}

func checkPair(a, b StructField) {
	if a.PkgPath != b.PkgPath && !a.IsExported() && !b.IsExported() {
		panic("reflect.Struct: fields with different PkgPath " + a.PkgPath + " and " + b.PkgPath)
	}
	if a.Name == b.Name && a.Name != "_" {
		panic("reflect.StructOf: duplicate field " + a.Name)
	}
}

// checkEmbedded refuses what no struct may embed, and what Go's StructOf cannot.
func checkEmbedded(t handle, position, count int) {
	if kindOf(t) == Pointer && kindOf(elemOf(t)).in(1<<Pointer|1<<Interface) {
		panic("reflect.StructOf: illegal embedded field type " + spelling(t))
	}
	hasMethods := hasAnyMethod(t)
	switch kind := kindOf(t); {
	case kind != Interface && hasMethods && position > 0:
		panic("reflect: embedded type with methods not implemented if type is not first field")
	case kind == Pointer && count > 1 && (hasMethods || nameOf(t) != ""):
		panic("reflect: embedded type with methods not implemented if there is more than one field")
	case kind != Pointer && count > 1 && nameOf(t) != "" && isPointerShaped(t):
		panic("reflect: embedded type with methods not implemented for non-pointer type")
	}
}

func sizeAfter(size uintptr, align int, more uintptr) uintptr {
	start := size + -size%uintptr(align)
	if start < size || start+more < start {
		panic("reflect.StructOf: struct size would exceed virtual address space")
	}
	return start + more
}

func isIdentifier(name string) bool {
	for i, r := range name {
		if r != '_' && !unicode.IsLetter(r) && (i == 0 || !unicode.IsDigit(r)) {
			return false
		}
	}
	return true
}
