// Package fetch makes outside HTTP calls within fixed bounds of time and size, and decodes their replies.
package fetch

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/netip"
	"net/url"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

// MaxReplyBytes bounds a reply after decompression.
const MaxReplyBytes = 32 << 20

const maxRedirects = 5

var (
	// ErrTimeout means that the whole reply did not arrive in time.
	ErrTimeout = errors.New("timed out")
	// ErrTooLarge means that the reply passed MaxReplyBytes.
	ErrTooLarge = errors.New("the reply is over the limit of 32 MiB")
	// ErrInTransaction means that the caller holds a transaction. It would keep its locks
	// for as long as the other side takes, and a rollback could not undo the call.
	ErrInTransaction = errors.New("outside call inside a database transaction")
)

// Options configure a Client.
type Options struct {
	UserAgent string
	// Timeout covers a call from connecting to the last byte.
	Timeout time.Duration
	// Guard, if set, may refuse each address that a name resolves to, before it is connected to.
	Guard func(netip.Addr) error
	// LookUp stands in for the system's resolver in tests of a Guard.
	LookUp func(ctx context.Context, host string) ([]netip.Addr, error)
}

// Client is safe for concurrent use. Its errors never quote a URL, which may hold a key.
type Client struct {
	options   Options
	transport transport
}

// Reply is a whole HTTP reply of any status.
type Reply struct {
	Status int
	Header http.Header
	// Body is UTF-8, whatever charset the reply came in.
	Body []byte
	// Cookies are those set by the reply and by each redirect before it.
	Cookies []*http.Cookie
	// Redirected says that the address asked for sent the call elsewhere, whether or not it arrived there.
	Redirected bool
}

// New returns a client with its own connection pool.
func New(options Options) *Client {
	if options.Guard != nil {
		return &Client{options: options, transport: newGuarded(options)}
	}
	return &Client{options: options, transport: newTransport()}
}

type transport interface {
	http.RoundTripper
	CloseIdleConnections()
}

func newTransport() *http.Transport {
	return &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		ForceAttemptHTTP2:   true,
		MaxIdleConnsPerHost: 64,
		IdleConnTimeout:     90 * time.Second,
		// Without pings, every later call would wait on an HTTP/2 connection that died silently.
		HTTP2: &http.HTTP2Config{SendPingTimeout: 30 * time.Second},
	}
}

// Close drops the idle connections.
func (c *Client) Close() { c.transport.CloseIdleConnections() }

// Get fetches target and passes the trace on. On an error the Reply holds what did arrive.
func (c *Client) Get(ctx context.Context, target string, header http.Header) (Reply, error) {
	return c.Send(ctx, http.MethodGet, target, header, nil)
}

// Send is Get for any method, with a body that is JSON unless header says otherwise. Only a GET
// follows redirects: one would turn a POST into a GET and make its answer look like success.
func (c *Client) Send(ctx context.Context, method, target string, header http.Header, body []byte) (Reply, error) {
	var reply Reply
	err := c.bounded(ctx, func(call context.Context) (err error) {
		reply, err = c.exchange(call, method, target, header, body)
		return err
	})
	return reply, err
}

// Stream makes exactly one GET, and hands the reply to read as it arrives. It follows no redirect and decodes no
// charset. body is decompressed and has no bound but the timeout, so read must set its own.
func (c *Client) Stream(
	ctx context.Context, target string, header http.Header, read func(head Reply, body io.Reader) error,
) error {
	return c.bounded(ctx, func(call context.Context) error {
		request, err := c.newRequest(call, http.MethodGet, target, header, nil)
		if err != nil {
			return err
		}
		response, err := c.transport.RoundTrip(request)
		if err != nil {
			return err
		}
		defer func() { _ = response.Body.Close() }()
		return read(Reply{Status: response.StatusCode, Header: response.Header}, response.Body)
	})
}

// bounded runs one call under the timeout, and keeps the URL out of its error.
func (c *Client) bounded(ctx context.Context, run func(call context.Context) error) error {
	if db.InTransaction(ctx) {
		return ErrInTransaction
	}
	call, cancel := context.WithTimeout(ctx, c.options.Timeout)
	defer cancel()

	err := run(call)
	if err != nil && call.Err() != nil && ctx.Err() == nil {
		return fmt.Errorf("%w: no whole reply within %s", ErrTimeout, c.options.Timeout)
	}
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	return err
}

func (c *Client) newRequest(
	ctx context.Context, method, target string, header http.Header, body []byte,
) (*http.Request, error) {
	request, err := http.NewRequestWithContext(ctx, method, target, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	maps.Copy(request.Header, header)
	request.Header.Set("User-Agent", c.options.UserAgent)
	trace.Inject(ctx, request.Header)
	return request, nil
}

func (c *Client) exchange(ctx context.Context, method, target string, header http.Header, body []byte) (Reply, error) {
	var reply Reply
	request, err := c.newRequest(ctx, method, target, header, body)
	if err != nil {
		return reply, err
	}
	checkRedirect := func(next *http.Request, via []*http.Request) error {
		if method != http.MethodGet {
			return http.ErrUseLastResponse
		}
		reply.Redirected = true
		reply.Cookies = append(reply.Cookies, next.Response.Cookies()...)
		next.Header.Del("Referer")
		if len(via) > maxRedirects {
			return fmt.Errorf("more than %d redirects", maxRedirects)
		}
		return nil
	}
	client := http.Client{Transport: locationCheck{c.transport}, CheckRedirect: checkRedirect}
	response, err := client.Do(request)
	if err != nil {
		return reply, err
	}
	defer func() { _ = response.Body.Close() }()

	reply.Status, reply.Header = response.StatusCode, response.Header
	reply.Cookies = append(reply.Cookies, response.Cookies()...)
	reply.Body, err = io.ReadAll(io.LimitReader(response.Body, MaxReplyBytes+1))
	if err == nil && len(reply.Body) > MaxReplyBytes {
		err = ErrTooLarge
	}
	if err != nil {
		return reply, err
	}
	reply.Body, err = ToUTF8(reply.Header.Get("Content-Type"), reply.Body)
	if reply.Status/100 != 2 { // an error status is the answer, even if its body does not decode
		return reply, nil
	}
	return reply, err
}

// locationCheck refuses a redirect to a malformed URL before net/http does, whose error quotes it.
type locationCheck struct{ http.RoundTripper }

func (c locationCheck) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := c.RoundTripper.RoundTrip(request)
	if err != nil || response.StatusCode/100 != 3 {
		return response, err
	}
	if _, err := url.Parse(response.Header.Get("Location")); err != nil {
		_ = response.Body.Close()
		return nil, errors.New("a redirect to a malformed URL")
	}
	return response, nil
}
