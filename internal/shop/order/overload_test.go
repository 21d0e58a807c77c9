package order_test

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

// rush is the whole shop with one product. Nothing is delivered unless the test says so.
type rush struct {
	*shoptest.World
	storeID, productID string
}

func newRush(t *testing.T, url string) rush {
	r := rush{World: shoptest.New(t, url)}
	r.storeID = r.OpenStore(r.Owner())
	r.productID = r.AddProduct(r.storeID, 12_000, 100_000)
	r.Settle()
	return r
}

func (r rush) order() webtest.Answer {
	basket := order.Basket{StoreID: r.storeID, Items: []order.BasketItem{shoptest.Item(r.productID, 1)}}
	return r.Call(shoptest.Customer(), "POST", "/orders", shoptest.JSON(r.World, basket))
}

func (r rush) accepts() (orderID string) {
	r.T.Helper()
	return webtest.Decode[order.WholeOrder](r.order(), http.StatusCreated).ID
}

func (r rush) refuses() {
	r.T.Helper()
	before, answer := dbtest.Count(r.T, r.DB, "orders"), r.order()
	answer.Refused(http.StatusServiceUnavailable, "TOO_MANY_ORDERS")
	assert.NotEmpty(r.T, answer.Header().Get("Retry-After"))
	// Another refusal needs neither the token nor the body.
	r.Admin.With("").Do("POST /api/v1/orders", "").Refused(http.StatusServiceUnavailable, "TOO_MANY_ORDERS")
	assert.Equal(r.T, before, dbtest.Count(r.T, r.DB, "orders"))
}

// placedElsewhere stores orders as other processes would have. Product never answers them.
func (r rush) placedElsewhere(count int) {
	require.NoError(r.T, r.DB.Write(r.T.Context(), func(ctx context.Context, tx *db.Tx) error {
		rows := make([][]any, count)
		for i := range rows {
			rows[i] = []any{event.NewID(), event.NewID(), r.storeID, event.NewID(), order.Created, true, false, "[]", "[]", tx.Now(), tx.Now()}
		}
		return tx.InsertRows(ctx, "orders (id, user_id, store_id, store_owner_id, status, unpaid, refunding, items, history, created_at, updated_at)", rows)
	}))
	r.Clock.Advance(time.Second)
}

func (r rush) alerted() bool {
	require.NoError(r.T, r.Shop.Order.ReportOverload(r.T.Context()))
	return dbtest.Count(r.T, r.DB, "alerts WHERE open_cause = 'orders-refused'") == 1
}

func TestOrdersAreRefusedWhileAcceptedOnesAreSlowToBecomePayable(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		r := newRush(t, url)
		other := rush{r.Beside(), r.storeID, r.productID}
		first := r.accepts()
		r.Clock.Advance(time.Second)
		r.placedElsewhere(200)
		r.Pass(time.Second)
		assert.False(t, r.alerted())

		r.refuses()
		other.refuses()
		assert.True(t, r.alerted())
		assert.Equal(t, http.StatusAccepted, r.Request(first, r.Window(first, tossbox.Good)).Code, "paying goes on")
		r.Settle()
		assert.Equal(t, order.Paid, r.Order(first).Status)

		r.Clock.Advance(5 * time.Second)
		r.accepts()
		r.Settle()
		r.Clock.Advance(40 * time.Second)
		assert.True(t, other.alerted())
		r.Clock.Advance(40 * time.Second)
		assert.True(t, r.alerted(), "the other process reported a refusal less than a minute ago")
		r.Clock.Advance(20 * time.Second)
		assert.False(t, r.alerted())
	})
}

func TestOrdersAreTakenAtAnOrdinaryRateWhileProductIsDown(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		r := newRush(t, url)
		r.accepts()
		r.Pass(time.Second)
		r.Clock.Advance(time.Second)
		for range 6 {
			r.placedElsewhere(400)
			r.accepts()
			r.Clock.Advance(9 * time.Second)
		}
		assert.False(t, r.alerted())

		r.placedElsewhere(1000)
		r.refuses()
		r.Clock.Advance(20 * time.Second)
		r.accepts()

		// Those that Product has passed over, as it does dead letters, are no backlog.
		r.Pass(5 * time.Second)
		r.accepts()
	})
}

