package reflect

import "unsafe"

//gmpgo:natives reflect.TypeNatives

// handle is a run-time type of the VM.
type handle = unsafe.Pointer

// mirror gives the one rtype that stands for t.
func mirror(t handle) *rtype

func kindName(k Kind) string
func kindOf(t handle) Kind
func spelling(t handle) string
func nameOf(t handle) string
func pkgPathOf(t handle) string
func sizeOf(t handle) uintptr
func alignOf(t handle) int
func underlyingOf(t handle) handle
func elemOf(t handle) handle
func keyOf(t handle) handle
func lengthOf(t handle) int
func directionOf(t handle) ChanDir
func isComparable(t handle) bool
func isPointerShaped(t handle) bool
func hasAnyMethod(t handle) bool
func satisfies(t, iface handle) bool
func assignable(from, to handle) bool

func fieldCount(t handle) int
func fieldType(t handle, i int) handle
func fieldName(t handle, i int) string
func fieldPkgPath(t handle, i int) string
func fieldTag(t handle, i int) StructTag
func fieldOffset(t handle, i int) uintptr
func isExported(t handle, i int) bool
func isEmbedded(t handle, i int) bool

// fieldNamed looks at no promoted field. Like methodNamed, it gives -1 for none.
func fieldNamed(t handle, name string) int

func paramCount(t handle) int
func paramType(t handle, i int) handle
func resultCount(t handle) int
func resultType(t handle, i int) handle
func isVariadic(t handle) bool

// Methods are sorted by name, the exported ones first. Only an interface counts the others.

func methodCount(t handle) int
func methodNamed(t handle, name string) int
func methodName(t handle, i int) string
func methodPkgPath(t handle, i int) string
func methodType(t handle, i int) handle

func pointerType(elem handle) handle
func sliceType(elem handle) handle
func arrayType(elem handle, length int) handle
func mapType(key, elem handle) handle
func chanType(dir ChanDir, elem handle) handle
func funcType(params, results []handle, variadic bool) handle
func structType(names, pkgPaths, tags []string, types []handle, embedded []bool) handle
