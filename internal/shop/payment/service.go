// Package payment is the shop's Payment service: it collects each order's money through Toss, and
// gives it back when the order ends otherwise.
//
// Only a check has Toss move money. Checks are messages on the bus, keyed by order, so those of one
// payment run one at a time and outlive a crash. A request commits what it wants, and waits for its
// check. Reconciliation only reads Toss's books, and asks for a check where money must move.
package payment

import (
	"embed"
	"time"

	"golang.org/x/time/rate"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/longpoll"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/payment/toss"
)

// Name is the service's role.
const Name = "payment"

// TimerSubscription holds the waits between checks, which are no work in flight.
const TimerSubscription = Name + "." + string(checkDue)

//go:embed migrations
var migrations embed.FS

// Schema returns the package's migrations.
func Schema() db.Schema { return db.Schema{Name: Name, Files: migrations} }

// Service is the Payment service.
type Service struct {
	db       *db.DB
	bus      *bus.Bus
	options  Options
	toss     *toss.Client
	waiters  *longpoll.Rows
	searches *rate.Limiter
}

// New returns the service and subscribes its handlers.
func New(d *db.DB, b *bus.Bus, options Options) *Service {
	s := &Service{db: d, bus: b, options: options, toss: toss.NewClient(options.Toss), waiters: longpoll.New(options.PollInterval)}
	s.searches = rate.NewLimiter(searchesPerSecond, searchesAtOnce)

	event.OrderConfirmed.Handle(b, event.Subscription(Name, event.OrderConfirmed), s.open)
	handle(b, event.OrderCancelled, s.orderCancelled)
	handle(b, event.OrderStockConfirmFailed, s.stockNotConfirmed)
	handle(b, event.OrderStockConfirmed, noteStockConfirmed)
	handle(b, checkDue, s.checkIfDue)
	handle(b, hintDue, s.followLateHint)

	searches := event.Subscription(Name, searchRequested)
	searches.Concurrency, searches.Timeout = searchWorkers, options.Toss.Timeout+time.Minute
	searchRequested.HandleCall(b, searches, s.search)

	checks := event.Subscription(Name, checkRequested)
	checks.Ordered, checks.Concurrency = true, options.Concurrency
	checks.Timeout = maxCallsPerCheck*options.Toss.Timeout + time.Minute
	checkRequested.HandleCall(b, checks, s.check)
	return s
}

// Close drops the connections to Toss.
func (s *Service) Close() { s.toss.Close() }
