package tossbox

import (
	"encoding/json"
	"net/http"
	"strings"
	"unicode/utf8"
)

const maxReason = 200

// act does what a call asks. It needs s.mu.
func (s *Site) act(c call) answer {
	if !c.valid() {
		return refusal(http.StatusBadRequest, "INVALID_REQUEST")
	}
	if c.Kind == List {
		return s.list(c)
	}
	caller, p := s.merchantOf(c.secretKey), s.payments.values[c.PaymentKey]
	if c.PaymentKey == "" {
		p = s.byOrder[merchantOrder{caller, c.OrderID}]
	}
	if p == nil || p.merchant != caller {
		return refusal(http.StatusNotFound, "NOT_FOUND_PAYMENT")
	}
	if p.overdue(s.now()) {
		s.become(p, expired)
	}
	switch c.Kind {
	case Confirm:
		return s.confirm(p, c)
	case Cancel:
		return s.cancel(p, c.body)
	default:
		return s.report(p)
	}
}

func (c call) valid() bool {
	switch c.Kind {
	case Confirm:
		return !c.malformed && c.PaymentKey != "" && c.OrderID != "" && c.body.Amount > 0
	case Cancel:
		return !c.malformed && c.body.CancelReason != "" && utf8.RuneCountInString(c.body.CancelReason) <= maxReason
	default:
		return true
	}
}

func (s *Site) confirm(p *payment, c call) answer {
	switch {
	case c.OrderID != p.OrderID || c.body.Amount != p.asked:
		return refusal(http.StatusForbidden, "FORBIDDEN_REQUEST")
	case p.Status == expired:
		return refusal(http.StatusNotFound, "NOT_FOUND_PAYMENT_SESSION")
	case p.Status != inProgress:
		return refusal(http.StatusBadRequest, "ALREADY_PROCESSED_PAYMENT")
	case s.orderUsed(p.order()):
		return refusal(http.StatusBadRequest, "DUPLICATED_ORDER_ID")
	case p.card != Good && p.card != VirtualAccount:
		s.become(p, aborted)
		return refusal(declineStatus(string(p.card)), string(p.card))
	}
	p.accepted, s.byOrder[p.order()] = true, p
	if p.card == VirtualAccount {
		s.become(p, waitingForDeposit)
	} else {
		s.charge(p)
	}
	return s.report(p)
}

func declineStatus(code string) int {
	switch {
	case strings.HasPrefix(code, "NOT_FOUND_"):
		return http.StatusNotFound
	case strings.HasPrefix(code, "REJECT_"), code == "FDS_ERROR", code == "INVALID_PASSWORD",
		code == "EXCEED_MAX_AUTH_COUNT", code == "EXCEED_MAX_ONE_DAY_AMOUNT", code == "NOT_AVAILABLE_BANK":
		return http.StatusForbidden
	default:
		return http.StatusBadRequest
	}
}

func (s *Site) cancel(p *payment, body callBody) answer {
	amount := p.balance()
	if body.CancelAmount != nil {
		amount = *body.CancelAmount
	}
	switch {
	case p.Status == canceled:
		return refusal(http.StatusBadRequest, "ALREADY_CANCELED_PAYMENT")
	case !p.accepted:
		return refusal(http.StatusForbidden, "NOT_CANCELABLE_PAYMENT")
	case body.RefundableAmount != nil && *body.RefundableAmount != p.balance():
		return refusal(http.StatusBadRequest, "NOT_MATCHES_REFUNDABLE_AMOUNT")
	case s.quirks.WholeRefundsOnly && amount < p.balance():
		return refusal(http.StatusForbidden, "NOT_ALLOWED_PARTIAL_REFUND")
	case amount <= 0, amount > p.balance(), p.Status == waitingForDeposit && amount != p.balance():
		return refusal(http.StatusForbidden, "NOT_CANCELABLE_AMOUNT")
	case p.card == VirtualAccount && p.Charges > 0 && body.RefundReceiveAccount == nil:
		// A bank transfer has no card to go back to.
		return refusal(http.StatusBadRequest, "INVALID_REFUND_ACCOUNT_INFO")
	}
	s.giveBack(p, amount, body.CancelReason)
	return s.report(p)
}

// answer is a payment as it once stood, a list, or else an error. It is kept unencoded, which is smaller.
type answer struct {
	status       int
	code         string
	payment      *payment
	quirks       Quirks
	transactions []transactionJSON
}

// report needs s.mu.
func (s *Site) report(p *payment) answer {
	return answer{status: http.StatusOK, payment: new(*p), quirks: s.quirks}
}

func refusal(status int, code string) answer { return answer{status: status, code: code} }

func (a answer) write(w http.ResponseWriter) {
	switch {
	case a.payment != nil:
		_ = respond(w, a.status).Encode(a.payment.encode(a.quirks))
	case a.transactions != nil:
		_ = respond(w, a.status).Encode(a.transactions)
	default:
		_ = respond(w, a.status).Encode(failure(a.code))
	}
}

func respond(w http.ResponseWriter, status int) *json.Encoder {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	return json.NewEncoder(w)
}

type failureJSON struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// failure has Toss's code and words of our own, in Korean as Toss's are.
func failure(code string) *failureJSON {
	return &failureJSON{Code: code, Message: "샌드박스가 요청을 거절했습니다: " + code}
}
