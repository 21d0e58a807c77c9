package web

import (
	"context"
	"net/netip"
	"slices"
	"strings"
)

// ClientAddress returns what limits count a request under: its sender's IPv4 address, or its
// IPv6 /64, since one subscriber holds a whole one.
//
// X-Forwarded-For is read from the right, and only for as long as each hop is a trusted proxy:
// everything further left is the client's own word.
func (a *API) ClientAddress(ctx context.Context) string {
	r := exchangeOf(ctx).request
	client, _ := parseHop(r.RemoteAddr)
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		trusted := slices.ContainsFunc(a.options.TrustedProxies, func(proxies netip.Prefix) bool { return proxies.Contains(client) })
		forwarded, readable := parseHop(hop)
		if !trusted || !readable {
			break
		}
		client = forwarded
	}
	if client.Is6() {
		return netip.PrefixFrom(client, 64).Masked().String()
	}
	return client.String()
}

// parseHop reads an address with or without a port.
func parseHop(hop string) (netip.Addr, bool) {
	hop = strings.TrimSpace(hop)
	if withPort, err := netip.ParseAddrPort(hop); err == nil {
		hop = withPort.Addr().String()
	}
	address, err := netip.ParseAddr(hop)
	return address.Unmap().WithZone(""), err == nil
}
