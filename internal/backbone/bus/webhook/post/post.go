// Package post sends JSON to an address that an operator gave. The address may hold a secret and the receiver may echo
// it. So, unlike package fetch, it quotes nothing of the request or the response in its errors.
package post

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/platform/backoff"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

// drainedBytes is how much of a reply is read, only so that its connection can be used again.
const drainedBytes = 64 << 10

// Client is safe for concurrent use. It follows no redirect, and dials no address that CheckAddress refuses.
type Client struct {
	http    http.Client
	timeout time.Duration
}

// New returns a client whose calls each take no longer than timeout.
func New(timeout time.Duration) *Client {
	return &Client{timeout: timeout, http: http.Client{
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			DialContext:         (&net.Dialer{Timeout: timeout, Control: checkDial}).DialContext,
			TLSHandshakeTimeout: timeout,
			MaxIdleConnsPerHost: 64,
			IdleConnTimeout:     90 * time.Second,
		},
	}}
}

// Close drops the idle connections.
func (c *Client) Close() { c.http.CloseIdleConnections() }

// Reply is what matters of an answer of any status.
type Reply struct {
	Status     int
	retryAfter string
}

// JSON posts body and passes the trace on.
func (c *Client) JSON(ctx context.Context, target string, header http.Header, body []byte) (Reply, error) {
	if db.InTransaction(ctx) {
		return Reply{}, fetch.ErrInTransaction
	}
	call, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(call, http.MethodPost, target, bytes.NewReader(body))
	if err != nil {
		return Reply{}, errors.New("the URL is malformed")
	}
	maps.Copy(request.Header, header)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "Pabal")
	trace.Inject(ctx, request.Header)

	response, err := c.http.Do(request)
	switch {
	case err != nil && ctx.Err() != nil:
		return Reply{}, ctx.Err()
	case err != nil && call.Err() != nil:
		return Reply{}, fmt.Errorf("no answer within %s", c.timeout)
	case err != nil:
		return Reply{}, redact(err)
	}
	defer func() { _ = response.Body.Close() }()
	_, _ = io.CopyN(io.Discard, response.Body, drainedBytes) // the status is the whole answer
	return Reply{Status: response.StatusCode, retryAfter: response.Header.Get("Retry-After")}, nil
}

// redact returns a cause that names no more than a host, and so cannot leak the URL or the response.
func redact(err error) error {
	if cause, ok := errors.AsType[*net.OpError](err); ok {
		return cause
	}
	if cause, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return cause
	}
	if errors.Is(err, http.ErrSchemeMismatch) {
		return http.ErrSchemeMismatch
	}
	return errors.New("the connection ended without a valid HTTP answer")
}

// Refusal returns the error for a status that the caller does not take for success.
func (r Reply) Refusal() error {
	status := strings.TrimSpace(fmt.Sprint("HTTP ", r.Status, " ", http.StatusText(r.Status)))
	if r.Status/100 == 3 {
		return fmt.Errorf("the answer was %s, and redirects are not followed", status)
	}
	return fmt.Errorf("the answer was %s", status)
}

// RetryAfter returns the wait that the receiver asked for, in seconds or by a date, up to a bound; else 0.
func (r Reply) RetryAfter(now time.Time, longest time.Duration) time.Duration {
	wait, _ := backoff.RetryAfter(r.retryAfter, now)
	return min(wait, longest)
}

// ErrMetadataAddress refuses an address at which a cloud hands out the machine's credentials.
var ErrMetadataAddress = errors.New("link-local and cloud metadata addresses are refused")

var refused = []netip.Prefix{
	netip.MustParsePrefix("169.254.0.0/16"),
	netip.MustParsePrefix("fe80::/10"),
	netip.MustParsePrefix("64:ff9b::169.254.0.0/112"), // the first, through NAT64
	netip.MustParsePrefix("fd00:ec2::/32"),            // AWS
	netip.MustParsePrefix("fd20:ce::254/128"),         // Google Cloud
	netip.MustParsePrefix("100.100.100.200/32"),       // Alibaba Cloud
}

// CheckAddress lets loopback and private networks pass: receivers there are legitimate.
func CheckAddress(address netip.Addr) error {
	address = address.WithZone("").Unmap()
	if slices.ContainsFunc(refused, func(p netip.Prefix) bool { return p.Contains(address) }) {
		return ErrMetadataAddress
	}
	return nil
}

// checkDial sees the address that a name has resolved to, so no DNS record gets past it.
func checkDial(_, address string, _ syscall.RawConn) error {
	resolved, err := netip.ParseAddrPort(address)
	if err != nil {
		return err
	}
	return CheckAddress(resolved.Addr())
}
