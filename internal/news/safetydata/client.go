// Package safetydata is the client of the disaster news and the emergency texts at safetydata.go.kr.
//
// The service key travels in the URL, and servers echo URLs. So whatever this package quotes
// from outside has the key redacted first.
package safetydata

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/news/regions"
	"github.com/pabal-dev/pabal/internal/platform/settings"
)

// MaxPageSize is the most rows that the API puts on a page.
const MaxPageSize = 1000

const (
	userAgent      = "Pabal/1 (disaster news collector)"
	defaultTimeout = 15 * time.Second
)

// ErrNoRows is in the error of an empty page that, by its own count, should hold rows.
var ErrNoRows = errors.New("no rows")

// Options configure a Client.
type Options struct {
	DataSet DataSet
	BaseURL string
	// Key may be as it was pasted: with white space, quotes or percent-encoding.
	Key settings.Secret
	// Timeout covers a call from connecting to the last byte. It is 15 seconds if unset.
	Timeout time.Duration
}

// Client is safe for concurrent use. Neither its errors nor printing it show the key.
type Client struct {
	description
	set      DataSet
	fetcher  *fetch.Client
	endpoint string
	key      serviceKey
	// parsing bounds the replies that are parsed at once to half the cores. Pages arrive together, and would otherwise
	// take every core from the requests that somebody waits for.
	parsing chan struct{}
}

// NewClient returns a client with its own connection pool.
func NewClient(options Options) *Client {
	return &Client{
		description: descriptions[options.DataSet], set: options.DataSet,
		fetcher:  fetch.New(fetch.Options{UserAgent: userAgent, Timeout: cmp.Or(options.Timeout, defaultTimeout)}),
		endpoint: strings.TrimRight(options.BaseURL, "/") + "/V2/api/" + descriptions[options.DataSet].id,
		key:      newServiceKey(options.Key.Reveal()),
		parsing:  make(chan struct{}, max(runtime.GOMAXPROCS(0)/2, 1)),
	}
}

// Close drops the idle connections.
func (c *Client) Close() { c.fetcher.Close() }

// Fetch returns one page, counted from 1, of the rows registered on or after the Korean day
// of from. It makes one call and never retries, so that the caller can account for the quota.
//
// The error is ErrQuota, a *Refusal, or else one that a retry may fix.
func (c *Client) Fetch(ctx context.Context, from time.Time, page, size int) (Page, error) {
	if page < 1 || size < 1 || size > MaxPageSize {
		return Page{}, fmt.Errorf("cannot ask for page %d of size %d: pages count from 1 and hold 1 to %d rows",
			page, size, MaxPageSize)
	}
	query := url.Values{
		"serviceKey":   {c.key.reveal()},
		"returnType":   {"json"},
		c.dayParameter: {from.In(regions.Korea()).Format("20060102")},
		"pageNo":       {strconv.Itoa(page)},
		"numOfRows":    {strconv.Itoa(size)},
	}
	reply, err := c.fetcher.Get(ctx, c.endpoint+"?"+query.Encode(), nil)
	if errors.Is(err, fetch.ErrUndecodable) {
		// A result code is ASCII, so it can still be read. Missing a quota or key error would waste every retry.
		if doc, _ := c.set.parse(reply.Body); doc.code != "" && doc.code != codeSuccess {
			err = nil
		}
	}
	if err != nil {
		return Page{}, fmt.Errorf("call %s: %w", c.api, c.redactError(err))
	}
	c.parsing <- struct{}{}
	defer func() { <-c.parsing }()
	return c.read(reply, page, size)
}

func (c *Client) read(reply fetch.Reply, page, size int) (Page, error) {
	doc, err := c.set.parse(reply.Body)
	switch {
	case doc.code != "" && doc.code != codeSuccess: // A result code says more than the HTTP status.
		return Page{}, c.set.resultError(c.quoteHeader(doc.code), c.quoteHeader(doc.message))
	case reply.Status != http.StatusOK:
		return Page{}, fmt.Errorf("%s answered HTTP %d: %s", c.api, reply.Status, c.quote(reply.Body))
	case err == nil && doc.code == "":
		err = errors.New("it has no result code")
	case err == nil:
		err = doc.checkCounts(page, size)
	}
	if err != nil {
		return Page{}, fmt.Errorf("%s's reply is unusable: %w: %s", c.api, c.redactError(err), c.quote(reply.Body))
	}
	for i, row := range doc.rows {
		if row.Unreadable != "" {
			doc.rows[i] = c.Redact(row)
		}
	}
	return Page{TotalCount: doc.totalCount, Rows: doc.rows}, nil
}

// Redact returns a row without the key, for a caller that stores invalid rows.
func (c *Client) Redact(row Row) Row {
	for _, field := range []*string{
		&row.Number, &row.Title, &row.Content, &row.Written, &row.Registered, &row.Recipients, &row.Level, &row.Kind,
	} {
		*field = c.key.redact(*field)
	}
	row.Raw = []byte(c.key.redact(string(row.Raw)))
	return row
}

func (c *Client) quote(body []byte) string {
	if c.personal && len(body) > 0 {
		return fmt.Sprintf("(%d bytes, not shown since they may name a missing person)", len(body))
	}
	return cmp.Or(c.key.excerpt(string(body)), "(empty)")
}

// quoteHeader quotes a result code or its message.
func (c *Client) quoteHeader(s string) string {
	if c.personal && IsMissingPersonNotice(s) {
		return "(not shown)"
	}
	return c.key.excerpt(s)
}

// quotedReply matches what the errors of net/http quote of a reply that breaks the protocol.
var quotedReply = regexp.MustCompile(`(?s)(malformed|invalid|bad|unsupported) [^"':]*["':].*`)

// redactError also drops the pieces of a personal reply that a parser's error quotes.
func (c *Client) redactError(err error) error {
	if _, quotes := errors.AsType[*json.SyntaxError](err); c.personal && quotes {
		return errors.New("it is not JSON")
	}
	if c.personal && quotedReply.MatchString(err.Error()) {
		err = errors.New(quotedReply.ReplaceAllString(err.Error(), "$1 data"))
	}
	return c.key.redactError(err)
}

// Page is one page of a result.
type Page struct {
	// TotalCount is the number of rows that the API claims for all pages together.
	TotalCount int
	Rows       []Row
}
