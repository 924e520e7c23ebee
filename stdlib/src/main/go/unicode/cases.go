package unicode

// The cases that To converts to, which index the Delta of a CaseRange.
const (
	UpperCase = iota
	LowerCase
	TitleCase
	MaxCase
)

// UpperLower, as a Delta, marks a range in which upper and lower case take turns.
const UpperLower = MaxRune + 1

const (
	caseRunBytes       = (2 + MaxCase) * numberBytes // the fields of a CaseRange
	foldExceptionBytes = 2 * numberBytes             // a rune and its SimpleFold
)

// CaseRange gives the distance from each rune of Lo through Hi to its three cases.
type CaseRange struct {
	Lo, Hi uint32
	Delta  d
}

type d [MaxCase]rune

// SpecialCase lists where a language departs from the usual mappings.
type SpecialCase []CaseRange

// CaseRanges lists every rune that has another case.
var CaseRanges = allCaseRanges()

// Turkish and Azeri have an I with a dot and one without, in each case.
var (
	TurkishCase = SpecialCase{
		{'I', 'I', d{0, 'ı' - 'I', 0}},
		{'i', 'i', d{'İ' - 'i', 0, 'İ' - 'i'}},
		{'İ', 'İ', d{0, 'i' - 'İ', 0}},
		{'ı', 'ı', d{'I' - 'ı', 0, 'I' - 'ı'}},
	}
	AzeriCase = TurkishCase
)

func allCaseRanges() []CaseRange {
	ranges := make([]CaseRange, len(caseRuns)/caseRunBytes)
	for i := range ranges {
		field := func(n int) rune { return numberAt(caseRuns, i*caseRunBytes+n*numberBytes) }
		ranges[i] = CaseRange{uint32(field(0)), uint32(field(1)), d{field(2), field(3), field(4)}}
	}
	return ranges
}

// To gives r in UpperCase, LowerCase or TitleCase.
func To(_case int, r rune) rune {
	if _case < UpperCase || _case >= MaxCase {
		return ReplacementChar
	}
	at := recordFor(r, caseRuns, caseRunBytes)
	low := numberAt(caseRuns, at)
	if r < low || r > numberAt(caseRuns, at+numberBytes) {
		return r
	}
	return shift(r, _case, low, numberAt(caseRuns, at+(2+_case)*numberBytes))
}

func shift(r rune, _case int, low, delta rune) rune {
	if delta < UpperLower {
		return r + delta
	}
	upper := r - (r-low)%2
	if _case == LowerCase {
		return upper + 1
	}
	return upper
}

// ToUpper gives r in upper case.
func ToUpper(r rune) rune {
	if r > MaxASCII {
		return To(UpperCase, r)
	}
	if r >= 'a' && r <= 'z' {
		return r + 'A' - 'a'
	}
	return r
}

// ToLower gives r in lower case.
func ToLower(r rune) rune {
	if r > MaxASCII {
		return To(LowerCase, r)
	}
	if r >= 'A' && r <= 'Z' {
		return r + 'a' - 'A'
	}
	return r
}

// ToTitle gives r in title case.
func ToTitle(r rune) rune { return To(TitleCase, r) }

func (special SpecialCase) ToUpper(r rune) rune { return special.to(UpperCase, r) }
func (special SpecialCase) ToLower(r rune) rune { return special.to(LowerCase, r) }
func (special SpecialCase) ToTitle(r rune) rune { return special.to(TitleCase, r) }

func (special SpecialCase) to(_case int, r rune) rune {
	for i := range special {
		if c := &special[i]; rune(c.Lo) <= r && r <= rune(c.Hi) {
			return shift(r, _case, rune(c.Lo), c.Delta[_case])
		}
	}
	return To(_case, r)
}

// SimpleFold gives the next rune above r that equals it when case is ignored, going round to the
// lowest after the highest.
func SimpleFold(r rune) rune {
	if at := recordFor(r, foldExceptions, foldExceptionBytes); numberAt(foldExceptions, at) == r {
		return numberAt(foldExceptions, at+numberBytes)
	}
	if lower := ToLower(r); lower != r {
		return lower
	}
	return ToUpper(r)
}
