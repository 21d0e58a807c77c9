package analytics_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/shop/analytics"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// world is the service on a real bus and API.
type world struct {
	t        *testing.T
	db       *db.DB
	bus      *bus.Bus
	operator webtest.Client
	stop     func()
}

func newWorld(t *testing.T, url string) *world {
	w := &world{t: t, db: dbtest.Open(t, url, db.Options{}, alert.Schema(), bus.Schema(), token.Schema(), analytics.Schema()), stop: func() {}}
	w.restart("", "")
	return w
}

// restart runs the service anew, with other settings.
func (w *world) restart(searchURL, index string) {
	w.stop()
	w.bus = bus.New(w.db, bustest.Options(w.t))
	service, err := analytics.New(w.db, w.bus, analytics.Options{
		SearchURL: settings.Secret(searchURL), SearchIndex: index, Timeout: time.Minute, RetryDelays: []time.Duration{0}, Zone: time.FixedZone("KST", 9*3600),
	})
	require.NoError(w.t, err)
	w.t.Cleanup(service.Close)
	api := web.New(w.db, webtest.Options(w.t, w.db))
	service.AddRoutes(api)
	w.operator, w.stop = webtest.NewClient(w.t, api, w.db), bustest.Run(w.t, w.bus)
}

// deliver publishes days one by one, and waits for all that each causes.
func (w *world) deliver(days ...event.Day) {
	for _, day := range days {
		require.NoError(w.t, w.db.Write(w.t.Context(), func(ctx context.Context, tx *db.Tx) error {
			return event.Publish(ctx, w.bus, tx, event.DailyStatistics, day)
		}))
		w.settle()
	}
}

func (w *world) settle() {
	dbtest.Until(w.t, "nothing is owed", func() bool { return dbtest.Count(w.t, w.db, "bus_deliveries") == 0 })
}

func (w *world) list(query string) []event.Day {
	return webtest.Get[db.Page[event.Day]](w.operator, "/api/v1/statistics/daily?"+query).Content
}

func (w *world) deadLetters() []bus.DeadLetter {
	page, err := w.bus.DeadLetters(w.t.Context(), nil, bus.DeadLetterFilter{}, db.Paging{Size: 100})
	require.NoError(w.t, err)
	return page.Content
}

func day(date string, revision, orders int64) event.Day {
	const price = 10_000_000_000
	return event.Day{
		Date: date, Revision: revision, TotalOrders: orders, TotalSales: orders * price, AvgOrder: price,
		TopProducts: []event.TopProduct{{ProductID: "p-1", Name: "가방 👜", Qty: orders, Sales: orders * price}},
	}
}
