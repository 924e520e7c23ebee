//gmpgo:natives encoding.CrcNatives

// Package crc32 computes 32-bit cyclic redundancy checks.
package crc32

import (
	"errors"
	"hash"
	"internal/endian"
)

// Size is the length of a checksum in bytes.
const Size = 4

// The usual polynomials, with the lowest power in the highest bit.
const (
	IEEE       = 0xedb88320
	Castagnoli = 0x82f63b78
	Koopman    = 0xeb31d82e
)

// Table has the remainder of each byte under one polynomial.
type Table [256]uint32

// IEEETable is the Table of IEEE.
var IEEETable = newTable(IEEE)

var castagnoliTable = newTable(Castagnoli)

func fillTable(t *Table, poly uint32)

// MakeTable gives the Table of a polynomial. Those of IEEE and Castagnoli are shared.
func MakeTable(poly uint32) *Table {
	switch poly {
	case IEEE:
		return IEEETable
	case Castagnoli:
		return castagnoliTable
	}
	return newTable(poly)
}

func newTable(poly uint32) *Table {
	t := &Table{}
	fillTable(t, poly)
	return t
}

// Update gives the checksum crc extended by the bytes of p.
func Update(crc uint32, tab *Table, p []byte) uint32

// Checksum gives the checksum of data.
func Checksum(data []byte, tab *Table) uint32 { return Update(0, tab, data) }

// ChecksumIEEE is Checksum with IEEETable.
func ChecksumIEEE(data []byte) uint32

// New gives a hash whose Sum is big-endian.
func New(tab *Table) hash.Hash32 { return &digest{table: tab} }

// NewIEEE is New with IEEETable.
func NewIEEE() hash.Hash32 { return New(IEEETable) }

type digest struct {
	crc   uint32
	table *Table
}

func (d *digest) Write(p []byte) (int, error) {
	d.crc = Update(d.crc, d.table, p)
	return len(p), nil
}

func (d *digest) Sum(b []byte) []byte         { return endian.AppendBig(b, Size, uint64(d.crc)) }
func (d *digest) Sum32() uint32               { return d.crc }
func (d *digest) Reset()                      { d.crc = 0 }
func (d *digest) Size() int                   { return Size }
func (d *digest) BlockSize() int              { return 1 }
func (d *digest) Clone() (hash.Cloner, error) { return &digest{d.crc, d.table}, nil }

// A saved state is this mark, a checksum of the table, and the checksum so far.
const stateMark = "crc\x01"

func (d *digest) MarshalBinary() ([]byte, error) { return d.AppendBinary(nil) }

func (d *digest) AppendBinary(b []byte) ([]byte, error) {
	return d.Sum(endian.AppendBig(append(b, stateMark...), Size, d.tableChecksum())), nil
}

func (d *digest) UnmarshalBinary(state []byte) error {
	switch {
	case len(state) < len(stateMark) || string(state[:len(stateMark)]) != stateMark:
		return errors.New("hash/crc32: invalid hash state identifier")
	case len(state) != len(stateMark)+2*Size:
		return errors.New("hash/crc32: invalid hash state size")
	case endian.Big(state[len(stateMark):], Size) != d.tableChecksum():
		return errors.New("hash/crc32: tables do not match")
	}
	d.crc = uint32(endian.Big(state[len(stateMark)+Size:], Size))
	return nil
}

func (d *digest) tableChecksum() uint64 {
	var entries []byte
	for _, entry := range d.table {
		entries = endian.AppendBig(entries, Size, uint64(entry))
	}
	return uint64(ChecksumIEEE(entries))
}
