// Package safetydata is the client of the disaster news API at safetydata.go.kr.
//
// The service key travels in the URL, and servers echo URLs. So whatever this package quotes
// from outside has the key redacted first.
package safetydata

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/platform/settings"
)

// MaxPageSize is the most rows that the API puts on a page.
const MaxPageSize = 1000

const (
	newsPath       = "/V2/api/DSSP-IF-00051"
	userAgent      = "Pabal/1 (disaster news collector)"
	defaultTimeout = 15 * time.Second
	koreanOffset   = 9 * time.Hour // Korea has no daylight saving.
)

// ErrNoRows is in the error of an empty page that, by its own count, should hold rows.
var ErrNoRows = errors.New("no rows")

// Options configure a Client.
type Options struct {
	BaseURL string
	// Key may be as it was pasted: with white space, quotes or percent-encoding.
	Key settings.Secret
	// Timeout covers a call from connecting to the last byte. It is 15 seconds if unset.
	Timeout time.Duration
}

// Client is safe for concurrent use. Neither its errors nor printing it show the key.
type Client struct {
	fetcher  *fetch.Client
	endpoint string
	key      serviceKey
}

// NewClient returns a client with its own connection pool.
func NewClient(options Options) *Client {
	return &Client{
		fetcher:  fetch.New(fetch.Options{UserAgent: userAgent, Timeout: cmp.Or(options.Timeout, defaultTimeout)}),
		endpoint: strings.TrimRight(options.BaseURL, "/") + newsPath,
		key:      newServiceKey(options.Key.Reveal()),
	}
}

// Close drops the idle connections.
func (c *Client) Close() { c.fetcher.Close() }

// Fetch returns one page, counted from 1, of the articles registered on or after the Korean day
// of from. It makes one call and never retries, so that the caller can account for the quota.
//
// The error is ErrQuota, a *Refusal, or else one that a retry may fix.
func (c *Client) Fetch(ctx context.Context, from time.Time, page, size int) (Page, error) {
	if page < 1 || size < 1 || size > MaxPageSize {
		return Page{}, fmt.Errorf("cannot ask for page %d of size %d: pages count from 1 and hold 1 to %d rows",
			page, size, MaxPageSize)
	}
	query := url.Values{
		"serviceKey": {c.key.reveal()},
		"returnType": {"json"},
		"inqDt":      {from.UTC().Add(koreanOffset).Format("20060102")},
		"pageNo":     {strconv.Itoa(page)},
		"numOfRows":  {strconv.Itoa(size)},
	}
	reply, err := c.fetcher.Get(ctx, c.endpoint+"?"+query.Encode(), nil)
	if errors.Is(err, fetch.ErrUndecodable) {
		// A result code is ASCII, so it can still be read. Missing a quota or key error would waste every retry.
		if doc, _ := parse(reply.Body); doc.code != "" && doc.code != codeSuccess {
			err = nil
		}
	}
	if err != nil {
		return Page{}, fmt.Errorf("call the news API: %w", c.key.redactError(err))
	}
	return c.read(reply, page, size)
}

func (c *Client) read(reply fetch.Reply, page, size int) (Page, error) {
	doc, err := parse(reply.Body)
	switch {
	case doc.code != "" && doc.code != codeSuccess: // A result code says more than the HTTP status.
		return Page{}, resultError(c.key.excerpt(doc.code), c.key.excerpt(doc.message))
	case reply.Status != http.StatusOK:
		return Page{}, fmt.Errorf("the news API answered HTTP %d: %s", reply.Status, c.quote(reply.Body))
	case err == nil && doc.code == "":
		err = errors.New("it has no result code")
	case err == nil:
		err = doc.checkCounts(page, size)
	}
	if err != nil {
		return Page{}, fmt.Errorf("the news API's reply is unusable: %w: %s", c.key.redactError(err), c.quote(reply.Body))
	}
	for i, row := range doc.rows {
		if row.Unreadable != "" {
			doc.rows[i] = c.Redact(row)
		}
	}
	return Page{TotalCount: doc.totalCount, Rows: doc.rows}, nil
}

