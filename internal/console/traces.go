package console

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// searchedEvents is how many of the latest events are listed and searched.
const searchedEvents = 5000

func (c *console) addTraces() {
	c.page("traces", show(chosenDatabase, "traces", func(v *visit) (eventList, error) {
		page, err := c.ViewFor(v.Scope).LatestEvents(v.ctx(), v.Query("topic"), v.words(), searchedEvents, v.paging())
		return eventList{listOf(v, page), namesAsOptions(c.Webhooks.Topics()), searchedEvents}, err
	}))
	c.signedIn("GET "+Path+"trace", func(v *visit) error { return v.goTo(nil, Path+"traces/"+pathSegment(v.Query("id")), "") })
	c.page("traces/{id}", show(here, "trace", c.timeline))
}

type eventList struct {
	listing[bus.TracedEvent]
	Topics []option
	Depth  int
}

type timeline struct {
	listing[moment]
	ID          string
	Unreachable []string
	Truncated   bool
	// Pruned means that all its events, or its first ones, are past the retention and gone.
	Pruned bool
}

// moment is one event of a timeline.
type moment struct {
	bus.TracedEvent
	// Words say what happened, if it is a step of the saga.
	Words string
	Tone  tone
	// After is the time since the page's first event.
	After time.Duration
}

// sagaSteps says what each of an order's events means.
var sagaSteps = map[string]meaning{
	string(event.OrderCreated): {"The order was placed", plain}, string(event.StockReserved): {"Stock was reserved", good},
	string(event.StockReservationFailed): {"Stock could not be reserved", bad}, string(event.OrderConfirmed): {"The order was confirmed", good},
	string(event.PaymentCreated): {"The customer was asked to pay", plain}, string(event.PaymentCompleted): {"Toss approved the payment", good},
	string(event.PaymentFailed): {"The payment failed", bad}, string(event.PaymentCancelled): {"The payment was cancelled", warning},
	string(event.PaymentRefunded): {"The money was returned", warning}, string(event.OrderStockConfirmed): {"The sale is final", good},
	string(event.OrderStockConfirmFailed): {"The paid order could not be kept", bad}, string(event.OrderCancelled): {"The order was cancelled", warning},
	string(event.OrderExpired):          {"The time to pay ran out", warning},
	string(event.PaymentBalanceChanged): {"A refund is owed, or has been made", plain},
	"payment.check.hinted":              {"A later look-up at Toss is planned", plain}, "payment.check.search": {"Toss is asked", plain},
	"payment.check.requested": {"Toss is asked", plain}, "payment.check.due": {"A later look-up at Toss is planned", plain},
}

// timeline merges the events that this database and the peers hold of the id in the path.
func (c *console) timeline(v *visit) (t timeline, err error) {
	t.ID = v.r.PathValue("id")
	found, err := c.ViewFor(v.Scope).Trace(v.ctx(), &ops.TraceQuery{ID: t.ID, Paging: web.Paging{Page: v.paging().Page, Size: pageSize}})
	if apperr.Is(err, apperr.NotFound) {
		t.Pruned = c.pastRetention(v, t.ID)
		return t, nil
	}
	if found.First && len(found.Content) > 0 && c.pastRetention(v, t.ID) {
		t.Pruned = found.Content[0].CreatedAt.Sub(madeAt(t.ID)) > time.Minute // the first event is as old as its subject
	}
	moments := pluck(found.Content, func(e bus.TracedEvent) moment {
		return moment{e, v.stepOfSaga(e), toneOf(e), e.CreatedAt.Sub(found.Content[0].CreatedAt).Round(time.Millisecond)}
	})
	t.listing, t.Unreachable, t.Truncated = listOf(v, db.WithContent(found.Page, moments)), found.UnreachablePeers, found.Truncated
	return t, err
}

func toneOf(e bus.TracedEvent) tone {
	last := map[string]bus.Outcome{}
	for _, a := range e.Attempts {
		last[a.Subscription] = a.Outcome
	}
	if slices.ContainsFunc(e.Attempts, func(a bus.Attempt) bool { return last[a.Subscription] == bus.Dead }) {
		return bad
	}
	return cmp.Or(sagaSteps[e.Topic].tone, plain)
}

func (l *language) stepOfSaga(e bus.TracedEvent) string {
	step, known := sagaSteps[e.Topic]
	if !known {
		return ""
	}
	var why struct {
		Reason        event.CancelReason  `json:"reason"`
		FailureReason event.FailureReason `json:"failureReason"`
		Refunded      bool                `json:"refunded"`
	}
	_ = json.Unmarshal(e.Payload, &why) // another team's event may have any shape, and then gives no reason
	if why.Refunded {
		step.words = phrase("The payment was refunded")
	}
	if reason := cmp.Or(why.FailureReason.Words(l.Code), why.Reason.Words(l.Code)); reason != "" {
		return l.say(step.words) + ": " + reason
	}
	return l.say(step.words)
}
