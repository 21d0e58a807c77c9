// Package toss is the client of Toss Payments: it confirms, refunds and looks up payments, lists
// transactions, and says what each failure proves.
package toss

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"
	"unicode/utf16"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const defaultTimeout = time.Minute

var errOtherPayment = errors.New("toss: the answer is about another payment")

// Options configure a Client.
type Options struct {
	BaseURL   string
	SecretKey settings.Secret
	// Timeout covers one call; zero means a minute.
	Timeout time.Duration
}

// Client is safe for concurrent use. It leaves retries to its caller, who knows whether the
// payment is still wanted. Its errors never hold the secret key.
type Client struct {
	http, lists            *fetch.Client
	payments, transactions string
	authorization          string // empty without a secret key
	scrubber               scrubber
}

// NewClient returns a client with its own connection pool.
func NewClient(options Options) *Client {
	c := &Client{
		http:         fetch.New(fetch.Options{UserAgent: "pabal", Timeout: cmp.Or(options.Timeout, defaultTimeout)}),
		payments:     strings.TrimRight(options.BaseURL, "/") + "/v1/payments/",
		lists:        fetch.New(fetch.Options{UserAgent: "pabal", Timeout: max(options.Timeout, listTimeout)}),
		transactions: strings.TrimRight(options.BaseURL, "/") + "/v1/transactions",
		scrubber:     newScrubber(options.SecretKey.Reveal()),
	}
	if options.SecretKey != "" {
		c.authorization = "Basic " + base64.StdEncoding.EncodeToString([]byte(options.SecretKey+":"))
	}
	return c
}

// Close drops the idle connections.
func (c *Client) Close() {
	c.http.Close()
	c.lists.Close()
}

// Confirm charges the customer. The caller must compare the answer's order and amount with its own. A mismatch is not
// returned as an error, because it is money that must be refunded.
func (c *Client) Confirm(ctx context.Context, idempotencyKey, paymentKey, orderID string, amount int64) (Payment, error) {
	body := struct {
		PaymentKey string `json:"paymentKey"`
		OrderID    string `json:"orderId"`
		Amount     int64  `json:"amount"`
	}{paymentKey, orderID, amount}
	return c.call(ctx, request{path: "confirm", paymentKey: paymentKey, idempotencyKey: idempotencyKey, body: body})
}

// Cancel refunds all that is left of a payment, or withdraws an unpaid virtual account.
func (c *Client) Cancel(ctx context.Context, idempotencyKey, paymentKey, reason string) (Payment, error) {
	path, body := url.PathEscape(paymentKey)+"/cancel", map[string]string{"cancelReason": cancelReason(reason)}
	return c.call(ctx, request{path: path, paymentKey: paymentKey, idempotencyKey: idempotencyKey, body: body})
}

// Part is a partial refund.
type Part struct {
	// Name goes into the reason, where Payment.RefundNamed finds it again.
	Name, Reason string
	Amount       int64
	// Balance is what the payment must hold. Toss refuses the refund if it holds anything else.
	Balance int64
}

// CancelPart refunds part of a payment. Sent again under a new idempotency key, it would be a second refund.
func (c *Client) CancelPart(ctx context.Context, idempotencyKey, paymentKey string, part Part) (Payment, error) {
	body := struct {
		Reason  string `json:"cancelReason"`
		Amount  int64  `json:"cancelAmount"`
		Balance int64  `json:"refundableAmount"`
	}{cancelReason(part.Reason + " " + part.Name), part.Amount, part.Balance}
	path := url.PathEscape(paymentKey) + "/cancel"
	return c.call(ctx, request{path: path, paymentKey: paymentKey, idempotencyKey: idempotencyKey, body: body})
}

// Find looks a payment up.
func (c *Client) Find(ctx context.Context, paymentKey string) (Payment, error) {
	return c.call(ctx, request{path: url.PathEscape(paymentKey), paymentKey: paymentKey})
}

