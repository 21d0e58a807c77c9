package notification

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/idempotency"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

const (
	retention  = 30 * 24 * time.Hour
	retryDelay = time.Minute
)

// world is the service on a real bus and API, with a clock that stands still: a retry comes due
// only when a test says so.
type world struct {
	t        *testing.T
	db       *db.DB
	bus      *bus.Bus
	cron     *cron.Scheduler
	clock    *dbtest.Clock
	service  *Service
	api      *web.API
	operator webtest.Client
}

func newWorld(t *testing.T, url string, options Options) *world {
	w := &world{t: t, clock: dbtest.NewClock(time.Date(2026, 1, 10, 17, 0, 0, 0, time.UTC))}
	w.db = dbtest.Open(t, url, db.Options{Now: w.clock.Now}, alert.Schema(), bus.Schema(), cron.Schema(), token.Schema(), idempotency.Schema(), Schema())
	busOptions := bustest.Options(t)
	// Moving the clock must not end a lease, and a dozen subscriptions need not poll hard.
	busOptions.Lease, busOptions.PollInterval = 10*retention, 100*time.Millisecond
	w.bus = bus.New(w.db, busOptions)

	seoul, err := time.LoadLocation("Asia/Seoul")
	require.NoError(t, err)
	options.Language, options.Zone, options.Log = lang.Korean, seoul, slog.New(slog.NewTextHandler(t.Output(), nil))
	options.Timeout, options.RetryDelays, options.Retention = time.Hour, []time.Duration{retryDelay}, retention
	options.PaymentWindow = 30 * time.Minute
	w.service, err = New(w.db, w.bus, options)
	require.NoError(t, err)
	t.Cleanup(w.service.Close)

	w.cron = cron.New(w.db, w.bus, cron.Options{Zone: options.Zone, Grace: time.Minute, Log: options.Log})
	w.service.AddJobs(w.cron, "0 4 * * *")
	require.NoError(t, w.cron.Register(t.Context(), true))
	w.api = web.New(w.db, webtest.Options(t, w.db))
	w.service.AddRoutes(w.api)
	w.operator = webtest.NewClient(t, w.api, w.db)
	bustest.Run(t, w.bus)
	return w
}

// part runs a subtest in the same database, since making one is the costly part.
func (w *world) part(name string, test func(*testing.T, *world)) {
	w.t.Run(name, func(t *testing.T) {
		own := *w
		own.t, own.operator = t, webtest.NewClient(t, w.api, w.db)
		test(t, &own)
	})
}

// publish commits events together.
func publish[T event.Message](w *world, topic bus.Topic[T], messages ...T) {
	w.t.Helper()
	require.NoError(w.t, w.db.Write(w.t.Context(), func(ctx context.Context, tx *db.Tx) error {
		for _, message := range messages {
			if err := event.Publish(ctx, w.bus, tx, topic, message); err != nil {
				return err
			}
		}
		return nil
	}))
}

// deliver publishes events and waits until all that they cause has been tried.
func deliver[T event.Message](w *world, topic bus.Topic[T], messages ...T) {
	w.t.Helper()
	publish(w, topic, messages...)
	w.settle()
}

func (w *world) settle() {
	w.t.Helper()
	dbtest.Until(w.t, "nothing is due", func() bool {
		return w.count("bus_deliveries WHERE due_at <= ? OR lease_until IS NOT NULL", w.clock.Now()) == 0
	})
}

func (w *world) pass(by time.Duration) {
	w.t.Helper()
	w.clock.Advance(by)
	w.settle()
}

func (w *world) count(from string, args ...any) int { return dbtest.Count(w.t, w.db, from, args...) }

func (w *world) deadLetters() []bus.DeadLetter {
	page, err := w.bus.DeadLetters(w.t.Context(), nil, bus.DeadLetterFilter{}, db.Paging{Size: 100})
	require.NoError(w.t, err)
	return page.Content
}

// customer is a user of whom the service knows nothing until they are announced.
type customer struct {
	webtest.Client
	w  *world
	id string
}

func (w *world) newCustomer() customer {
	id := event.NewID()
	return customer{w.operator.As(token.User{ID: id, Role: token.Customer}), w, id}
}

func (c customer) email() string { return c.id + "@buyer.example" }

func (c customer) announce(language lang.Code) customer {
	deliver(c.w, event.UserCreated, event.User{UserID: c.id, Email: c.email(), Language: language, Role: token.Customer, Version: 1})
	return c
}

func (c customer) register(device string) {
	c.w.t.Helper()
	registered := webtest.Decode[Device](c.Do("POST /api/v1/devices", fmt.Sprintf(`{"token": %q}`, device)), http.StatusCreated)
	require.Equal(c.w.t, device, registered.Token)
}

// read returns the first page of somebody's notifications, oldest first.
func read(c webtest.Client, query string) []Notification {
	all := webtest.Get[db.Page[Notification]](c, "/api/v1/notifications?size=100&"+query).Content
	slices.Reverse(all)
	return all
}

func each[T, U any](all []T, part func(T) U) []U {
	parts := []U{}
	for _, one := range all {
		parts = append(parts, part(one))
	}
	return parts
}

func kinds(all []Notification) []Kind { return each(all, func(n Notification) Kind { return n.Kind }) }

func texts(all []Notification) []string {
	return each(all, func(n Notification) string { return n.Title + " | " + n.Body })
}

// order makes the events of one order.
type order struct{ event.Payment }

func (c customer) newOrder() order {
	return order{event.Payment{Order: event.Order{OrderID: event.NewID(), UserID: c.id}, PaymentID: event.NewID(), TotalAmount: 1_047_600}}
}

func (o order) bill() event.Bill {
	return event.Bill{Order: o.Order, TotalAmount: o.TotalAmount, OrderName: "가방\n100%s", StoreName: "봄날\r\n상회"}
}

func (o order) cancellation() event.CancelledOrder {
	return event.CancelledOrder{Order: o.Order, Reason: event.OutOfStock}
}

func (o order) failure() event.FailedPayment {
	return event.FailedPayment{Payment: o.Payment, FailureReason: event.InsufficientFunds}
}

func (o order) withdrawal(refunded bool) event.CancelledPayment {
	return event.CancelledPayment{Payment: o.Payment, Reason: event.Requested, Refunded: refunded}
}
