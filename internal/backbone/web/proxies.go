package web

import (
	"context"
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

const (
	// untrustedProxyCause is followed by the proxy's address.
	untrustedProxyCause = "untrusted-proxy:"
	maxProxiesListed    = 100
)

// Proxies are the addresses whose X-Forwarded-For is believed.
type Proxies []netip.Prefix

// Contain reports whether an address is one of them.
func (p Proxies) Contain(address netip.Addr) bool {
	return slices.ContainsFunc(p, func(network netip.Prefix) bool { return network.Contains(address) })
}

func isInternal(address netip.Addr) bool { return address.IsLoopback() || address.IsPrivate() }

func newProxyNoticeLimiter(now func() time.Time) *limiter.Limiter {
	return limiter.New(now, limiter.Limit{PerMinute: 1, Refusal: &apperr.Error{Kind: apperr.TooMany}})
}

// noteUntrustedProxy tells of a sender that forwards for others and is not believed. Anybody can send that header,
// so only an internal address raises an alert, and outsiders do not use up the internal addresses' turn to be told of.
func (a *API) noteUntrustedProxy(ctx context.Context, proxy netip.Addr) {
	if a.proxyNotices.Count(ctx, strconv.FormatBool(isInternal(proxy))) != nil {
		return
	}
	a.options.Log.Warn("X-Forwarded-For came from an address that is not in http.trusted_proxies; if that is your proxy, add it, "+
		"or all who come through it share one limit on sign-ups and failed logins", "proxy", proxy)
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
