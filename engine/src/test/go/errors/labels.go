package main

func mistakes() {
	break        // ERROR "break is not in a loop, switch, or select"
	continue     // ERROR "continue is not in a loop"
	goto nowhere // ERROR "label nowhere not defined"
L: // ERROR "label L defined and not used"
L: // ERROR "label L already defined"
	for {
		break M                 // ERROR "break label not defined: M"
		func() { continue L }() // ERROR "continue label not defined: L"
	}
N:
	if true {
		continue N // ERROR "invalid continue label N"
	}
	goto In // ERROR "goto In jumps into block starting"
	{
	In:
	}
}

func main() {}
