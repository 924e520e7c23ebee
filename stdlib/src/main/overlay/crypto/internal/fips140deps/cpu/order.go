package cpu

// BigEndian has the callers convert between bytes and words themselves, which is right on any
// machine. Otherwise they would view an array of one as an array of the other.
const BigEndian = true
