package nistec

//gmpgo:omit p256_table.go p256.go:init p256GeneratorTables

// ScalarBaseMult does without Go's table of multiples, which is 88 KB of bytes viewed as structs.
func (p *P256Point) ScalarBaseMult(scalar []byte) (*P256Point, error) {
	return p.ScalarMult(NewP256Point().SetGenerator(), scalar)
}
