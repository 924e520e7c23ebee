package wire

type Header struct{ Kind, Size uint16 }

func (h *Header) Grow() { h.Size += h.Kind }
