package reflect

import "unsafe"

//gmpgo:natives reflect.ValueNatives

// ref is any reference of the VM.
type ref = unsafe.Pointer

func dynamicType(i any) handle
func wordIn(i any) uint64
func refIn(i any) ref
func box(t handle, word uint64, r ref) any

// These change only the static type of what they are given.

func asInterface(r ref) any
func ofInterface(i any) ref
func asString(r ref) string
func asBytes(r ref) []byte
func asFloat(word uint64) float64
func ofFloat(f float64) uint64

// newVariable gives the address of a new zero value.
func newVariable(t handle) ref
func cloneAggregate(t handle, r ref) ref
func loadWord(address ref) uint64
func loadRef(address ref) ref
func store(t handle, address ref, word uint64, r ref)
func fieldAddress(t handle, object ref, i int) ref

// These convert between references and the unsafe.Pointers that programs see.
func referent(t handle, r ref) unsafe.Pointer
func pointerAt(t handle, p unsafe.Pointer) ref
func sliceAt(elem handle, p unsafe.Pointer, length int) ref

// An array is a slice of all its elements, so these serve both.

func sliceLen(slice ref) int
func sliceCap(slice ref) int
func elementAddress(elem handle, slice ref, i int) ref
func makeSlice(elem handle, length, capacity int) ref
func reslice(slice ref, low, high, max int) ref
func appendSlice(elem handle, slice, more ref) ref
func copySlice(elem handle, to, from ref) int
func clearSlice(elem handle, slice ref)
func swapElements(elem handle, slice ref, i, j int)

// An entry of a map is -1 if absent, and is used before the map changes.

func makeMap(t handle, size int) ref
func mapLen(m ref) int
func mapFind(t handle, m ref, keyWord uint64, keyRef ref) (entry int)
func mapPut(t handle, m ref, keyWord uint64, keyRef ref, word uint64, r ref)
func mapDelete(m ref, entry int)
func mapClear(m ref)
func mapIterate(t handle, m ref) (iterator ref)
func mapNext(iterator ref) (entry int)
func mapKey(t handle, m ref, entry int) (word uint64, r ref)
func mapValue(t handle, m ref, entry int) (word uint64, r ref)

func makeChan(size int) ref

// selectCases may park; selected then gives its outcome, with -1 for the default, or panics
// if it was a send on a closed channel.
func selectCases(channels []ref, sends []bool, words []uint64, refs []ref, hasDefault bool)
func selected() (chosen int, word uint64, r ref, ok bool)
