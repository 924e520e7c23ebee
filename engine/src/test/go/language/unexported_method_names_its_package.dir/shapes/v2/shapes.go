package shapes

var Sealed *interface{ seal() }
