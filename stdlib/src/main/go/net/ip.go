package net

import (
	"internal/iptext"
	"math/bits"
	"strconv"
	"strings"
)

const (
	IPv4len = 4
	IPv6len = 16
)

// An IP is four or sixteen bytes. An address of version 4 may have either length.
type IP []byte

var (
	IPv4bcast     = IPv4(255, 255, 255, 255)
	IPv4allsys    = IPv4(224, 0, 0, 1)
	IPv4allrouter = IPv4(224, 0, 0, 2)
	IPv4zero      = IPv4(0, 0, 0, 0)

	IPv6zero                   = IP{15: 0}
	IPv6unspecified            = IP{15: 0}
	IPv6loopback               = IP{15: 1}
	IPv6interfacelocalallnodes = IP{0xff, 1, 15: 1}
	IPv6linklocalallnodes      = IP{0xff, 2, 15: 1}
	IPv6linklocalallrouters    = IP{0xff, 2, 15: 2}
)

func IPv4(a, b, c, d byte) IP { return IP{10: 0xff, 0xff, a, b, c, d} }

// ParseIP returns sixteen bytes, or nil.
func ParseIP(s string) IP {
	if ip, ok := iptext.Parse(s); ok {
		return ip
	}
	return nil
}

// To4 is nil unless ip is of version 4.
func (ip IP) To4() IP {
	if len(ip) == IPv4len {
		return ip
	}
	if len(ip) == IPv6len && string(ip[:12]) == iptext.V4Prefix {
		return ip[12:]
	}
	return nil
}

// To16 is nil if ip has no valid length.
func (ip IP) To16() IP {
	switch len(ip) {
	case IPv4len:
		return IPv4(ip[0], ip[1], ip[2], ip[3])
	case IPv6len:
		return ip
	}
	return nil
}

// shortest is ip in four bytes, if it fits.
func (ip IP) shortest() IP {
	if short := ip.To4(); short != nil {
		return short
	}
	return ip
}

func (ip IP) Equal(x IP) bool { return string(ip.shortest()) == string(x.shortest()) }

// isIn reports whether ip lies in one of some networks, written in CIDR notation.
func (ip IP) isIn(networks ...string) bool {
	for _, text := range networks {
		if _, network, _ := ParseCIDR(text); network.Contains(ip) {
			return true
		}
	}
	return false
}

func (ip IP) IsLinkLocalUnicast() bool { return ip.isIn("169.254.0.0/16", "fe80::/10") }
func (ip IP) IsLoopback() bool {
	return ip.Equal(IPv6loopback) || ip.To4() != nil && ip.To4()[0] == 127
}
func (ip IP) IsMulticast() bool   { return ip.isIn("224.0.0.0/4", "ff00::/8") }
func (ip IP) IsUnspecified() bool { return ip.Equal(IPv4zero) || ip.Equal(IPv6zero) }

func (ip IP) IsPrivate() bool {
	return ip.isIn("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7")
}

func (ip IP) IsInterfaceLocalMulticast() bool { return ip.isMulticastInScope(1) }
func (ip IP) IsLinkLocalMulticast() bool      { return ip.isMulticastInScope(2) || ip.isIn("224.0.0.0/24") }

func (ip IP) isMulticastInScope(scope byte) bool {
	return len(ip) == IPv6len && ip[0] == 0xff && ip[1]&0xf == scope
}

func (ip IP) IsGlobalUnicast() bool {
	special := ip.Equal(IPv4bcast) || ip.IsUnspecified() || ip.IsLoopback() || ip.IsMulticast() || ip.IsLinkLocalUnicast()
	return ip.To16() != nil && !special
}

// DefaultMask is the mask of the address's class. Only version 4 has those.
func (ip IP) DefaultMask() IPMask {
	if ip = ip.To4(); ip == nil {
		return nil
	}
	class := min(bits.LeadingZeros8(^ip[0]), 2)
	return CIDRMask(8*(class+1), 32)
}

