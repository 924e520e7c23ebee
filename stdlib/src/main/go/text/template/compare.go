package template

import (
	"errors"
	"fmt"
	"reflect"
)

var errUnordered = errors.New("invalid type for comparison")

// family gives one Kind for all the basic types whose values compare with each other, and Invalid for other types.
func family(v reflect.Value) reflect.Kind {
	switch {
	case isInteger(v):
		return reflect.Int
	case v.CanFloat():
		return reflect.Float64
	case v.CanComplex():
		return reflect.Complex128
	case v.Kind() == reflect.Bool || v.Kind() == reflect.String:
		return v.Kind()
	}
	return reflect.Invalid
}

func incompatible(a, b reflect.Value) error {
	return fmt.Errorf("incompatible types for comparison: %v and %v", a.Type(), b.Type())
}

// signAndBits orders integers of either signedness.
func signAndBits(v reflect.Value) (negative bool, bits uint64) {
	if v.CanInt() {
		return v.Int() < 0, uint64(v.Int())
	}
	return false, v.Uint()
}

func equalsAny(first reflect.Value, others ...reflect.Value) (bool, error) {
	if len(others) == 0 {
		return false, errors.New("missing argument for comparison")
	}
	for _, other := range others {
		if same, err := equal(concrete(first), concrete(other)); same || err != nil {
			return same, err
		}
	}
	return false, nil
}

func differ(a, b reflect.Value) (bool, error) {
	same, err := equalsAny(a, b)
	return !same, err
}

func isNil(v reflect.Value) bool { return !v.IsValid() || canBeNil(v.Type()) && v.IsZero() }

func equal(a, b reflect.Value) (bool, error) {
	switch kind := family(a); {
	case !a.IsValid() || !b.IsValid():
		return isNil(a) && isNil(b), nil
	case kind != family(b):
		return false, incompatible(a, b)
	case kind == reflect.Int:
		aNegative, aBits := signAndBits(a)
		bNegative, bBits := signAndBits(b)
		return aNegative == bNegative && aBits == bBits, nil
	case kind == reflect.Float64:
		return a.Float() == b.Float(), nil
	case kind == reflect.Complex128:
		return a.Complex() == b.Complex(), nil
	case kind != reflect.Invalid:
		return a.Equal(b.Convert(a.Type())), nil
	case a.Kind() != b.Kind():
		return false, fmt.Errorf("non-comparable types %s: %v, %s: %v", a, a.Type(), b.Type(), b)
	case isNil(a) || isNil(b):
		return isNil(a) && isNil(b), nil
	case !b.Type().Comparable():
		return false, fmt.Errorf("non-comparable type %s: %v", b, b.Type())
	}
	return a.Interface() == b.Interface(), nil
}

func less(a, b reflect.Value) (bool, error) {
	switch kind := family(a); {
	case kind == reflect.Invalid || family(b) == reflect.Invalid:
	case kind != family(b):
		return false, incompatible(a, b)
	case kind == reflect.Int:
		aNegative, aBits := signAndBits(a)
		bNegative, bBits := signAndBits(b)
		return aNegative && !bNegative || aNegative == bNegative && aBits < bBits, nil
	case kind == reflect.Float64:
		return a.Float() < b.Float(), nil
	case kind == reflect.String:
		return a.String() < b.String(), nil
	}
	return false, errUnordered
}

// ordering gives lt, le, gt or ge. The last two are the negations of the first two, even for NaN.
func ordering(name string) any {
	return func(a, b reflect.Value) (bool, error) {
		a, b = concrete(a), concrete(b)
		below, err := less(a, b)
		if err == nil && !below && (name == "le" || name == "gt") {
			below, err = equal(a, b)
		}
		return below == (name[0] == 'l'), err
	}
}
