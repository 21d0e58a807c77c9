package payment

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/pabal-dev/pabal/internal/shop/payment/toss"
)

// idempotency chooses the Idempotency-Key of one kind of call. A key is kept while the outcome is
// unknown. But Toss may replay an error under it for days, so it is replaced after a definite error
// and a look-up. That is safe: Toss charges one paymentKey once, and refunds it in full once.
type idempotency struct {
	Sent   bool `json:"sent,omitzero"`
	Serial int  `json:"serial,omitzero"`
	// ServerError means that Toss has answered this key with a 5xx. Spent means that it gave a definite error.
	ServerError bool `json:"serverError,omitzero"`
	Spent       bool `json:"spent,omitzero"`
	// Refused means that the error is permanent. It is acted on only after a look-up has shown why.
	Refused bool `json:"refused,omitzero"`
}

func (i idempotency) key(paymentID string, kind call) string {
	return fmt.Sprintf("%s-%s-%d", paymentID, kind, i.Serial)
}

// noteError counts a 5xx as definite only the second time, when it is evidently being replayed.
func (i *idempotency) noteError(err error) {
	if refusal, answered := tossError(err); answered && refusal.HTTPStatus != http.StatusConflict {
		serverError := refusal.HTTPStatus >= http.StatusInternalServerError
		i.Spent = i.Spent || i.ServerError || !serverError
		i.ServerError = i.ServerError || serverError
	}
}

func (i *idempotency) noteLookUp() {
	if i.Spent {
		*i = idempotency{Sent: true, Serial: i.Serial + 1}
	}
}

// tossError returns the error that Toss itself answered with, as opposed to a proxy or the network.
func tossError(err error) (_ *toss.Error, answered bool) {
	refusal, ok := errors.AsType[*toss.Error](err)
	return refusal, ok && refusal.Code != ""
}
