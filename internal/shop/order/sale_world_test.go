package order_test

import (
	"cmp"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

const (
	coatPrice, sockPrice       = 12_000, 2_500
	carriage, returnFee, stock = 3000, 2500, 100
	parcel                     = `{"carrier": "지어낸택배", "trackingNumber": "0012345678"}`
)

func usualTerms() event.Terms {
	return event.Terms{
		Shipping:          &event.ShippingTerms{Fee: carriage, FreeAbove: 50_000, RemoteFee: 4000, ReturnFee: returnFee},
		CommissionPercent: 10,
	}
}

// stall is a store that sends its goods, with Product, Payment and the Toss sandbox behind it.
type stall struct {
	*shoptest.World
	id, coat, sock string
	owner, buyer   token.User
}

func newStalls(t *testing.T, url string) (run func(name string, test func(t *testing.T, s stall))) {
	w := shoptest.New(t, url, shoptest.OnlyRoles(order.Name, product.Name, payment.Name))
	return func(name string, test func(t *testing.T, s stall)) {
		t.Run(name, func(t *testing.T) {
			defer w.Toss.ClearFaults()
			defer w.Toss.SetQuirks(tossbox.Quirks{})
			s := openStall(w.In(t), usualTerms())
			test(t, s)
			s.Settle()
			assert.Empty(t, s.Audit())
			assert.Zero(t, dbtest.Count(t, s.DB, "bus_dead_letters"))
		})
	}
}

func stallsOnSQLite(t *testing.T) func(string, func(*testing.T, stall)) {
	t.Parallel()
	return newStalls(t, shoptest.Databases.NewURL(t, db.SQLite))
}

func openStall(w *shoptest.World, terms event.Terms) stall {
	s := stall{World: w, id: event.NewID(), owner: token.User{ID: event.NewID(), Role: token.Owner}, buyer: shoptest.Customer()}
	shoptest.Publish(w, event.StoreCreated, s.asEvent(1, terms))
	w.Settle()
	s.coat, s.sock = w.AddProduct(s.id, coatPrice, stock), w.AddProduct(s.id, sockPrice, stock)
	return s
}

func (s stall) asEvent(version int64, terms event.Terms) event.Store {
	return event.Store{StoreID: s.id, OwnerID: s.owner.ID, Name: "봄날 상회", Version: version, Terms: terms}
}

func (s stall) basket(coats int64) order.Basket {
	return order.Basket{StoreID: s.id, Items: []order.BasketItem{shoptest.Item(s.coat, coats)}, Shipping: new(shoptest.Address())}
}

func (s stall) place(basket order.Basket) order.WholeOrder {
	s.T.Helper()
	id := webtest.Decode[order.WholeOrder](s.Call(s.buyer, "POST", "/orders", shoptest.JSON(s.World, basket)), http.StatusCreated).ID
	s.Settle()
	return s.Order(id)
}

func (s stall) pay(basket order.Basket) (orderID string) {
	s.T.Helper()
	id := s.place(basket).ID
	s.Request(id, s.Window(id, tossbox.Good))
	s.Settle()
	return id
}

func (s stall) paid(coats int64) string { return s.pay(s.basket(coats)) }

func (s stall) shipped(coats int64) string {
	id := s.paid(coats)
	s.must(s.owner, id, "ship", parcel)
	return id
}

func (s stall) closed() string {
	id := s.shipped(1)
	s.must(s.buyer, id, "close", "")
	return id
}

func (s stall) do(who token.User, orderID, action, body string, headers ...string) webtest.Answer {
	return s.Call(who, "POST", "/orders/"+orderID+"/"+action, body, headers...)
}

func (s stall) must(who token.User, orderID, action, body string) {
	s.T.Helper()
	answer := s.do(who, orderID, action, body)
	require.Less(s.T, answer.Code, 300, answer.Body.String())
	s.Settle()
}

func (s stall) coats(qty int64, more string) string {
	return fmt.Sprintf(`{"items": [{"productId": %q, "qty": %d}]%s}`, s.coat, qty, more)
}

func (s stall) askToReturn(orderID string, reason event.ReturnReason) order.Return {
	s.T.Helper()
	return webtest.Decode[order.Return](s.do(s.buyer, orderID, "returns", s.coats(1, fmt.Sprintf(`, "reason": %q`, reason))), http.StatusCreated)
}

func (s stall) decide(who token.User, r order.Return, action, body string) webtest.Answer {
	defer s.Settle()
	return s.Call(who, "POST", "/returns/"+r.ID+"/"+action, body)
}

func (s stall) takeBack(orderID string, reason event.ReturnReason, body string) (refunded int64) {
	s.T.Helper()
	return webtest.Decode[order.Return](s.decide(s.owner, s.askToReturn(orderID, reason), "accept", body), http.StatusOK).RefundAmount
}

func (s stall) key(orderID string) string { return *s.Order(orderID).ApprovalNumber }

func (s stall) refundAtToss(orderID string, amount int64) {
	require.NoError(s.T, s.Toss.Refund(s.key(orderID), amount))
	s.Admin.Do("POST /api/v1/payments/webhook", fmt.Sprintf(`{"orderId": %q}`, orderID))
	s.Settle()
}

func (s stall) acceptRefundAtToss(orderID string) {
	p := s.Payment(orderID)
	answer := s.Admin.Do("POST /api/v1/payments/"+p.ID+"/accept-partial-refund", fmt.Sprintf(`{"refundedAmount": %d}`, p.RefundedAmount))
	require.Equal(s.T, http.StatusOK, answer.Code, answer.Body.String())
}

// refunded requires that Toss, the payment and the order all have that many won back.
func (s stall) refunded(orderID string, won int64) {
	s.T.Helper()
	o := s.Order(orderID)
	require.Equal(s.T, [3]int64{won, won, won}, [3]int64{s.Toss.Entry(s.key(orderID)).Refunded, s.Payment(orderID).RefundedAmount, o.RefundedAmount})
	require.False(s.T, o.RefundPending)
}

func (s stall) coatsOut() int64 { return stock - s.Product(s.coat).Stock }

func (s stall) fulfilment(orderID string) event.Fulfilment {
	return *cmp.Or(s.Order(orderID).Fulfilment, new(event.Fulfilment))
}

func (s stall) balance() order.Balance {
	return webtest.Get[order.StoreBalance](s.Admin.As(s.owner), "/api/v1/stores/"+s.id+"/balance").Balance
}

func (s stall) transfer(kind string, amount int64, reference string) webtest.Answer {
	return s.Admin.Do("POST /api/v1/stores/"+s.id+"/"+kind, fmt.Sprintf(`{"amount": %d, "reference": %q}`, amount, reference))
}

func (s stall) followUp(after time.Duration) {
	s.Clock.Advance(after)
	s.RunJob(order.FollowUpJob)
	s.Settle()
}
