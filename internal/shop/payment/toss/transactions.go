package toss

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

const (
	transactionsPerPage = 5000
	// listTimeout is longer than the 60 seconds that Toss says a list can take.
	listTimeout    = 90 * time.Second
	listTimeLayout = "2006-01-02T15:04:05"
)

var errUnreadableList = errors.New("toss: the answer is not a readable list of transactions")

// Transaction says that a payment was approved or refunded. Its amount is left out, since the sign
// of a refund's is not documented; a look-up gives the amounts.
type Transaction struct {
	Key, PaymentKey, OrderID string
	// At is zero if Toss's date cannot be read.
	At time.Time
}

func inKorea(moment time.Time) time.Time { return moment.In(time.FixedZone("KST", 9*60*60)) }

// EndOfDay returns the last second of the Korean day that holds a moment. Toss refuses to page
// through a long range, so transactions are read a day at a time.
func EndOfDay(moment time.Time) time.Time {
	moment = inKorea(moment)
	return time.Date(moment.Year(), moment.Month(), moment.Day(), 23, 59, 59, 0, moment.Location()).UTC()
}

// WalkTransactions visits, a page at a time and in no known order, the merchant's transactions
// from one second to another, both included. Only an empty page is taken for the end.
func (c *Client) WalkTransactions(ctx context.Context, from, to time.Time, visit func([]Transaction) error) error {
	if c.authorization == "" {
		return errNoSecretKey()
	}
	query := url.Values{
		"startDate": {inKorea(from).Format(listTimeLayout)}, "endDate": {inKorea(to).Format(listTimeLayout)},
		"limit": {strconv.Itoa(transactionsPerPage)},
	}
	for cursors := map[string]bool{}; ; {
		reply, err := c.lists.Get(ctx, c.transactions+"?"+query.Encode(), c.header())
		if err != nil {
			return fmt.Errorf("toss: %w", c.scrubber.error(err))
		}
		page, err := parseTransactions(reply.Status, reply.Body, c.scrubber)
		if err != nil || len(page) == 0 {
			return err
		}
		last := page[len(page)-1].Key
		if cursors[last] {
			return errors.New("toss: the list of transactions repeats a page")
		}
		if err := visit(page); err != nil {
			return err
		}
		cursors[last] = true
		query.Set("startingAfter", last)
	}
}

func parseTransactions(status int, body []byte, s scrubber) ([]Transaction, error) {
	if status != http.StatusOK {
		return nil, parseError(status, body, s)
	}
	var rows []struct {
		TransactionKey string `json:"transactionKey"`
		PaymentKey     string `json:"paymentKey"`
		OrderID        string `json:"orderId"`
		TransactionAt  string `json:"transactionAt"`
	}
	if json.Unmarshal(body, &rows) != nil || rows == nil {
		return nil, errUnreadableList
	}
	page := make([]Transaction, len(rows))
	for i, row := range rows {
		if row.TransactionKey == "" || row.PaymentKey == "" {
			return nil, errUnreadableList
		}
		at, _ := time.Parse(time.RFC3339, row.TransactionAt)
		page[i] = Transaction{
			Key: s.text(row.TransactionKey, maxKey), PaymentKey: s.text(row.PaymentKey, maxKey),
			OrderID: s.text(row.OrderID, maxOrderID), At: at.UTC(),
		}
	}
	return page, nil
}
