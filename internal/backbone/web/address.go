package web

import (
	"context"
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// ClientAddress returns what limits count a request under: its sender's IPv4 address, or its
// IPv6 /64, since one subscriber holds a whole one.
//
// X-Forwarded-For is read from the right, and only for as long as each hop is a trusted proxy:
// everything further left is the client's own word. It may store an alert, so call it outside a transaction.
func (a *API) ClientAddress(ctx context.Context) string {
	r := exchangeOf(ctx).request
	client, _ := parseHop(r.RemoteAddr)
	for depth, hop := range hopsOf(r.Header) {
		forwarded, readable := parseHop(hop)
		if !readable {
			break
		}
		if !Proxies(a.options.TrustedProxies).Contain(client) {
			if depth == 0 || isInternal(client) { // a public address behind a trusted proxy is a client
				a.noteUntrustedProxy(ctx, client)
			}
			break
		}
		client = forwarded
	}
	if client.Is6() {
		return netip.PrefixFrom(client, 64).Masked().String()
	}
	return client.String()
}

// hopsOf returns the entries of X-Forwarded-For, the nearest first.
func hopsOf(header http.Header) []string {
	hops := strings.Split(strings.Join(header.Values("X-Forwarded-For"), ","), ",")
	slices.Reverse(hops)
	return hops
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