func TestABurstCannotOutrunTheCountOfTheBacklog(t *testing.T) {
	r := newRush(t, shoptest.Databases.NewURL(t, db.SQLite))
	r.placedElsewhere(990)
	assert.Equal(t, map[int]int{http.StatusCreated: 10, http.StatusServiceUnavailable: 40},
		shoptest.CountCodes(shoptest.CallAtOnce(50, func(int) webtest.Answer { return r.order() })))
}

func TestOrdersAreRefusedWhilePaymentsWaitForTheirTurn(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		r := newRush(t, url)
		require.NoError(t, r.DB.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
			rows := make([][]any, 500)
			for i := range rows {
				rows[i] = []any{event.NewID(), payment.CheckSubscription, tx.Now()}
			}
			return tx.InsertRows(ctx, "bus_deliveries (event_id, subscription, due_at)", rows)
		}))
		r.accepts()
		r.Clock.Advance(5 * time.Second)
		r.refuses()
		r.Lose(payment.CheckSubscription)
		r.Clock.Advance(time.Second)
		r.accepts()
	})
}

// holdGate keeps orders from being stored until release is called. On SQLite it holds every other write too.
func (r rush) holdGate() (release func()) {
	held, released := make(chan struct{}), make(chan struct{})
	var holding sync.WaitGroup
	holding.Go(func() {
		assert.NoError(r.T, r.DB.Write(r.T.Context(), func(ctx context.Context, tx *db.Tx) error {
			_, err := db.Values[string](ctx, tx, "SELECT id FROM order_stores WHERE id = ? FOR UPDATE", r.storeID)
			close(held)
			<-released
			return err
		}))
	})
	<-held
	release = sync.OnceFunc(func() {
		close(released)
		holding.Wait()
	})
	r.T.Cleanup(release)
	return release
}

// crowd sends orders at once, and returns when all but those that have a turn wait for one.
func (r rush) crowd(count int) (accepted func()) {
	const turns = 8
	answers := make(chan webtest.Answer, count)
	for range count {
		go func() { answers <- r.order() }()
	}
	dbtest.Until(r.T, "most orders wait for a turn, and not for the database", func() bool {
		metrics := r.Admin.Do("GET /metrics", "").Body.String()
		return strings.Contains(metrics, fmt.Sprintf("pabal_http_requests{state=\"working\"} %d\n", turns)) &&
			strings.Contains(metrics, fmt.Sprintf("pabal_http_requests{state=\"waiting\"} %d\n", count-turns))
	})
	return func() {
		for range count {
			webtest.Decode[order.WholeOrder](<-answers, http.StatusCreated)
		}
	}
}

func TestPayingGoesAheadOfPlacing(t *testing.T) {
	shoptest.Databases.EachOf(t, dbtest.Servers(), func(t *testing.T, url string) {
		r := newRush(t, url)
		payable := r.accepts()
		r.Settle()
		release := r.holdGate()
		accepted := r.crowd(40)

		r.Request(payable, r.Window(payable, tossbox.Good))
		r.Settle()
		assert.Equal(t, order.Paid, r.Order(payable).Status)
		release()
		accepted()
	})
}

func TestAnOrderThatWouldWaitLongForItsTurnIsRefusedAtOnce(t *testing.T) {
	r := newRush(t, shoptest.Databases.NewURL(t, db.SQLite))
	release := r.holdGate()
	accepted := r.crowd(100)
	release()
	accepted()

	// Now each turn is seen to take a second.
	release = r.holdGate()
	accepted = r.crowd(9)
	r.Clock.Advance(time.Second)
	release()
	accepted()

	release = r.holdGate()
	accepted = r.crowd(64)
	r.refuses()
	release()
	accepted()
	r.accepts()
}