// Redact returns a row without the key, for a caller that stores rows which are not articles.
func (c *Client) Redact(row Row) Row {
	for _, field := range []*string{&row.Number, &row.Title, &row.Content, &row.Written, &row.Registered} {
		*field = c.key.redact(*field)
	}
	row.Raw = []byte(c.key.redact(string(row.Raw)))
	return row
}

func (c *Client) quote(body []byte) string {
	return cmp.Or(c.key.excerpt(string(body)), "(empty)")
}

// Page is one page of a result.
type Page struct {
	// TotalCount is the number of rows that the API claims for all pages together.
	TotalCount int
	Rows       []Row
}

// Row is an article as it was sent, not validated and with any NULs kept. A JSON number is its
// digits, and a null or absent field is "".
type Row struct {
	Number     string // YNA_NO
	Title      string // YNA_TTL
	Content    string // YNA_CN
	Written    string // YNA_YMD
	Registered string // CRT_DT
	// Raw is the row's JSON. It may share memory with the whole reply: copy it to keep it.
	Raw []byte
	// Unreadable says why, if the row is no object or a field has a wrong type. The other fields
	// are still set, and have the key redacted.
	Unreadable string
}

// field returns where the member of that name goes, or nil.
func (r *Row) field(name string) *string {
	switch name {
	case "YNA_NO":
		return &r.Number
	case "YNA_TTL":
		return &r.Title
	case "YNA_CN":
		return &r.Content
	case "YNA_YMD":
		return &r.Written
	case "CRT_DT":
		return &r.Registered
	}
	return nil
}

const (
	codeSuccess = "00"
	codeQuota   = "22"
)

// ErrQuota means that the key has no calls left until Korean midnight.
var ErrQuota = errors.New("the news API's daily quota is used up (code 22); it resets at midnight, Korean time")

// Refusal is a result code that no retry can fix.
type Refusal struct {
	Code    string // Two digits, such as "30".
	Message string // The API's own words, if it gave any, with the key redacted.
}

// Error says what is wrong and what to do about it.
func (r *Refusal) Error() string {
	known := refusals[r.Code]
	return fmt.Sprintf("%s (%s): %s", known.problem, cite(r.Code, r.Message), known.fix)
}

const checkAddress = "check news.base_url; if it is right, the API has changed and Pabal needs an update"

var refusals = map[string]struct{ problem, fix string }{
	"10": {"the news API finds a parameter invalid", checkAddress},
	"11": {"the news API misses a parameter", checkAddress},
	"12": {"the news API has no such service", checkAddress},
	"13": {"the news API does not accept the HTTP method", checkAddress},
	"20": {"the key is for another data set",
		"apply for the disaster news (DSSP-IF-00051) at safetydata.go.kr, and put that key in news.api_key"},
	"30": {"the news API does not know the key",
		"copy it again from safetydata.go.kr into news.api_key, and check that its application was approved"},
	"31": {"the key has expired", "renew it at safetydata.go.kr, and put the renewed key in news.api_key"},
	"32": {"this machine's IP address is not registered for the key",
		"register its public address at safetydata.go.kr, for the key in news.api_key"},
	"33": {"the news API received no key", "set news.api_key to your key from safetydata.go.kr"},
	"34": {"the news API received several keys", "put exactly one in news.api_key"},
}

// resultError treats an unknown code as transient, since a few retries cost less than missing articles.
func resultError(code, message string) error {
	if code == codeQuota {
		return ErrQuota
	}
	if _, isRefusal := refusals[code]; isRefusal {
		return &Refusal{Code: code, Message: message}
	}
	return fmt.Errorf("the news API failed (%s)", cite(code, message))
}

func cite(code, message string) string {
	if message == "" {
		return "code " + code
	}
	return "code " + code + ", " + message
}
