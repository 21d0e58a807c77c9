package tossbox

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"regexp"
)

const (
	minAmount = 100
	maxAmount = 1<<53 - 1 // the largest that every reader of JSON keeps exact
)

var (
	orderIDPattern = regexp.MustCompile(`^[A-Za-z0-9_=-]{6,64}$`)
	cardPattern    = regexp.MustCompile(`^[A-Z0-9_]{0,100}$`)
)

type windowForm struct {
	OrderID   string      `json:"orderId"`
	OrderName string      `json:"orderName"`
	Amount    json.Number `json:"amount"`
	Card      Card        `json:"card"`
	Fault     string      `json:"fault"`
}

func formOf(v url.Values) windowForm {
	amount, card := json.Number(v.Get("amount")), Card(v.Get("card"))
	return windowForm{v.Get("orderId"), v.Get("orderName"), amount, card, v.Get("fault")}
}

func (s *Site) submitWindow(w http.ResponseWriter, r *http.Request) {
	p, err := readWindow(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if err != nil {
		_ = respond(w, http.StatusBadRequest).Encode(failureJSON{Code: "INVALID_REQUEST", Message: err.Error()})
		return
	}
	_ = respond(w, http.StatusOK).Encode(struct {
		PaymentKey string `json:"paymentKey"`
		OrderID    string `json:"orderId"`
		Amount     int64  `json:"amount"`
	}{s.open(p), p.OrderID, p.asked})
}

// readWindow goes by the body and not by its type, because curl -d calls JSON a form.
func readWindow(r io.Reader) (*payment, error) {
	body, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	var form windowForm
	if bytes.HasPrefix(bytes.TrimSpace(body), []byte("{")) {
		err = json.Unmarshal(body, &form)
	} else {
		var values url.Values
		values, err = url.ParseQuery(string(body))
		form = formOf(values)
	}
	if err != nil {
		return nil, errors.New("the body must be JSON or a form, with orderId and amount")
	}
	return form.payment()
}

func (f windowForm) payment() (*payment, error) {
	amount, err := f.Amount.Int64()
	fault, known := map[string]Effect{
		"":      nil,
		"drop":  ActThenDrop(),
		"hang":  Hang(),
		"error": Refuse(http.StatusInternalServerError, "FAILED_INTERNAL_SYSTEM_PROCESSING"),
	}[f.Fault]
	switch {
	case !orderIDPattern.MatchString(f.OrderID):
		return nil, errors.New("orderId must be 6 to 64 letters, digits, -, _ or =")
	case err != nil || amount < minAmount || amount > maxAmount:
		return nil, errors.New("amount must be a whole number of won, at least 100")
	case !cardPattern.MatchString(string(f.Card)):
		return nil, errors.New("card must be empty, VIRTUAL_ACCOUNT, or an error code such as REJECT_CARD_PAYMENT")
	case !known:
		return nil, errors.New("fault must be empty, drop, hang or error")
	}
	return &payment{
		Entry: Entry{OrderID: keep(f.OrderID)}, orderName: keep(f.OrderName),
		asked: amount, card: Card(keep(string(f.Card))), windowFault: fault,
	}, nil
}

// takeWindowFault returns the fault that was chosen in the window, to the first confirmation only.
// It is kept on the payment and not at the desk, so that an unused one is forgotten with it.
func (s *Site) takeWindowFault(c call) (fault Effect) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if p := s.payments.values[c.PaymentKey]; p != nil && c.Kind == Confirm {
		fault, p.windowFault = p.windowFault, nil
	}
	return fault
}