// Mask is nil if the mask is of the other version.
func (ip IP) Mask(mask IPMask) IP {
	if len(mask) == IPv4len {
		ip = ip.shortest()
	} else if len(ip) == IPv4len && len(mask) == IPv6len && strings.Trim(string(mask[:12]), "\xff") == "" {
		mask = mask[12:]
	}
	if len(ip) != len(mask) {
		return nil
	}
	masked := make(IP, len(ip))
	for i := range masked {
		masked[i] = ip[i] & mask[i]
	}
	return masked
}

func (ip IP) String() string {
	switch {
	case len(ip) == 0:
		return "<nil>"
	case ip.To16() == nil:
		return "?" + hexadecimal(ip)
	}
	return iptext.Format(ip.shortest())
}

func (ip IP) MarshalText() ([]byte, error) { return ip.AppendText([]byte{}) }

func (ip IP) AppendText(b []byte) ([]byte, error) {
	switch {
	case len(ip) == 0:
		return b, nil
	case ip.To16() == nil:
		return b, &AddrError{"invalid IP address", hexadecimal(ip)}
	}
	return append(b, ip.String()...), nil
}

func (ip *IP) UnmarshalText(text []byte) error {
	parsed := ParseIP(string(text))
	if parsed == nil && len(text) > 0 {
		return &ParseError{"IP address", string(text)}
	}
	*ip = parsed
	return nil
}

func hexadecimal(data []byte) string {
	pairs := make([]string, len(data))
	for i, b := range data {
		pairs[i] = strconv.FormatInt(0x100+int64(b), 16)[1:]
	}
	return strings.Join(pairs, "")
}

type IPMask []byte

func IPv4Mask(a, b, c, d byte) IPMask { return IPMask{a, b, c, d} }

// CIDRMask is nil unless bits is 32 or 128, and ones fit in it.
func CIDRMask(ones, bits int) IPMask {
	if bits != 8*IPv4len && bits != 8*IPv6len || ones < 0 || ones > bits {
		return nil
	}
	mask := make(IPMask, bits/8)
	for i := range mask {
		mask[i] = ^(byte(0xff) >> max(ones-8*i, 0))
	}
	return mask
}

// Size is 0, 0 unless the mask is ones followed by zeros.
func (m IPMask) Size() (ones, length int) {
	for _, b := range m {
		ones += bits.OnesCount8(b)
	}
	if string(m) != string(CIDRMask(ones, 8*len(m))) {
		return 0, 0
	}
	return ones, 8 * len(m)
}

func (m IPMask) String() string {
	if len(m) == 0 {
		return "<nil>"
	}
	return hexadecimal(m)
}

type IPNet struct {
	IP   IP
	Mask IPMask
}

// ParseCIDR reads text such as "192.0.2.1/24", for the address and the network that it is in.
func ParseCIDR(s string) (IP, *IPNet, error) {
	address, size, _ := strings.Cut(s, "/")
	length := 8 * IPv4len
	if strings.Contains(address, ":") {
		length = 8 * IPv6len
	}
	ones, err := strconv.ParseUint(size, 10, 8)
	ip, mask := ParseIP(address), CIDRMask(int(ones), length)
	if ip == nil || err != nil || mask == nil {
		return nil, nil, &ParseError{"CIDR address", s}
	}
	return ip, &IPNet{ip.Mask(mask), mask}, nil
}

func (n *IPNet) Network() string { return "ip+net" }

// shortest gives the address and the mask one length, or else nil for both.
func (n *IPNet) shortest() (IP, IPMask) {
	ip := n.IP.shortest()
	if ip.To16() == nil || len(n.Mask) != len(ip) && len(n.Mask) != IPv6len {
		return nil, nil
	}
	return ip, n.Mask[len(n.Mask)-len(ip):]
}

func (n *IPNet) Contains(ip IP) bool {
	base, mask := n.shortest()
	ip = ip.shortest()
	return len(ip) == len(base) && string(ip.Mask(mask)) == string(base.Mask(mask))
}

func (n *IPNet) String() string {
	if n == nil {
		return "<nil>"
	}
	ip, mask := n.shortest()
	if ip == nil {
		return "<nil>"
	}
	if ones, length := mask.Size(); length > 0 {
		return ip.String() + "/" + strconv.Itoa(ones)
	}
	return ip.String() + "/" + mask.String()
}
