package tossbox

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"
)

const (
	defaultListLimit = 100
	maxListLimit     = 5000
	// maxCursorRange is a guess at the safe side: Toss has been seen to refuse a cursor over a long range.
	maxCursorRange = 24 * time.Hour
)

// transactionJSON is one approval or refund.
type transactionJSON struct {
	TransactionKey string `json:"transactionKey"`
	PaymentKey     string `json:"paymentKey"`
	OrderID        string `json:"orderId"`
	Status         string `json:"status"`
	TransactionAt  string `json:"transactionAt"`
	Currency       string `json:"currency"`
	Amount         int64  `json:"amount"`
}

// list answers GET /v1/transactions. It needs s.mu.
func (s *Site) list(c call) answer {
	start, startOK := s.quirks.readTime(c.query.Get("startDate"))
	end, endOK := s.quirks.readTime(c.query.Get("endDate"))
	limit, limitOK := listLimit(c.query)
	cursor := c.query.Get("startingAfter")
	if !startOK || !endOK || end.Before(start) {
		return refusal(http.StatusBadRequest, "INVALID_DATE")
	}
	if !limitOK || (cursor != "" && end.Sub(start) > maxCursorRange) {
		return refusal(http.StatusBadRequest, "INVALID_REQUEST")
	}
	rows := s.transactionsBetween(s.merchantOf(c.secretKey), start, end)
	if cursor != "" {
		last := slices.IndexFunc(rows, func(row transactionJSON) bool { return row.TransactionKey == cursor })
		if last < 0 {
			return refusal(http.StatusBadRequest, "INVALID_REQUEST")
		}
		rows = rows[last+1:]
	}
	return answer{status: http.StatusOK, transactions: rows[:min(len(rows), limit, cmp.Or(s.quirks.PageSize, limit))]}
}

func listLimit(query url.Values) (limit int, ok bool) {
	if !query.Has("limit") {
		return defaultListLimit, true
	}
	limit, err := strconv.Atoi(query.Get("limit"))
	return limit, err == nil && limit >= 1 && limit <= maxListLimit
}

func (s *Site) transactionsBetween(owner merchant, start, end time.Time) []transactionJSON {
	rows := []transactionJSON{}
	for _, key := range s.payments.order {
		p := s.payments.values[key]
		if p.merchant != owner {
			continue
		}
		note := func(n int, status string, amount int64, at time.Time) {
			if at = at.Truncate(time.Second); !at.Before(start) && !at.After(end) {
				rows = append(rows,
					transactionJSON{p.transactionKey(n), p.PaymentKey, p.OrderID, status, stamp(at), "KRW", amount})
			}
		}
		if p.Charges > 0 {
			note(0, done, p.total, p.approvedAt)
		}
		for i, c := range p.cancels {
			if s.quirks.NegativeRefunds {
				c.amount = -c.amount
			}
			note(i+1, p.Status, c.amount, c.at)
		}
	}
	slices.SortStableFunc(rows, func(a, b transactionJSON) int { return cmp.Compare(a.TransactionAt, b.TransactionAt) })
	if s.quirks.NewestFirst {
		slices.Reverse(rows)
	}
	return rows
}
