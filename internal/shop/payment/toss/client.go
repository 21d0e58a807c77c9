// Package toss is the client of Toss Payments: it confirms, refunds and looks up payments, lists
// transactions, and says what each failure proves.
package toss

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/platform/settings"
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
