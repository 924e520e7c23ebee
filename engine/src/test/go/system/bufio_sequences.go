// Seeded sequences of calls on bufio's three types, over sources that give little at a time.
package main

import (
	"bufio"
	"fmt"
	"hash/fnv"
	"io"
	"math/rand"
	"strings"
)

type trickle struct {
	text   string
	random *rand.Rand
}

func (t *trickle) Read(p []byte) (int, error) {
	n := copy(p, t.text[:min(len(t.text), 1+t.random.Intn(9))])
	if t.text = t.text[n:]; t.text == "" {
		return n, io.EOF
	}
	return n, nil
}

func source(seed int64) io.Reader {
	random := rand.New(rand.NewSource(seed))
	pieces := []string{"a", "word ", "\n", "\r\n", "\r", "é", "世", "\xff", "\u2003", "a long stretch without an end"}
	text := ""
	for range 40 {
		text += pieces[random.Intn(len(pieces))]
	}
	return &trickle{text, random}
}

func read(log io.Writer, seed int64) {
	r, random := bufio.NewReaderSize(source(seed), 16), rand.New(rand.NewSource(seed))
	note := func(results ...any) { fmt.Fprintln(log, results...) }
	for range 100 {
		switch n := random.Intn(20); random.Intn(9) {
		case 0:
			note(r.ReadByte())
		case 1:
			note(r.ReadRune())
		case 2:
			note(r.UnreadByte())
		case 3:
			note(r.UnreadRune())
		case 4:
			note(r.Peek(n))
		case 5:
			note(r.Discard(n % 3))
		case 6:
			note(r.Read(make([]byte, n)))
		case 7:
			note(r.ReadString(' '))
		case 8:
			note(r.ReadLine())
		}
	}
}

type sink struct{ log io.Writer }

func (s sink) Write(p []byte) (int, error) {
	fmt.Fprintln(s.log, p)
	return len(p), nil
}

func write(log io.Writer, seed int64) {
	w, random := bufio.NewWriterSize(sink{log}, 8), rand.New(rand.NewSource(seed))
	for range 100 {
		switch text := strings.Repeat("x", random.Intn(20)); random.Intn(5) {
		case 0:
			w.WriteByte('b')
		case 1:
			w.WriteRune('世')
		case 2:
			w.WriteString(text)
		case 3:
			w.Write([]byte(text))
		case 4:
			w.Flush()
		}
	}
}

func scan(log io.Writer, seed int64) {
	for _, split := range []bufio.SplitFunc{bufio.ScanLines, bufio.ScanWords, bufio.ScanRunes} {
		s := bufio.NewScanner(source(seed))
		s.Split(split)
		s.Buffer(make([]byte, 2), 100)
		for s.Scan() {
			fmt.Fprintln(log, s.Bytes())
		}
		fmt.Fprintln(log, s.Err())
	}
}

func main() {
	for _, exercise := range []func(io.Writer, int64){read, write, scan} {
		for seed := range int64(12) {
			log := fnv.New32a()
			exercise(log, seed)
			fmt.Printf("%08x ", log.Sum32())
		}
		fmt.Println()
	}
}
