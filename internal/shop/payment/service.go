// Package payment is the shop's Payment service: it collects each order's money through Toss, and refunds it.
//
// Only a check has Toss move money. A check is a bus message keyed by order, so the checks of one payment run one at
// a time and survive a crash. A request commits what it wants, and waits for its check. Reconciliation only reads
// Toss's records, and queues a check where money must move.
//
// Where a refund is decided:
//   - payment.go decides whether one is due (refundDue): a paid order was cancelled (requestCancel), or a payment
//     failed that Toss may have charged all the same (fail).
//   - partial.go holds the partial refunds that Order asks for, and keeps each to once.
//   - plan.go decides when to send it (first, mayRefund), under which idempotency key, and when to try again.
//   - answers.go decides what Toss's answer means: refunded, try again, or a person is needed. It also makes a
//     refund due for a wrong amount or a late charge. toss/errors.go classifies Toss's error codes.
//   - manual.go decides when an admin may record a refund made outside Toss, or accept a partial one.
//   - Who may cancel a paid order, and what a partial refund amounts to, are Order's decisions: see canceller
//     in ../order/order.go, and ../order/refund.go.
//
// The other files feed and carry out those decisions. paying.go takes the customer's requests, saga.go the other
// services' events, and webhook.go and reconcile.go news from Toss. check.go makes the calls that plan.go chooses.
package payment

import (
	"context"
	"embed"
	"errors"
	"log/slog"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/platform/settings"

	"golang.org/x/time/rate"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/longpoll"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/payment/toss"
)

// Name is the service's role.
const Name = "payment"

// CheckSubscription holds the payments that wait for a turn to call Toss.
const CheckSubscription = Name + "." + string(checkRequested)

// TimerSubscription holds the timers between checks, which do not count as work in flight.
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

	// Every payment passes through these, so concurrent ones share their statements.
	turns       *db.Group[*turn]
	findPayment func(ctx context.Context, id string) (Payment, error)
}

// New returns the service and subscribes its handlers.
func New(d *db.DB, b *bus.Bus, options Options) *Service {
	s := &Service{db: d, bus: b, options: options, toss: toss.NewClient(options.Toss)}
	s.waiters, s.searches = longpoll.New(options.PollInterval), rate.NewLimiter(searchesPerSecond, searchesAtOnce)
	s.turns, s.findPayment = db.NewGroup(d, lockTurns), payments.Finder(d, func(p Payment) string { return p.ID })

	event.OrderConfirmed.HandleBatch(b, event.Chained(Name, event.OrderConfirmed), s.open)
	event.OrderStockConfirmed.HandleBatch(b, event.Lingering(Name, event.OrderStockConfirmed), noteStockConfirmed)
	handle(b, event.OrderCancelled, s.orderCancelled)
	handle(b, event.OrderStockConfirmFailed, s.stockNotConfirmed)
	handle(b, event.OrderRefundRequested, s.refundRequested)
	handle(b, checkDue, s.checkIfDue)
	handle(b, hintDue, s.askToss)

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

// Options configure the service. Its settings come first, and Settings says what each means.
type Options struct {
	Toss toss.Options
	// ClientKey is public. It is a Secret so that no error shows a secret key that was pasted in its place.
	ClientKey   settings.Secret
	Concurrency int
	Patience    time.Duration
	Timing

	// Window and OverdueAfter are Order's settings, which hold for an order's payment too.
	Window, OverdueAfter time.Duration
	PollInterval         time.Duration
	Language             lang.Code
	Zone                 *time.Location
	Log                  *slog.Logger
}

// Timing holds the shop.* settings that pace the calls to Toss.
type Timing struct {
	RetryDelay, MaxRetryDelay               time.Duration
	ConfirmDeadline, SettleAfter, PageAfter time.Duration
}

// Settings binds each setting to its field.
func (o *Options) Settings() settings.List {
	return settings.List{
		settings.New("shop.toss_base_url", tossAPIURL, &o.Toss.BaseURL, settings.HTTPURL,
			"Address of the Toss Payments API"),
		settings.New("shop.toss_secret_key", "", &o.Toss.SecretKey, settings.PastedKey,
			"Secret key from Toss; without it, paying answers 503").Common(),
		settings.New("shop.toss_client_key", "", &o.ClientKey, clientKey,
			"Client key from Toss, which customers' apps are given for the payment window").Common(),
		settings.New("shop.toss_timeout", "60s", &o.Toss.Timeout, settings.Duration,
			"Time allowed for one call to Toss"),
		settings.New("shop.toss_concurrency", "2048", &o.Concurrency, settings.Between(1, 4096),
			"Calls to Toss that one process has under way at once"),
		settings.New("shop.toss_retry_delay", "1s", &o.RetryDelay, settings.Duration,
			"Wait before Toss is asked again about a payment; it doubles each time"),
		settings.New("shop.toss_max_retry_delay", "10m", &o.MaxRetryDelay, settings.Duration,
			"Longest wait before Toss is asked again"),
		settings.New("shop.payment_patience", "25s", &o.Patience, settings.DurationOrZero,
			"Longest that a request to pay waits for Toss's first reply before it answers 202; cut to fit http.timeout"),
		settings.New("shop.confirm_deadline", "2m", &o.ConfirmDeadline, settings.Duration,
			"How long a payment's outcome may stay unknown before it fails with PG_TIMEOUT"),
		settings.New("shop.settle_after", "40m", &o.SettleAfter, settings.Duration,
			"How long after its last confirm a failed payment is still watched for a charge"),
		settings.New("shop.page_after", "1d", &o.PageAfter, settings.Duration,
			"How long a payment may stay in doubt, or a refund pending, before it needs a person"),
	}
}

// clientKey refuses a secret key, which this setting would hand to every customer.
func clientKey(text string) (settings.Secret, error) {
	key, _ := settings.PastedKey(text)
	if strings.Contains(key.Reveal(), "_sk_") || strings.Contains(key.Reveal(), "_gsk_") {
		return "", errors.New("that is a secret key; write the client key, which has _ck_ or _gck_ in it")
	}
	return key, nil
}
