package order_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

// market is Order and Product with one store. The tests play Payment.
type market struct {
	*shoptest.World
	storeID string
	owner   token.User
}

func newMarket(t *testing.T, url string, adjust ...func(*shoptest.Config)) market {
	m := market{World: shoptest.New(t, url, append(adjust, shoptest.OnlyRoles(order.Name, product.Name))...)}
	m.storeID, m.owner = m.AnnounceStore()
	return m
}

func (m market) run(t *testing.T, name string, test func(t *testing.T, m market)) {
	t.Run(name, func(t *testing.T) { test(t, market{m.In(t), m.storeID, m.owner}) })
}

func (m market) basket(items ...order.BasketItem) string {
	return shoptest.JSON(m.World, order.Basket{StoreID: m.storeID, Items: items})
}

// buy places a new customer's order, and lets Product answer it.
func (m market) buy(items ...order.BasketItem) string {
	id := m.Place(shoptest.Customer(), m.storeID, items...)
	m.Settle()
	return id
}

func (m market) paymentOf(orderID string) event.Payment {
	o := m.Order(orderID)
	return event.Payment{Order: event.Order{OrderID: o.ID, UserID: o.UserID}, PaymentID: event.NewID(), TotalAmount: *o.TotalAmount}
}

func (m market) pay(orderID string) string {
	shoptest.Publish(m.World, event.PaymentCompleted, m.paymentOf(orderID))
	m.Settle()
	return orderID
}

func (m market) cancel(who token.User, orderID string) webtest.Answer {
	return m.Call(who, "POST", "/orders/"+orderID+"/cancel", "")
}

func placed(answers []webtest.Answer) (ids []string) {
	for _, answer := range answers {
		ids = append(ids, webtest.Decode[order.WholeOrder](answer, http.StatusCreated).ID)
	}
	return ids
}

// outcomes counts orders by their status, and cancelled ones by their reason.
func (m market) outcomes(ids ...string) map[string]int {
	found, err := order.Among(m.T.Context(), m.DB, ids)
	require.NoError(m.T, err)
	counts := map[string]int{}
	for _, o := range found {
		if o.Status == order.Cancelled {
			counts[string(*o.CancelledReason)]++
		} else {
			counts[string(o.Status)]++
		}
	}
	return counts
}
