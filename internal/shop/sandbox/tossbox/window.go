package tossbox

import (
	"bytes"
	"encoding/json"
	"errors"
	"html/template"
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
// It is kept on the payment and not in the mock server, so that an unused one is forgotten with it.
func (s *Site) takeWindowFault(c call) (fault Effect) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if p := s.payments.values[c.PaymentKey]; p != nil && c.Kind == Confirm {
		fault, p.windowFault = p.windowFault, nil
	}
	return fault
}

// The form has no action, so that it works wherever the site is mounted.
var windowPage = template.Must(template.New("window").Parse(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sandbox payment</title>
<h1>Sandbox payment</h1>
<p>No real money moves here. Pass the paymentKey that you get to the shop.</p>
<form method="post">
<p><label>Order id <input name="orderId" value="{{.OrderID}}" size="40" required></label></p>
<p><label>Order name <input name="orderName" value="{{.OrderName}}" size="40"></label></p>
<p><label>Amount in won <input name="amount" value="{{.Amount}}" type="number" min="100" required></label></p>
<p><label>Card <select name="card">
<option value="">Good</option>
<option value="REJECT_CARD_PAYMENT">Insufficient funds</option>
<option value="EXCEED_MAX_AMOUNT">Over its limit</option>
<option value="INVALID_STOPPED_CARD">Stopped</option>
<option value="INVALID_CARD_EXPIRATION">Expired</option>
<option value="FDS_ERROR">Suspected of fraud</option>
<option value="VIRTUAL_ACCOUNT">A virtual account instead</option>
</select></label></p>
<p><label>The first confirmation <select name="fault">
<option value="">Works</option>
<option value="drop">Goes through, but its answer is lost</option>
<option value="hang">Hangs and does nothing</option>
<option value="error">Fails with HTTP 500</option>
</select></label></p>
<button>Pay</button>
</form>
</html>
`))

func showWindow(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_ = windowPage.Execute(w, formOf(r.URL.Query()))
}
