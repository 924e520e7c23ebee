package reflect

//gmpgo:natives reflect.CallNatives

// An adapter carries arguments, and then results, by position in these two slices.
type adapter = func(target ref, words []uint64, refs []ref)

// caller gives code that calls target, a func value of type signature.
func caller(signature handle) adapter

// methodCaller gives code that calls an exported method of target, an interface.
func methodCaller(name string, signature handle) adapter

// callee gives a func value of type signature that runs body, and has the name for FuncForPC.
func callee(name string, signature handle, body adapter) ref

// methodFunc gives the func value of the method expression for method i of t.
func methodFunc(t handle, i int) ref
