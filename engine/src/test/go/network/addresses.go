// Reading, writing and classifying IP addresses, networks and ports.
package main

import (
	"fmt"
	"net"
	"strings"
)

func main() {
	for _, text := range strings.Fields(`0.0.0.0 127.9.9.9 10.1.2.3 172.31.0.1 172.32.0.1 169.254.1.1 224.0.0.9 239.1.1.1 255.255.255.255 1.2.3 1.2.3.4.5 01.2.3.4 1.2.3.256 1..3.4
		:: ::1 1:: 2001:DB8:0:0:1:0:0:1 1:0:2:0:3:0:4:0 1:0:0:2:0:0:0:3 ::ffff:1.2.3.4 ::1.2.3.4 fe80::1 fd00::1 ff01::1 ff02::1 1:2:3:4:5:6:7::
		1:2:3:4::5:6:7:8 1::2::3 :1:: 1:2:3:4:5:6:7 12345:: 1.2.3.4:: ::: fe80::1%lo +1.2.3.4`) {
		ip := net.ParseIP(text)
		fmt.Println(text, ip, len(ip.To4()), ip.DefaultMask(), ip.IsUnspecified(), ip.IsLoopback(), ip.IsPrivate(), ip.IsMulticast(),
			ip.IsLinkLocalUnicast(), ip.IsLinkLocalMulticast(), ip.IsInterfaceLocalMulticast(), ip.IsGlobalUnicast())
	}
	for _, text := range strings.Fields("192.0.2.77/26 192.0.2.1/0 2001:db8::1/33 ::ffff:192.0.2.1/120 1.2.3.4/33 1.2.3.4 1.2.3.4/-1") {
		ip, network, err := net.ParseCIDR(text)
		if fmt.Println(ip, network, err); err == nil {
			ones, bits := network.Mask.Size()
			fmt.Println(" ", network.Mask, ones, bits, network.Contains(ip), network.Contains(net.IPv4(192, 0, 2, 1)), network.Contains(net.IPv6loopback))
		}
	}
	fmt.Println(&net.IPNet{IP: net.IPv4(1, 2, 3, 4), Mask: net.IPv4Mask(255, 0, 255, 0)}, net.IP{1, 2}, net.IP(nil))
	for _, text := range []string{"h:1", ":", "[a]:b", "[::1]", "[::1:80", "::1:80", "[a]b:1", "[a]::1", "a[:1", "a]:1", "", "[[a]:1"} {
		fmt.Println(net.SplitHostPort(text))
	}
	for _, text := range []string{"127.0.0.1:http", ":80", "[::1]:", "", "[fe80::1%lo]:1", "127.0.0.1:-1"} {
		fmt.Println(net.ResolveTCPAddr("tcp", text))
	}
	fmt.Println(net.ResolveUDPAddr("tcp", ":1"))
}
