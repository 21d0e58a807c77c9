package payment_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

const (
	price  = 50_000
	checks = "payment.payment.check.requested"

	brokenToss = "FAILED_INTERNAL_SYSTEM_PROCESSING"
)

// paymentAlone leaves out the other services, whose part the test then plays.
func paymentAlone(c *shoptest.Config) { c.Roles = []string{payment.Name} }

// bill is one order's payment.
type bill struct {
	*shoptest.World
	order event.Order
	key   string
}

// scenario runs a subtest about a new order, and leaves no fault, timer or alert to the next.
func scenario(t *testing.T, w *shoptest.World, name string, test func(t *testing.T, b *bill)) {
	t.Helper()
	t.Run(name, func(t *testing.T) {
		defer func() {
			w.Toss.ClearFaults()
			w.Toss.OnRequest(nil)
			w.Toss.SetSecretKey(shoptest.TossKey)
			dbtest.Exec(t, w.DB, "DELETE FROM bus_deliveries WHERE subscription = ?", payment.TimerSubscription)
			dbtest.Exec(t, w.DB, "DELETE FROM alerts")
		}()
		test(t, newBill(w.In(t)))
		require.Zero(t, dbtest.Count(t, w.DB, "bus_dead_letters"))
	})
}

func newBill(w *shoptest.World) *bill {
	return &bill{World: w, order: event.Order{OrderID: event.NewID(), UserID: event.NewID()}}
}

// in returns the same bill as another process sees it.
func (b *bill) in(process *shoptest.World) *bill {
	return &bill{World: process, order: b.order, key: b.key}
}

func (b *bill) confirmOrder() {
	shoptest.Publish(b.World, event.OrderConfirmed, event.Bill{Order: b.order, TotalAmount: price, OrderName: "모직 코트", OrderedAt: b.Clock.Now()})
	b.Settle()
}

func (b *bill) cancelOrder() {
	shoptest.Publish(b.World, event.OrderCancelled, event.CancelledOrder{Order: b.order, Reason: event.Requested})
	b.Settle()
}

// open brings the customer back from the payment window.
func (b *bill) open(card tossbox.Card) *bill {
	b.confirmOrder()
	b.key = b.Toss.Open(b.order.OrderID, price, card)
	return b
}

func (b *bill) request() webtest.Answer  { return b.Request(b.order.OrderID, b.key) }
func (b *bill) complete() webtest.Answer { return b.Complete(b.order.OrderID, b.key) }

func (b *bill) pay() {
	b.T.Helper()
	webtest.Decode[payment.Outcome](b.request(), http.StatusAccepted)
	b.Settle()
}

func (b *bill) webhook(body string) webtest.Answer {
	return b.Admin.With("").Do("POST /api/v1/payments/webhook", body)
}

func (b *bill) hint() {
	b.T.Helper()
	webtest.Decode[payment.Receipt](b.webhook(fmt.Sprintf(`{"data": {"orderId": %q}}`, b.order.OrderID)), http.StatusOK)
	b.Settle()
}

// fault troubles this payment's calls of a kind; 0 times is until cleared.
func (b *bill) fault(kind tossbox.Kind, times int, effect tossbox.Effect) {
	b.Toss.Inject(tossbox.Fault{Kind: kind, PaymentKey: b.key, Times: times, Effect: effect})
}

// lookUpsSay makes look-ups report a status, whatever the sandbox's books hold.
func (b *bill) lookUpsSay(status string) {
	key, orderID := b.key, b.order.OrderID
	b.Toss.AddFault(func(r tossbox.Request) bool { return r.Kind == tossbox.Find && r.PaymentKey == key }, 0,
		func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprintf(w, `{"paymentKey": %q, "orderId": %q, "status": %q, "totalAmount": %d}`, key, orderID, status, price)
		})
}

func (b *bill) refundAtToss(amount int64) {
	b.T.Helper()
	require.NoError(b.T, b.Toss.Refund(b.key, amount))
}

func (b *bill) payment() payment.WholePayment { return b.Payment(b.order.OrderID) }

// state is the status, then the reason, flags and problem that are set.
func (b *bill) state() string {
	p := b.payment()
	words := []string{string(p.Status)}
	if p.FailureReason != nil {
		words = append(words, string(*p.FailureReason))
	}
	if p.CancelReason != nil && p.Status != payment.Cancelled {
		words = append(words, "cancel-requested")
	}
	if p.Unsettled {
		words = append(words, "unsettled")
	}
	if p.Problem != nil {
		words = append(words, string(*p.Problem))
	}
	return strings.Join(words, " ")
}

// books count what really happened at Toss.
type books struct{ Charges, Refunds int }

var (
	uncharged = books{}
	charged   = books{Charges: 1}
	refunded  = books{Charges: 1, Refunds: 1}
)

func (b *bill) books() books {
	entry := b.Toss.Entry(b.key)
	return books{entry.Charges, entry.Refunds}
}

func (b *bill) is(state string, atToss books) {
	b.T.Helper()
	require.Equal(b.T, state, b.state())
	require.Equal(b.T, atToss, b.books())
}

// published returns the topics of what Payment has told the other services, but for its balance.
func (b *bill) published() []string {
	topics, err := db.Values[string](b.T.Context(), b.DB,
		"SELECT topic FROM bus_events WHERE subject = ? AND topic LIKE 'payment.%' AND topic NOT LIKE 'payment.check.%' AND topic <> ? ORDER BY event_id",
		b.order.OrderID, string(event.PaymentBalanceChanged))
	require.NoError(b.T, err)
	return topics
}

// calls returns the idempotency key of each call of a kind that bore this paymentKey.
func (b *bill) calls(kind tossbox.Kind) (idempotencyKeys []string) {
	for _, r := range b.Toss.Requests() {
		if r.Kind == kind && r.PaymentKey == b.key {
			idempotencyKeys = append(idempotencyKeys, r.IdempotencyKey)
		}
	}
	return idempotencyKeys
}

// alerts returns the severity and cause of each open alert.
func (b *bill) alerts() (open []string) {
	rows, err := db.All(b.T.Context(), b.DB, func(a *[2]string) []any { return []any{&a[0], &a[1]} },
		"SELECT severity, cause FROM alerts WHERE open_cause IS NOT NULL ORDER BY id")
	require.NoError(b.T, err)
	for _, row := range rows {
		open = append(open, row[0]+" "+row[1])
	}
	return open
}

// findings returns what the audit says of this payment.
func (b *bill) findings() (about []string) {
	id := b.payment().ID
	for _, finding := range b.Audit() {
		if said := fmt.Sprint(finding); strings.Contains(said, id) {
			about = append(about, said)
		}
	}
	return about
}

// retry lets that many timers run out, while the waits are still seconds long.
func (b *bill) retry(times int) {
	for range times {
		b.Pass(20 * time.Second)
	}
}

// gist is an answer's HTTP status, then its code and reason, or else the payment's status.
func gist(t testing.TB, a webtest.Answer) string {
	var body struct {
		Code, Reason string
		Status       json.RawMessage
	}
	require.NoError(t, json.Unmarshal(a.Body.Bytes(), &body))
	if body.Code == "" {
		body.Code = strings.Trim(string(body.Status), `"`)
	}
	return strings.TrimSpace(fmt.Sprintf("%d %s %s", a.Code, body.Code, body.Reason))
}
