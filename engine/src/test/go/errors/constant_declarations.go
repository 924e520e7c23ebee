package main

const (
	a, b = iota, 1 << iota
	c, d
	e, f, g // ERROR "missing init expr for g"
)
const big = 1 << 100
const huge = 1 << 600 // ERROR "constant shift overflow"
const fl = 1e400
const s string = 1 // ERROR "cannot use 1 .* as string value in constant declaration"
const u uint = -1  // ERROR "cannot use -1 .* as uint value in constant declaration \(overflows\)"
const v = len([3]int{})
const w = len([]int{})  // ERROR "len\(\[\]int\{\}\) .* is not constant"
const x = ^uint8(1) + 2 // ERROR "\^uint8\(1\) \+ 2 .* overflows uint8"
const y int8 = -(-128)  // ERROR "cannot use -\(-128\) .* as int8 value in constant declaration"
const z = 1 / 0.0       // ERROR "division by zero"
const cc = 'a' * 1.5
const n = nil    // ERROR "nil is not constant"
const tt, uu = 1 // ERROR "missing init expr for uu"
const k1 = k2    // ERROR "initialization cycle for k1"
const k2 = k1

func main() {}
