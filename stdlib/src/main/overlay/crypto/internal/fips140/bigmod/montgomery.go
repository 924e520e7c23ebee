package bigmod

//gmpgo:natives crypto.MontgomeryNatives

func montgomeryProduct(product, a, b, m []uint, inverse uint) (overflow uint)

// montgomeryMul is one native for every size. x may be a or b.
func (x *Nat) montgomeryMul(a *Nat, b *Nat, m *Modulus) *Nat {
	size := len(m.nat.limbs)
	product := make([]uint, size)
	overflow := montgomeryProduct(product, a.limbs[:size], b.limbs[:size], m.nat.limbs, m.m0inv)
	copy(x.reset(size).limbs, product)
	x.maybeSubtractModulus(choice(overflow), m)
	return x
}
