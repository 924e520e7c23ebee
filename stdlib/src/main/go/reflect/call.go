package reflect

// Method describes a method of a type. Unless that is an interface, Type and Func take the
// receiver as their first parameter.
type Method struct {
	Name    string
	PkgPath string
	Type    Type
	Func    Value
	Index   int
}

func (m Method) IsExported() bool { return m.PkgPath == "" }

func (t *rtype) NumMethod() int { return methodCount(t.h) }

func (t *rtype) Method(i int) Method {
	requireMethod(t.h, i)
	signature := methodType(t.h, i)
	method := Method{methodName(t.h, i), methodPkgPath(t.h, i), mirror(signature), Value{}, i}
	if t.Kind() != Interface {
		params := append([]handle{t.h}, paramTypes(signature)...)
		method.Type = mirror(funcType(params, resultTypes(signature), isVariadic(signature)))
		method.Func = Value{method.Type.unwrap(), methodFunc(t.h, i), flags(Func), 0}
	}
	return method
}

func (t *rtype) MethodByName(name string) (Method, bool) {
	if i := methodNamed(t.h, name); i >= 0 {
		return t.Method(i), true
	}
	return Method{}, false
}

func requireMethod(t handle, i int) {
	if i < 0 || i >= methodCount(t) {
		panic("reflect: Method index out of range")
	}
}

// NumMethod counts the exported methods of v's type.
func (v Value) NumMethod() int {
	v.requireValid("NumMethod")
	return methodCount(v.typ)
}

// Method gives a method value. If v is a variable, each call reads it anew.
func (v Value) Method(i int) Value {
	v.requireValid("Method")
	requireMethod(v.typ, i)
	if v.Kind() == Interface && v.IsNil() {
		panic("reflect: Method on nil interface value")
	}
	name, signature := methodName(v.typ, i), methodType(v.typ, i)
	bound := makeFunc("reflect.methodValueCall", signature, func(args []Value) []Value {
		if methodPkgPath(v.typ, i) != "" {
			panic("reflect: Call of unexported method")
		}
		return callMethod(v.boxed(), name, signature, args)
	})
	bound.flag |= v.inherited()
	return bound
}

// MethodByName is Method, or the zero Value if v has none of that name.
func (v Value) MethodByName(name string) Value {
	v.requireValid("MethodByName")
	if i := methodNamed(v.typ, name); i >= 0 {
		return v.Method(i)
	}
	return Value{}
}

func callMethod(receiver any, name string, signature handle, args []Value) []Value {
	return invoke(methodCaller(name, signature), ofInterface(receiver), signature, args)
}

// Call calls the function v, gathering the arguments of a variadic parameter.
func (v Value) Call(in []Value) []Value {
	v.requireCallable("Call", in)
	if fixed := paramCount(v.typ) - 1; isVariadic(v.typ) && len(in) >= fixed {
		variadic := paramType(v.typ, fixed)
		for _, arg := range in[fixed:] {
			if !assignable(arg.typ, elemOf(variadic)) {
				panic("reflect: cannot use " + spelling(arg.typ) + " as type " + spelling(elemOf(variadic)) + " in Call")
			}
		}
		in = append(in[:fixed:fixed], gather(variadic, in[fixed:]))
	}
	return v.callExactly("Call", in)
}

// CallSlice calls the variadic function v, whose last argument is already a slice.
func (v Value) CallSlice(in []Value) []Value {
	v.requireCallable("CallSlice", in)
	if !isVariadic(v.typ) {
		panic("reflect: CallSlice of non-variadic function")
	}
	return v.callExactly("CallSlice", in)
}

func (v Value) requireCallable(method string, args []Value) {
	v.require(1<<Func, method)
	v.requireExported(method)
	if v.IsNil() {
		panic("reflect.Value.Call: call of nil function")
	}
	for _, arg := range args {
		if !arg.IsValid() {
			panic("reflect: " + method + " using zero Value argument")
		}
	}
}

func (v Value) callExactly(method string, args []Value) []Value {
	if count := paramCount(v.typ); len(args) < count {
		panic("reflect: " + method + " with too few input arguments")
	} else if len(args) > count {
		panic("reflect: " + method + " with too many input arguments")
	}
	for i, arg := range args {
		if param := paramType(v.typ, i); !assignable(arg.typ, param) {
			panic("reflect: " + method + " using " + spelling(arg.typ) + " as type " + spelling(param))
		}
		arg.requireExported(method)
	}
	return invoke(caller(v.typ), v.currentRef(), v.typ, args)
}

func invoke(call adapter, target ref, signature handle, args []Value) []Value {
	size := max(len(args), resultCount(signature))
	words, refs := make([]uint64, size), make([]ref, size)
	for i, arg := range args {
		words[i], refs[i] = arg.assignedTo(paramType(signature, i), "reflect.Value.Call")
	}
	call(target, words, refs)
	var results []Value
	for i := range resultCount(signature) {
		results = append(results, unpack(resultType(signature, i), words[i], refs[i]))
	}
	return results
}

// MakeFunc gives a function of type typ that passes its arguments to fn and returns what fn does.
func MakeFunc(typ Type, fn func(args []Value) (results []Value)) Value {
	if typ.Kind() != Func {
		panic("reflect: call of MakeFunc with non-Func type")
	}
	return makeFunc("reflect.makeFuncStub", typ.unwrap(), fn)
}

func makeFunc(name string, signature handle, fn func([]Value) []Value) Value {
	body := func(_ ref, words []uint64, refs []ref) {
		args := make([]Value, paramCount(signature))
		for i := range args {
			args[i] = unpack(paramType(signature, i), words[i], refs[i])
			args[i].word, args[i].ref = args[i].contents() // An aggregate argument is only borrowed.
		}
		results := fn(args)
		if len(results) != resultCount(signature) {
			panic("reflect: wrong return count from function created by MakeFunc")
		}
		for _, result := range results {
			if !result.IsValid() {
				panic("reflect: function created by MakeFunc using closure returned zero Value")
			}
			if !result.CanInterface() {
				panic("reflect: function created by MakeFunc using closure returned value obtained from unexported field")
			}
		}
		for i, result := range results {
			words[i], refs[i] = result.assignedTo(resultType(signature, i), "reflect.MakeFunc")
		}
	}
	return Value{signature, callee(name, signature, body), flags(Func), 0}
}

// unpack takes whichever of the two holds a value of type t.
func unpack(t handle, word uint64, r ref) Value {
	if kindOf(t).in(wordKinds) {
		return valueFrom(t, word, nil, 0)
	}
	return valueFrom(t, 0, r, 0)
}
