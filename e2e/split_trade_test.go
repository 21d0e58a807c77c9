package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

var tradeSeed = flag.Uint64("trade.seed", 1, "the seed of the random trade over Kafka")

// splitTrade plays the random history of internal/shop's property test against seven processes. Kafka reorders the
// events of different topics by itself; here some are also produced again, and Toss misbehaves.
func splitTrade(t *testing.T, s *splitShop) {
	trade := &shoptest.Trade{
		T: t, Random: rand.New(rand.NewPCG(*tradeSeed, 0)), Toss: s.toss, Note: t.Logf,
		Send: func(service string, who token.User, route, body string) (int, []byte) {
			signed, err := s.signer.Sign(who, time.Hour)
			require.NoError(t, err)
			method, path, _ := strings.Cut(route, " ")
			r := server{url: s.services[service].url, token: signed}.send(method, shopAPI+path, body)
			return r.status, []byte(r.body)
		},
	}
	owner := token.User{ID: s.must(t, "user", s.owner, "GET /users/me", "").text("userId"), Role: token.Owner}
	shipping := &event.ShippingTerms{Fee: 3000, FreeAbove: 25_000, RemoteFee: 4000, ReturnFee: 2500}
	trade.Open(owner, event.Terms{Shipping: shipping, CommissionPercent: 3.3})
	splitPayAll(t, s, trade)

	troubles := []tossbox.Effect{
		tossbox.ActThenDrop(), tossbox.ActLate(), tossbox.Garbage(), tossbox.ActThenRefuse(http.StatusBadRequest, "PROVIDER_ERROR"),
	}
	for step := range 120 {
		trade.Step()
		switch step % 10 {
		case 0:
			s.toss.FinishLate()
			s.toss.Inject(tossbox.Fault{Kind: tossbox.Cancel, Times: 1, Effect: troubles[step/10%len(troubles)]})
		case 3, 7:
			s.produceAgain(t, trade.Random, []string{"order", "payment"}[step%10/5], trade.Orders[step%len(trade.Orders)].ID)
		}
		trade.CheckAlways()
	}
	s.toss.ClearFaults()
	s.toss.FinishLate()
	s.must(t, "payment", adminToken, "POST /ops/jobs/"+payment.ReconcileJob+"/run", "")
	var differences []string
	defer func() { t.Log(differences) }()
	dbtest.Until(t, "the books agree", func() bool {
		trade.AnswerAlerts()
		differences = trade.Differences()
		return len(differences) == 0
	})
	splitRequireClean(t, s)
}

func splitPayAll(t *testing.T, s *splitShop, trade *shoptest.Trade) {
	for range 6 {
		trade.Place()
	}
	await := func(o *shoptest.TradeOrder, status order.Status) (seen splitReply) {
		dbtest.Until(t, o.Name+" is "+string(status), func() bool {
			seen = s.must(t, "order", adminToken, "GET /orders/"+o.ID, "")
			return seen.text("status") == string(status)
		})
		return seen
	}
	for _, o := range trade.Orders {
		paymentID := await(o, order.Waiting).text("paymentId")
		o.PaymentKey = s.toss.Open(o.ID, o.Total, tossbox.Good)
		trade.Send("payment", o.Customer, "POST /payments/request",
			fmt.Sprintf(`{"paymentId": %q, "orderId": %q, "paymentKey": %q}`, paymentID, o.ID, o.PaymentKey))
	}
	for _, o := range trade.Orders {
		await(o, order.Paid)
	}
}

// produceAgain repeats one of a service's events about an order under a new id, so that no inbox drops it.
func (s *splitShop) produceAgain(t *testing.T, random *rand.Rand, service, orderID string) {
	stored, err := db.All(t.Context(), s.services[service].db(), func(e *[3]string) []any { return []any{&e[0], &e[1], &e[2]} },
		"SELECT topic, event_id, payload FROM bus_events WHERE subject = ? AND topic IN (?) ORDER BY event_id DESC LIMIT 3",
		orderID, db.List[string](event.PublishedBy(service)))
	require.NoError(t, err)
	e := stored[random.IntN(3)%len(stored)]
	record := &kgo.Record{Topic: e[0], Key: []byte(orderID), Value: []byte(strings.Replace(e[2], e[1], event.NewID(), 1))}
	require.NoError(t, s.producer.ProduceSync(t.Context(), record).FirstErr())
}
