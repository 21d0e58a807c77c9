package store_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

func (m mall) cancel(placed webtest.Answer) {
	id := webtest.Decode[order.WholeOrder](placed, http.StatusCreated).ID
	require.Equal(m.T, http.StatusOK, m.Call(m.owner, "POST", "/orders/"+id+"/cancel", "").Code)
}

func (m mall) pay(placed webtest.Answer, won int64) event.Payment {
	o := webtest.Decode[order.WholeOrder](placed, http.StatusCreated)
	m.Settle()
	p := event.Payment{Order: event.Order{OrderID: o.ID, UserID: o.UserID}, PaymentID: event.NewID(), TotalAmount: won}
	shoptest.Publish(m.World, event.PaymentCompleted, p)
	m.Settle()
	return p
}

func openOrders(t *testing.T, m mall) {
	storeID, coat := m.stocked()
	unpaid := m.order(storeID, coat)
	m.delete(storeID).Refused(http.StatusConflict, "STORE_HAS_OPEN_ORDERS")
	m.cancel(unpaid)

	m.pay(m.order(storeID, coat), 1000)
	refunding := m.pay(m.order(storeID, coat), 999)
	m.delete(storeID).Refused(http.StatusConflict, "STORE_HAS_OPEN_ORDERS")
	assert.Equal(t, store.Active, m.store(storeID).Status)

	shoptest.Publish(m.World, event.PaymentCancelled, event.CancelledPayment{Payment: refunding, Refunded: true})
	m.Settle()
	assert.Equal(t, http.StatusNoContent, m.delete(storeID).Code, "a paid order is not open")
	m.order(storeID, coat).Refused(http.StatusConflict, "STORE_CLOSED")
	m.Pass(time.Minute)
	m.order(storeID, coat).Refused(http.StatusConflict, "STORE_CLOSED")
}

func racingOrders(t *testing.T, m mall) {
	for range 15 {
		storeID, coat := m.stocked()
		answers := shoptest.CallAtOnce(3, func(i int) webtest.Answer {
			if i == 0 {
				return m.delete(storeID)
			}
			return m.order(storeID, coat)
		})
		if answers[0].Code != http.StatusNoContent {
			answers[0].Refused(http.StatusConflict, "STORE_HAS_OPEN_ORDERS")
			m.cancel(answers[1])
			m.cancel(answers[2])
			continue
		}
		assert.Equal(t, map[int]int{http.StatusConflict: 2}, shoptest.CountCodes(answers[1:]))
	}
}

func racingDeletions(t *testing.T, m mall) {
	storeID := m.OpenStore(m.owner)
	answers := shoptest.CallAtOnce(6, func(int) webtest.Answer { return m.delete(storeID) })
	assert.Equal(t, map[int]int{http.StatusNoContent: 6}, shoptest.CountCodes(answers))
	assert.Len(t, shoptest.Published(m.World, event.StoreDeleted, storeID), 1)
}

// callingOrderAt returns a process with Store alone, whose calls to Order go to handler.
func (m mall) callingOrderAt(handler http.HandlerFunc) mall {
	url := m.Listen(handler)
	return mall{m.Beside(shoptest.OnlyRoles(store.Name), func(c *shoptest.Config) { c.Shop.OrderURL = url }), m.owner}
}

// mortal makes requests that can write nothing more once its context has ended.
type mortal struct {
	testing.TB
	ctx context.Context
}

func (m mortal) Context() context.Context { return m.ctx }

func crashAfterGate(t *testing.T, m mall) {
	storeID, coat := m.stocked()
	begun := m.store(storeID).AsEvent()
	ctx, crash := context.WithCancel(t.Context())
	defer crash()
	doomed := m.callingOrderAt(func(_ http.ResponseWriter, in *http.Request) {
		m.Relay(httptest.NewRecorder(), in)
		crash()
	})
	doomed.World = doomed.In(mortal{t, ctx})
	assert.Equal(t, http.StatusServiceUnavailable, doomed.delete(storeID).Code)
	m.Settle()
	m.order(storeID, coat).Refused(http.StatusConflict, "STORE_CLOSED")

	m.Pass(m.Config.Shop.Store.UndoAfter)
	assert.Equal(t, store.Active, m.store(storeID).Status)
	require.NoError(t, m.Shop.Order.CloseGate(t.Context(), begun), "a copy of the call that was still on its way")
	m.cancel(m.order(storeID, coat))
	assert.Equal(t, http.StatusNoContent, m.delete(storeID).Code)
}

func orderUnreachable(t *testing.T, m mall) {
	storeID, coat := m.stocked()
	for _, arrives := range []bool{false, true} {
		cutOff := m.callingOrderAt(func(_ http.ResponseWriter, in *http.Request) {
			if arrives {
				m.Relay(httptest.NewRecorder(), in)
			}
			panic(http.ErrAbortHandler)
		})
		answer := cutOff.delete(storeID)
		answer.Refused(http.StatusServiceUnavailable, "SERVICE_UNAVAILABLE")
		assert.NotEmpty(t, answer.Header().Get("Retry-After"))
		assert.Equal(t, store.Active, m.store(storeID).Status)
		m.cancel(m.order(storeID, coat))
	}
}
