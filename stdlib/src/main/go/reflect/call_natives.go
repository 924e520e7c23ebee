package reflect

//gmpgo:natives reflect.CallNatives

// An adapter carries arguments, and then results, by position in these two slices.
type adapter = func(target ref, words []uint64, refs []ref)

// caller gives code that calls target, a func value of type signature.
func caller(signature handle) adapter

// methodCaller gives code that calls an exported method of target, an interface.
func methodCaller(name string, signature handle) adapter

// callee gives a func value of type signature that runs body.
func callee(signature handle, body adapter) ref
