// Elements of arrays of arrays, reached through slices of them and across a call that waits.
package main

import "fmt"

type cell struct{ n int }

func try(f func()) {
	defer func() { fmt.Println(recover()) }()
	f()
}

func later(n int) int {
	c := make(chan int)
	go func() { c <- n }()
	return <-c
}

func at(rows [][3][4]int16, i, j, k int) int16 { return rows[i][j][k] }

func main() {
	var cube [5][3][4]int16
	for i := range cube {
		for j := range cube[i] {
			for k := len(cube[i][j]) - 1; k >= 0; k-- {
				cube[i][j][k] = int16(100*i + 10*j + k)
			}
		}
	}
	rows := cube[1:4]
	for len(rows) > 1 {
		rows = rows[1:]
		rows[0][later(2)][later(3)] += int16(later(1000))
	}
	fmt.Println(cube, at(cube[2:], 1, 2, 3))
	try(func() { at(cube[:2], 2, 0, 0) })
	try(func() { at(cube[:], 0, 3, 0) })
	try(func() { at(cube[:], 0, 0, 4) })
	try(func() { at(cube[:], 1, 1, -1) })
	try(func() { at(nil, 0, 0, 0) })

	names := make([][2]string, 3)[1:]
	cells := make([][2]cell, 3)[1:]
	for i := range 4 {
		names[i/2][i%2] += fmt.Sprint(i)
		cells[i/2][i%2].n += i
	}
	fmt.Println(names, cells)
}
