package fetch

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"syscall"
)

// guarded applies a Guard. A direct call is checked as it connects, so no change of a DNS record gets past. A proxy
// connects for itself, and may be at a private address: there the target's name is looked up and checked instead.
type guarded struct {
	options         Options
	direct, proxied *http.Transport
}

func newGuarded(options Options) *guarded {
	g := &guarded{options: options, direct: newTransport(), proxied: newTransport()}
	g.direct.Proxy, g.direct.DialContext = nil, g.dial
	return g
}

func (g *guarded) RoundTrip(request *http.Request) (*http.Response, error) {
	proxy, err := g.proxied.Proxy(request)
	if err != nil {
		return nil, err
	}
	if proxy == nil {
		return g.direct.RoundTrip(request)
	}
	if err := g.checkName(request.Context(), request.URL); err != nil {
		return nil, err
	}
	return g.proxied.RoundTrip(request)
}

func (g *guarded) CloseIdleConnections() {
	g.direct.CloseIdleConnections()
	g.proxied.CloseIdleConnections()
}

func (g *guarded) checkName(ctx context.Context, target *url.URL) error {
	addresses, err := g.lookUp(ctx, target.Hostname())
	if err != nil {
		return fmt.Errorf("check the address before using the proxy: %w", err)
	}
	for _, address := range addresses {
		if err := g.options.Guard(address); err != nil {
			return err
		}
	}
	return nil
}

func (g *guarded) lookUp(ctx context.Context, host string) ([]netip.Addr, error) {
	if g.options.LookUp != nil {
		return g.options.LookUp(ctx, host)
	}
	return net.DefaultResolver.LookupNetIP(ctx, "ip", host)
}

func (g *guarded) dial(ctx context.Context, network, address string) (net.Conn, error) {
	if host, port, _ := net.SplitHostPort(address); g.options.LookUp != nil {
		addresses, err := g.options.LookUp(ctx, host)
		if err != nil {
			return nil, err
		}
		address = net.JoinHostPort(addresses[0].String(), port)
	}
	dialer := net.Dialer{Timeout: g.options.Timeout, Control: func(_, address string, _ syscall.RawConn) error {
		resolved, err := netip.ParseAddrPort(address)
		if err != nil {
			return err
		}
		return g.options.Guard(resolved.Addr())
	}}
	return dialer.DialContext(ctx, network, address)
}
