package web

import (
	"context"
	"net/http"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/limiter"
)

// ClientAddress returns the key that rate limits count a request under: its sender's IPv4 address, or its IPv6 /64,
// since one subscriber holds a whole /64.
//
// X-Forwarded-For is read from the right, and only while each hop is a trusted proxy, because the client can forge
// everything further left. It may store an alert, so call it outside a transaction.
func (a *API) ClientAddress(ctx context.Context) string {
	if visitor := exchangeOf(ctx).visitor; visitor != "" {
		return visitor
	}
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

const (
	// untrustedProxyCause is followed by the proxy's address.
	untrustedProxyCause = "untrusted-proxy:"
	maxProxiesListed    = 100
)

// Proxies are the addresses whose X-Forwarded-For is trusted.
type Proxies []netip.Prefix

// Contain reports whether an address is one of them.
func (p Proxies) Contain(address netip.Addr) bool {
	return slices.ContainsFunc(p, func(network netip.Prefix) bool { return network.Contains(address) })
}

func isInternal(address netip.Addr) bool { return address.IsLoopback() || address.IsPrivate() }

func newProxyNoticeLimiter(now func() time.Time) *limiter.Limiter {
	return limiter.New(now, limiter.Limit{PerMinute: 1, Refusal: &apperr.Error{Kind: apperr.TooMany}})
}

// noteUntrustedProxy warns of X-Forwarded-For from an untrusted address. Anybody can send that header, so only an
// internal address raises an alert, and outsiders have a separate rate limit so that they cannot suppress it.
func (a *API) noteUntrustedProxy(ctx context.Context, proxy netip.Addr) {
	if a.proxyNotices.Count(ctx, strconv.FormatBool(isInternal(proxy))) != nil {
		return
	}
	a.options.Log.Warn("X-Forwarded-For came from an address that is not in http.trusted_proxies; "+
		"if that is your proxy, add it, or all who come through it share one limit on sign-ups and failed logins",
		"proxy", proxy)
	if !isInternal(proxy) {
		return
	}
	err := a.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		return alert.Raise(ctx, tx, untrustedProxyCause+proxy.String(), alert.Warning,
			"Requests come through %s, so all their senders share one limit on sign-ups and failed logins. "+
				"If that is your proxy, add it to http.trusted_proxies.", proxy)
	})
	if err != nil {
		a.options.Log.Warn("the alert about the proxy was not stored", "error", err)
	}
}

// ReportedProxies returns the proxies that a server did not trust, and whose alerts are still open.
func ReportedProxies(ctx context.Context, q db.Querier) (proxies []netip.Addr, err error) {
	filter := alert.Filter{Status: alert.Open, Causes: &db.Patterns{untrustedProxyCause + "*"}}
	open, err := alert.Search(ctx, q, filter, db.Paging{Size: maxProxiesListed})
	for _, raised := range open.Content {
		if proxy, readable := parseHop(strings.TrimPrefix(raised.Cause, untrustedProxyCause)); readable {
			proxies = append(proxies, proxy)
		}
	}
	return proxies, err
}

// ResolveAlerts closes the alerts about the proxies that are among p by now.
func (p Proxies) ResolveAlerts(ctx context.Context, d *db.DB) error {
	reported, err := ReportedProxies(ctx, d)
	var causes []string
	for _, proxy := range reported {
		if p.Contain(proxy) {
			causes = append(causes, untrustedProxyCause+proxy.String())
		}
	}
	if len(causes) == 0 {
		return err
	}
	return d.Write(ctx, func(ctx context.Context, tx *db.Tx) error { return alert.Resolve(ctx, tx, causes...) })
}
