package net

// Windows has no files that name its hosts and its servers, so there the JDK's resolver answers.

import (
	"context"
	"internal/posix"
	"syscall"
)

//gmpgo:natives net.LookupNatives

func findHost(name string) (addresses []IP, allowed bool)

func (r *Resolver) lookupHost(ctx context.Context, host string) (addrs []string, err error) {
	if !r.asksTheJDK() {
		order, conf := systemConf().hostLookupOrder(r, host)
		return r.goLookupHostOrder(ctx, host, order, conf)
	}
	found, err := r.LookupIPAddr(ctx, host)
	for _, address := range found {
		addrs = append(addrs, address.String())
	}
	return addrs, err
}

// lookupIP is run on a goroutine of its own, which its caller leaves behind when time is up.
func (r *Resolver) lookupIP(ctx context.Context, network, host string) (addrs []IPAddr, err error) {
	if !r.asksTheJDK() {
		order, conf := systemConf().hostLookupOrder(r, host)
		addrs, _, err = r.goLookupIPCNAMEOrder(ctx, network, host, order, conf)
		return addrs, err
	}
	if isDomainName(host) {
		found, allowed := findHost(host)
		if !allowed {
			return nil, newDNSError(syscall.EACCES, host, "")
		}
		for _, ip := range found {
			addrs = append(addrs, IPAddr{IP: ip})
		}
	}
	if addrs == nil {
		return nil, newDNSError(errNoSuchHost, host, "")
	}
	return addrs, nil
}

func (r *Resolver) asksTheJDK() bool { return posix.OnWindows() && (r == nil || r.Dial == nil) }
