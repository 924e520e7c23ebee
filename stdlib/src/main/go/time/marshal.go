package time

import "errors"

// appendRFC3339 refuses the times that RFC 3339 cannot hold, in the name of the given method.
func (t Time) appendRFC3339(b []byte, method string) ([]byte, error) {
	if year := t.Year(); year < 0 || year > 9999 {
		return nil, errors.New("Time." + method + ": year outside of range [0,9999]")
	}
	if offset := t.offset(); max(offset, -offset) >= secondsPerDay {
		return nil, errors.New("Time." + method + ": timezone hour outside of range [0,23]")
	}
	return t.AppendFormat(b, RFC3339Nano), nil
}

func (t Time) AppendText(b []byte) ([]byte, error) { return t.appendRFC3339(b, "AppendText") }
func (t Time) MarshalText() ([]byte, error)        { return t.appendRFC3339(nil, "MarshalText") }

func (t Time) MarshalJSON() ([]byte, error) {
	b, err := t.appendRFC3339([]byte{'"'}, "MarshalJSON")
	if err != nil {
		return nil, err
	}
	return append(b, '"'), nil
}

func (t *Time) UnmarshalText(data []byte) (err error) {
	*t, err = Parse(RFC3339, string(data))
	return err
}

func (t *Time) UnmarshalJSON(data []byte) error {
	last := len(data) - 1
	switch {
	case string(data) == "null":
		return nil
	case last < 1 || data[0] != '"' || data[last] != '"':
		return errors.New("Time.UnmarshalJSON: input is not a JSON string")
	}
	return t.UnmarshalText(data[1:last])
}

// The binary form is a version byte, then, big-endian, 8 bytes of seconds, 4 of nanoseconds and 2 of
// minutes east (utcMinutes for UTC). Version 2 adds a byte for the seconds of the offset.
const (
	binaryLength = 15
	utcMinutes   = -1
)

func appendBigEndian(b []byte, n int64, size int) []byte {
	for shift := 8 * (size - 1); shift >= 0; shift -= 8 {
		b = append(b, byte(n>>shift))
	}
	return b
}

// bigEndian reads a signed number of up to eight bytes.
func bigEndian[S string | []byte](b S) (n int64) {
	for i := range len(b) {
		n |= int64(b[i]) << (56 - 8*i)
	}
	return n >> (64 - 8*len(b))
}

func (t Time) AppendBinary(b []byte) ([]byte, error) {
	minutes, seconds := t.offset()/60, t.offset()%60
	if t.loc == nil {
		minutes = utcMinutes
	} else if minutes == utcMinutes || minutes != int(int16(minutes)) {
		return b, errors.New("Time.MarshalBinary: unexpected zone offset")
	}
	version := byte(1)
	if seconds != 0 {
		version = 2
	}
	sec, nsec := t.split()
	b = appendBigEndian(append(b, version), sec, 8)
	b = appendBigEndian(appendBigEndian(b, nsec, 4), int64(minutes), 2)
	return appendBigEndian(b, int64(seconds), int(version-1)), nil
}

func (t Time) MarshalBinary() ([]byte, error) { return t.AppendBinary(nil) }

func (t *Time) UnmarshalBinary(data []byte) error {
	switch {
	case len(data) == 0:
		return errors.New("Time.UnmarshalBinary: no data")
	case data[0] != 1 && data[0] != 2:
		return errors.New("Time.UnmarshalBinary: unsupported version")
	case len(data) != binaryLength+int(data[0]-1):
		return errors.New("Time.UnmarshalBinary: invalid length")
	}
	*t = Time{wall: uint64(uint32(bigEndian(data[9:13]))), ext: bigEndian(data[1:9])}
	offset := int(bigEndian(data[13:15])) * 60
	if len(data) > binaryLength {
		offset += int(bigEndian(data[binaryLength:]))
	}
	if offset != utcMinutes*60 {
		if *t = t.Local(); t.offset() != offset {
			t.loc = FixedZone("", offset)
		}
	}
	return nil
}

func (t Time) GobEncode() ([]byte, error)   { return t.MarshalBinary() }
func (t *Time) GobDecode(data []byte) error { return t.UnmarshalBinary(data) }
