package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/store"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

const (
	shopAPI      = "/api/v1"
	unitPrice    = 12_000
	openingStock = 1_000_000

	emptyCard tossbox.Card = "REJECT_CARD_PAYMENT"
)

var errNoAnswer = errors.New("no answer")

func (s server) post(path, body string) reply { return s.send(http.MethodPost, shopAPI+path, body) }

// answered reads a reply that must have a status. It may be called from any goroutine.
func answered[T any](r reply, status int) (value T, err error) {
	switch r.status {
	case status:
		return value, json.Unmarshal([]byte(r.body), &value)
	case 0:
		return value, fmt.Errorf("%w: %s", errNoAnswer, r.body)
	}
	return value, fmt.Errorf("status %d, not %d: %s", r.status, status, r.body)
}

func must[T any](s server, r reply, status int) T {
	s.t.Helper()
	value, err := answered[T](r, status)
	require.NoError(s.t, err)
	return value
}

func credentials(login, password string) string {
	return fmt.Sprintf(`{"email": "%s@example.com", "password": %q}`, login, password)
}

// signUp makes a customer, and logs them in.
func (s server) signUp(login string) user.Tokens {
	s.t.Helper()
	must[user.Identity](s, s.as("").post("/auth/signup", credentials(login, password)), http.StatusCreated)
	return must[user.Tokens](s, s.as("").post("/auth/login", credentials(login, password)), http.StatusOK)
}

// stall is a store with its owner and products.
type stall struct {
	id       string
	owner    user.Tokens
	products []string
}

func (s server) openStall(products int) stall {
	s.t.Helper()
	opened := stall{owner: s.signUp("owner")}
	must[user.Account](s, s.send(http.MethodPatch, shopAPI+"/users/"+opened.owner.UserID, `{"role": "OWNER"}`), http.StatusOK)
	owner := s.as(opened.owner.AccessToken)
	opened.id = must[store.Store](s, owner.createStore(), http.StatusCreated).ID
	for range products {
		opened.products = append(opened.products, must[product.Product](s, owner.addProduct(opened.id), http.StatusCreated).ID)
	}
	return opened
}

func (s server) createStore() reply { return s.post("/stores", `{"name": "봄날 상회"}`) }

func (s server) deleteStore(id string) reply {
	return s.send(http.MethodDelete, shopAPI+"/stores/"+id, "")
}

func (s server) addProduct(storeID string) reply {
	return s.post("/products", fmt.Sprintf(`{"storeId": %q, "name": "모직 목도리", "price": %d, "stock": %d}`, storeID, unitPrice, openingStock))
}

// place orders one unit of a stall's nth product, counting round.
func (s server) place(from stall, nth int) (order.Order, error) {
	basket := fmt.Sprintf(`{"storeId": %q, "items": [{"productId": %q, "qty": 1}]}`, from.id, from.products[nth%len(from.products)])
	return answered[order.Order](s.post("/orders", basket), http.StatusCreated)
}

func (s server) awaitPayable(orderID string) (order.Order, error) {
	o, err := answered[order.Order](s.get(shopAPI+"/orders/"+orderID+"?wait=90s"), http.StatusOK)
	if err == nil && o.Status != order.Waiting {
		err = fmt.Errorf("order %s is %s, and cannot be paid", orderID, o.Status)
	}
	return o, err
}

// payableOrder places an order, and waits until it can be paid.
func (s server) payableOrder(from stall) order.Order {
	s.t.Helper()
	o, err := s.place(from, 0)
	require.NoError(s.t, err)
	o, err = s.awaitPayable(o.ID)
	require.NoError(s.t, err)
	return o
}

func (s server) requestPayment(o order.Order, paymentKey string) reply {
	return s.post("/payments/request", fmt.Sprintf(`{"paymentId": %q, "orderId": %q, "method": "CARD", "paymentKey": %q}`, *o.PaymentID, o.ID, paymentKey))
}

// pay goes through the payment window, and fails unless the answer is the one that the card deserves.
func (w *world) pay(customer server, o order.Order, card tossbox.Card) error {
	r := customer.requestPayment(o, w.toss.Open(o.ID, *o.TotalAmount, card))
	if card == tossbox.Good {
		_, err := answered[payment.Outcome](r, http.StatusOK)
		return err
	}
	refusal, err := answered[struct{ Code string }](r, http.StatusBadRequest)
	if err == nil && refusal.Code != "PAYMENT_FAILED" {
		err = fmt.Errorf("refused, but not declined: %s", r.body)
	}
	return err
}

// awaitRest waits until p has no event left that moves stock or money, and no payment awaits Toss.
func (w *world) awaitRest(p *process) {
	w.t.Helper()
	p.until("the shop is at rest", func() bool {
		busy, err := db.Value[int](w.t.Context(), w.db(), `SELECT
			(SELECT COUNT(*) FROM bus_deliveries WHERE subscription <> ?
				AND (subscription LIKE 'order.%' OR subscription LIKE 'product.%' OR subscription LIKE 'payment.%')) +
			(SELECT COUNT(*) FROM payments WHERE status = 'PAYMENT_REQUEST' OR (status = 'PAYMENT_COMPLETED' AND cancel_reason IS NOT NULL))`,
			payment.TimerSubscription)
		require.NoError(w.t, err)
		return busy == 0
	})
}

func (w *world) orderIDs(status order.Status) []string {
	w.t.Helper()
	ids, err := db.Values[string](w.t.Context(), w.db(), "SELECT id FROM orders WHERE status = ?", status)
	require.NoError(w.t, err)
	return ids
}

// checkBooks asserts, of a shop whose orders have all ended, that the sandbox holds the money of
// the paid ones and the stall lacks their units, and no more of either. It returns those orders.
func (w *world) checkBooks(s server, from stall) (paid []string) {
	w.t.Helper()
	paid, due := w.orderIDs(order.Paid), map[string]int64{}
	for _, id := range paid {
		due[id] = unitPrice
	}
	assert.Equal(w.t, due, w.toss.Held())
	for _, entry := range w.toss.Books() {
		assert.LessOrEqual(w.t, entry.Charges, 1, entry.OrderID)
	}
	var sold int64
	for _, id := range from.products {
		sold += openingStock - must[product.Product](s, s.get(shopAPI+"/products/"+id), http.StatusOK).Stock
	}
	assert.EqualValues(w.t, len(paid), sold, "units sold")
	assert.Zero(w.t, s.total(shopAPI+"/ops/dead-letters"), "dead letters")
	assert.Contains(w.t, w.run("audit"), "The audit is clean")
	return paid
}
