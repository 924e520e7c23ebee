package reflect

import (
	"errors"
	"strconv"
)

// StructField describes a field of a struct type. PkgPath is empty if the name is exported.
type StructField struct {
	Name      string
	PkgPath   string
	Type      Type
	Tag       StructTag
	Offset    uintptr
	Index     []int
	Anonymous bool
}

func (f StructField) IsExported() bool { return f.PkgPath == "" }

// StructTag is a field's tag: by convention, key:"value" pairs separated by spaces.
type StructTag string

// Get is Lookup without its second result.
func (tag StructTag) Get(key string) string {
	value, _ := tag.Lookup(key)
	return value
}

// Lookup finds the value of key, as far as the tag follows the convention.
func (tag StructTag) Lookup(key string) (value string, ok bool) {
	for rest := string(tag); rest != ""; {
		if rest[0] == ' ' {
			rest = rest[1:]
			continue
		}
		colon := 0
		for colon < len(rest) && rest[colon] > ' ' && rest[colon] != ':' && rest[colon] != '"' && rest[colon] != 0x7f {
			colon++
		}
		if colon == 0 || len(rest) < colon+2 || rest[colon:colon+2] != `:"` {
			break
		}
		end := colon + 2
		for ; end < len(rest) && rest[end] != '"'; end++ {
			if rest[end] == '\\' {
				end++
			}
		}
		if end >= len(rest) {
			break
		}
		if rest[:colon] == key {
			value, err := strconv.Unquote(rest[colon+1 : end+1])
			return value, err == nil
		}
		rest = rest[end+1:]
	}
	return "", false
}

func (t *rtype) NumField() int {
	return fieldCount(t.require(1<<Struct, "NumField of non-struct type"))
}

func (t *rtype) Field(i int) StructField {
	h := t.require(1<<Struct, "Field of non-struct type")
	if i < 0 || i >= fieldCount(h) {
		panic("reflect: Field index out of bounds")
	}
	return StructField{
		fieldName(h, i), fieldPkgPath(h, i), mirror(fieldType(h, i)), fieldTag(h, i),
		fieldOffset(h, i), []int{i}, isEmbedded(h, i),
	}
}

func (t *rtype) FieldByIndex(index []int) StructField {
	field := StructField{Type: mirror(t.require(1<<Struct, "FieldByIndex of non-struct type"))}
	for _, i := range index {
		field = mirror(pastPointer(field.Type.unwrap())).Field(i)
	}
	return field
}

func (t *rtype) FieldByName(name string) (StructField, bool) {
	if i := fieldNamed(t.require(1<<Struct, "FieldByName of non-struct type"), name); i >= 0 {
		return t.Field(i), true
	}
	return t.FieldByNameFunc(func(candidate string) bool { return candidate == name })
}

func (t *rtype) FieldByNameFunc(match func(string) bool) (StructField, bool) {
	path := selectField(t.require(1<<Struct, "FieldByNameFunc of non-struct type"), match)
	if path == nil {
		return StructField{}, false
	}
	field := t.FieldByIndex(path)
	field.Index = path
	return field, true
}

// pastPointer gives the struct type that t points to, or else t.
func pastPointer(t handle) handle {
	if kindOf(t) == Pointer && kindOf(elemOf(t)) == Struct {
		return elemOf(t)
	}
	return t
}

// walkFields visits the fields of t and of what it embeds, depth first, until enter declines one.
// The path is reused between visits. A struct is not entered from within itself.
func walkFields(t handle, path []int, within []handle, enter func(owner handle, path []int) bool) {
	for _, outer := range within {
		if outer == t {
			return
		}
	}
	path, within = append(path, 0), append(within, t)
	for i := range fieldCount(t) {
		path[len(path)-1] = i
		if enter(t, path) && isEmbedded(t, i) {
			if inner := pastPointer(fieldType(t, i)); kindOf(inner) == Struct {
				walkFields(inner, path, within, enter)
			}
		}
	}
}

// selectField gives the path to the shallowest matching field, or nil if there is none or a tie.
func selectField(t handle, match func(string) bool) (found []int) {
	tied := false
	walkFields(t, nil, nil, func(owner handle, path []int) bool {
		if found != nil && len(path) > len(found) {
			return false
		}
		if match(fieldName(owner, path[len(path)-1])) {
			tied, found = len(path) == len(found), append([]int(nil), path...)
		}
		return true
	})
	if tied {
		return nil
	}
	return found
}

// VisibleFields lists the fields that a selector can reach, promoted ones after the field that embeds them.
func VisibleFields(t Type) []StructField {
	if t == nil {
		panic("reflect: VisibleFields(nil)")
	}
	if t.Kind() != Struct {
		panic("reflect.VisibleFields of non-struct type")
	}
	visible := []StructField{}
	walkFields(t.unwrap(), nil, nil, func(owner handle, path []int) bool {
		name := fieldName(owner, path[len(path)-1])
		// FieldByName would take the first of several blank fields, which hide each other here.
		field, ok := t.FieldByNameFunc(func(candidate string) bool { return candidate == name })
		if ok && DeepEqual(field.Index, path) {
			visible = append(visible, field)
		}
		return true
	})
	return visible
}

// NumField counts the fields of a struct.
func (v Value) NumField() int {
	v.require(1<<Struct, "NumField")
	return fieldCount(v.typ)
}

// Field gives a field of a struct.
func (v Value) Field(i int) Value {
	v.require(1<<Struct, "Field")
	if i < 0 || i >= fieldCount(v.typ) {
		panic("reflect: Field index out of range")
	}
	flags := v.flag & (addressable | unexported)
	if !isExported(v.typ, i) {
		if isEmbedded(v.typ, i) {
			flags |= unexportedEmbed
		} else {
			flags |= unexported
		}
	}
	return valueAt(fieldType(v.typ, i), fieldAddress(v.typ, v.ref, i), flags)
}

// FieldByIndex follows a path of fields, through pointers to embedded structs.
func (v Value) FieldByIndex(index []int) Value {
	field, err := v.follow(index, "FieldByIndex")
	if err != nil {
		panic("reflect: indirection through nil pointer to embedded struct")
	}
	return field
}

// FieldByIndexErr is FieldByIndex, with an error in place of a panic at a nil pointer.
func (v Value) FieldByIndexErr(index []int) (Value, error) {
	return v.follow(index, "FieldByIndexErr")
}

func (v Value) follow(index []int, method string) (Value, error) {
	if len(index) != 1 {
		v.require(1<<Struct, method)
	}
	for depth, i := range index {
		if depth > 0 && pastPointer(v.typ) != v.typ {
			if v.IsNil() {
				return Value{}, errors.New("reflect: indirection through nil pointer to embedded struct field " + nameOf(elemOf(v.typ)))
			}
			v = v.Elem()
		}
		v = v.Field(i)
	}
	return v, nil
}

// FieldByName gives the field that the selector name would, or the zero Value.
func (v Value) FieldByName(name string) Value {
	v.require(1<<Struct, "FieldByName")
	if i := fieldNamed(v.typ, name); i >= 0 {
		return v.Field(i)
	}
	return v.FieldByNameFunc(func(candidate string) bool { return candidate == name })
}

// FieldByNameFunc gives the one shallowest field whose name matches, or the zero Value.
func (v Value) FieldByNameFunc(match func(string) bool) Value {
	v.require(1<<Struct, "FieldByNameFunc")
	if path := selectField(v.typ, match); path != nil {
		return v.FieldByIndex(path)
	}
	return Value{}
}