// FindByOrder looks up the payment of one of our orders, whose id is a UUID.
func (c *Client) FindByOrder(ctx context.Context, orderID string) (Payment, error) {
	payment, err := c.exchange(ctx, request{path: "orders/" + url.PathEscape(orderID)})
	if err == nil && payment.OrderID != orderID {
		return Payment{}, errOtherPayment
	}
	return payment, err
}

func (c *Client) call(ctx context.Context, r request) (Payment, error) {
	if err := CheckKey(r.paymentKey); err != nil {
		return Payment{}, err
	}
	payment, err := c.exchange(ctx, r)
	if err == nil && payment.PaymentKey != r.paymentKey {
		return Payment{}, errOtherPayment
	}
	return payment, err
}

func (c *Client) exchange(ctx context.Context, r request) (Payment, error) {
	if c.authorization == "" {
		return Payment{}, errNoSecretKey()
	}
	reply, err := c.send(ctx, r)
	if err != nil {
		return Payment{}, fmt.Errorf("toss: %w", c.scrubber.error(err))
	}
	return parse(reply.Status, reply.Body, c.scrubber)
}

func (c *Client) header() http.Header {
	return http.Header{"Authorization": {c.authorization}, "Accept": {"application/json"}}
}

func (c *Client) send(ctx context.Context, r request) (fetch.Reply, error) {
	header := c.header()
	if r.body == nil {
		return c.http.Get(ctx, c.payments+r.path, header)
	}
	if r.idempotencyKey != "" {
		header.Set("Idempotency-Key", r.idempotencyKey)
	}
	body, _ := json.Marshal(r.body) // text and numbers always encode
	return c.http.Send(ctx, http.MethodPost, c.payments+r.path, header, body)
}

// Probe tests the secret key by looking up a payment that cannot exist. Toss answers "not found" only to a valid key.
func (c *Client) Probe(ctx context.Context) error {
	_, err := c.Find(ctx, "pabal-doctor-"+rand.Text())
	switch {
	case err == nil:
		return errors.New("toss: it claims to have a payment that cannot exist")
	case IsNotFound(err):
		return nil
	}
	return err
}

// Toss's limits, in characters.
const (
	maxKey     = 200
	maxOrderID = 64
	maxReason  = 200
)

// request is one call about one payment.
type request struct {
	path           string
	paymentKey     string
	idempotencyKey string
	body           any // sent as JSON; nil for a look-up
}

// CheckKey refuses a payment key that is not safe in a URL path. The key comes from the customer,
// and the request that carries it bears our secret key.
func CheckKey(paymentKey string) error {
	// Escaping is not enough for these: a proxy may decode the path before it is routed.
	const delimiters = `/\?#%;`
	switch {
	case slices.Contains([]string{"confirm", "orders", "key-in"}, strings.ToLower(paymentKey)):
		return errors.New("a payment key cannot be the name of one of Toss's routes")
	case paymentKey == "" || len(paymentKey) > maxKey:
		return fmt.Errorf("a payment key has 1 to %d characters", maxKey)
	case strings.ContainsFunc(paymentKey, func(r rune) bool { return r <= ' ' || r > '~' }):
		return errors.New("a payment key is printable ASCII with no space")
	case strings.ContainsAny(paymentKey, delimiters):
		return fmt.Errorf("a payment key has none of %s", delimiters)
	case paymentKey == "." || paymentKey == "..":
		return fmt.Errorf("a payment key cannot be %q", paymentKey)
	default:
		return nil
	}
}

// cancelReason is never empty or too long, since either would hold up a refund. It counts UTF-16
// units, the stricter reading of Toss's limit.
func cancelReason(reason string) string {
	reason = cmp.Or(strings.TrimSpace(text.Line(reason)), "결제 취소")
	units := 0
	for i, r := range reason {
		if units += utf16.RuneLen(r); units > maxReason {
			return reason[:i]
		}
	}
	return reason
}
