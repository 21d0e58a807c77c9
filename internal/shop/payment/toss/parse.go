package toss

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"math"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/text"
)

// Bounds on outside text, in bytes.
const (
	maxCode    = 100
	maxMessage = 500
	maxWord    = 64
)

// errUnreadable quotes nothing, because the body may echo the secret key.
var errUnreadable = errors.New("toss: the answer is not a readable payment")

type wireFailure struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

type wirePayment struct {
	PaymentKey    string      `json:"paymentKey"`
	OrderID       string      `json:"orderId"`
	Status        string      `json:"status"`
	TotalAmount   float64     `json:"totalAmount"`
	BalanceAmount *float64    `json:"balanceAmount"`
	Currency      string      `json:"currency"`
	Method        string      `json:"method"`
	ApprovedAt    string      `json:"approvedAt"`
	Failure       wireFailure `json:"failure"`

	LastTransactionKey string       `json:"lastTransactionKey"`
	Cancels            []wireCancel `json:"cancels"`
}

type wireCancel struct {
	TransactionKey string  `json:"transactionKey"`
	CancelAmount   float64 `json:"cancelAmount"`
	CancelStatus   string  `json:"cancelStatus"`
	CancelReason   string  `json:"cancelReason"`
}

func (c wireCancel) finished() bool { return c.CancelStatus == "" || c.CancelStatus == string(Done) }

// refunds leaves out those that are still under way, or have failed.
func (w wirePayment) refunds() []wireCancel {
	return slices.DeleteFunc(slices.Clone(w.Cancels), func(c wireCancel) bool { return !c.finished() })
}

// balance is worked out from the refunds if Toss gives none.
func (w wirePayment) balance() *float64 {
	if w.BalanceAmount != nil || len(w.Cancels) == 0 {
		return w.BalanceAmount
	}
	left := w.TotalAmount
	for _, refund := range w.refunds() {
		left -= refund.CancelAmount
	}
	return &left
}

func (w wirePayment) transactionKeys(s scrubber) (keys []string) {
	note := func(key string) {
		if key = s.text(key, maxKey); key != "" && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	for _, refund := range w.refunds() {
		note(refund.TransactionKey)
	}
	if len(w.Cancels) == 0 {
		note(w.LastTransactionKey)
	}
	return keys
}

func parseError(status int, body []byte, s scrubber) *Error {
	failure := parseFailure(body)
	return &Error{HTTPStatus: status, Code: s.text(failure.Code, maxCode), Message: s.text(failure.Message, maxMessage)}
}

func parse(status int, body []byte, s scrubber) (Payment, error) {
	if status != http.StatusOK {
		return Payment{}, parseError(status, body, s)
	}
	var wire wirePayment
	if json.Unmarshal(body, &wire) != nil || !isWon(wire.TotalAmount) {
		return Payment{}, errUnreadable
	}
	p := Payment{
		PaymentKey:      wire.PaymentKey,
		OrderID:         bounded(wire.OrderID, maxOrderID),
		Status:          Status(s.text(wire.Status, maxWord)),
		TotalAmount:     int64(wire.TotalAmount),
		Currency:        s.text(wire.Currency, maxWord),
		Method:          s.text(wire.Method, maxWord),
		FailureCode:     s.text(wire.Failure.Code, maxCode),
		FailureMessage:  s.text(wire.Failure.Message, maxMessage),
		TransactionKeys: wire.transactionKeys(s),
	}
	if balance := wire.balance(); balance != nil {
		if !isWon(*balance) {
			return Payment{}, errUnreadable
		}
		p.BalanceAmount = new(int64(*balance))
	}
	for _, c := range wire.Cancels {
		if underWay := c.CancelStatus == string(InProgress); isWon(c.CancelAmount) && (underWay || c.finished()) {
			p.Refunds = append(p.Refunds, Refund{s.text(c.CancelReason, 4*maxReason), int64(c.CancelAmount), underWay})
		}
	}
	if CheckKey(p.PaymentKey) != nil || p.OrderID == "" || p.Status == "" {
		return Payment{}, errUnreadable
	}
	// An odd date is left zero: it must not hide that money moved.
	if at, err := time.Parse(time.RFC3339, wire.ApprovedAt); err == nil {
		p.ApprovedAt = at.UTC()
	}
	return p, nil
}

// parseFailure reads {code, message}, bare or under "error". It is zero for any other body.
func parseFailure(body []byte) wireFailure {
	var bare wireFailure
	if json.Unmarshal(body, &bare) == nil && bare.Code != "" {
		return bare
	}
	var nested struct {
		Error wireFailure `json:"error"`
	}
	if json.Unmarshal(body, &nested) == nil && nested.Error.Code != "" {
		return nested.Error
	}
	return wireFailure{}
}

// isWon accepts the whole amounts that a float64 holds exactly.
func isWon(amount float64) bool {
	return amount >= 0 && amount < 1<<53 && amount == math.Trunc(amount)
}

// scrubber holds each encoding of the secret key, to redact it from what a server echoes.
type scrubber []string

func newScrubber(secretKey string) scrubber {
	if secretKey == "" {
		return nil
	}
	encode := base64.RawStdEncoding.EncodeToString
	return scrubber{encode([]byte(secretKey + ":")), encode([]byte(secretKey)), secretKey}
}

// text redacts outside text. It cleans first, since that may rejoin a key that was split, and truncates last, since
// that could leave half of a key.
func (s scrubber) text(outside string, maxBytes int) string {
	outside = text.Line(outside)
	for _, secret := range s {
		outside = strings.ReplaceAll(outside, secret, "***")
	}
	return text.Excerpt(outside, maxBytes)
}

// error redacts an error of net/http, which may quote a reply that is not HTTP.
func (s scrubber) error(err error) error {
	if safe := s.text(err.Error(), maxMessage); safe != err.Error() {
		return errors.New(safe)
	}
	return err
}

func bounded(outside string, maxBytes int) string {
	return text.Excerpt(text.Line(outside), maxBytes)
}
