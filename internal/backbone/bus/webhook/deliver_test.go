package webhook_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

func TestTheStandardWebhooksLibraryVerifiesADelivery(t *testing.T) {
	p, r := onSQLite(t), newReceiver(t)
	p.publish(sent, parcel{Key: "before the hook"})
	hook := p.hook(strings.Replace(r.url, "//", "//me:pass@", 1) + "/in?key=1")
	p.publish(weighed, parcel{Key: "of another topic"})
	const traceID = "0af7651916cd43dd8448eb211c80319c"
	require.NoError(t, p.db.Write(trace.Resume(t.Context(), trace.Position{TraceID: traceID, SpanID: "b7ad6b7169203331"}), func(ctx context.Context, tx *db.Tx) error {
		return sent.Publish(ctx, p.bus, tx, parcel{Key: "<소포>", Number: 7}, bus.Meta{})
	}))
	stop := p.run()
	p.rests()
	stop()

	require.Len(t, r.got(), 1)
	c := r.got()[0]
	verify := func(secret string) error {
		verifier, err := standardwebhooks.NewWebhook(secret)
		require.NoError(t, err)
		return verifier.Verify(c.body, c.Header)
	}
	assert.NoError(t, verify(hook.Secret))
	assert.ErrorIs(t, verify(p.hook(r.url).Secret), standardwebhooks.ErrNoMatchingSignature)
	assert.JSONEq(t, fmt.Sprintf(`{"type": "parcel.sent", "timestamp": %q, "data": {"eventId": %q, "eventTimestamp": %d, "key": "<소포>", "number": 7}}`,
		p.clock.Now().Format(time.RFC3339Nano), c.Header.Get("webhook-id"), p.clock.Now().UnixMilli()), string(c.body))
	user, password, _ := c.BasicAuth()
	assert.Equal(t, []string{"/in?key=1", "me", "pass", "application/json"}, []string{c.RequestURI, user, password, c.Header.Get("Content-Type")})
	assert.Contains(t, c.Header.Get("traceparent"), traceID)
	assert.Equal(t, new(p.clock.Now()), p.get(hook.ID).LastSuccessAt)
	assert.Equal(t, 1, p.count("bus_throughput WHERE subscription = ? AND handled = 1", hook.Subscription))
}

func TestAReceiverThatWasDownGetsEverythingInOrderAsSoonAsItAnswers(t *testing.T) {
	databases.Each(t, func(t *testing.T, url string) {
		p, down, up := newProcess(t, url), newReceiver(t), newReceiver(t)
		p.another().run()
		p.another().run()
		hook, healthy := p.hook(down.url), p.hook(up.url)
		down.answer(with(http.StatusBadGateway))
		keys := []string{"a", "b", "c", "d", "e"}
		for number, topic := range []bus.Topic[parcel]{sent, arrived, sent, arrived} {
			for _, key := range keys {
				p.publish(topic, parcel{Key: key, Number: number})
			}
		}
		p.rests()
		assert.Len(t, down.got(), len(keys), "only the first of each key is tried")
		assert.Zero(t, p.get(healthy.ID).Backlog)
		assert.EqualValues(t, 20, p.get(hook.ID).Backlog)
		assert.Equal(t, new("the answer was HTTP 502 Bad Gateway"), p.get(hook.ID).LastError)

		// The clock stands, so only this event's success can bring the retries forward.
		down.answer(nil)
		p.publish(sent, parcel{Key: "new"})
		p.awaits(0, "bus_deliveries")
		for _, key := range keys {
			assert.Equal(t, []int{0, 1, 2, 3}, down.numbers(key))
			assert.Equal(t, []int{0, 1, 2, 3}, up.numbers(key))
		}
		assert.Nil(t, p.get(hook.ID).LastError)
		p.audit()
	})
}

func TestAReceiverThatHangsWithThousandsOfKeysDelaysNobodyAndLosesNothing(t *testing.T) {
	const keys = 2000
	p, hanging, up := onSQLite(t), newReceiver(t), newReceiver(t)
	hanging.answer(func(_ http.ResponseWriter, c call) bool {
		<-c.Context().Done()
		return true
	})
	hook := p.hook(hanging.url)
	parcels := make([]parcel, keys)
	for i := range parcels {
		parcels[i].Key = fmt.Sprint(i)
	}
	p.publish(sent, parcels...)
	stop := p.run()
	dbtest.Until(t, "every worker hangs", func() bool { return len(hanging.got()) == concurrency })

	p.hook(up.url)
	p.publish(sent, parcel{Key: "0", Number: 1})
	dbtest.Until(t, "the other receiver has it", func() bool { return len(up.numbers("0")) == 1 })
	assert.Len(t, hanging.got(), concurrency)

	stop()
	assert.Equal(t, keys+1, p.count("bus_deliveries WHERE subscription = ? AND failures = 0 AND lease_until IS NULL", hook.Subscription))
	assert.Nil(t, p.get(hook.ID).LastError)
}

func TestTheLastRetryMakesADeadLetterThatCanBeRetriedAndHoldsNoSecret(t *testing.T) {
	p, r, elsewhere := onSQLite(t), newReceiver(t), newReceiver(t)
	r.answer(with(http.StatusTemporaryRedirect, "Location", elsewhere.url))
	p.hook(r.url + "/SECRET?key=SECRET")
	p.run()
	p.publish(sent, parcel{Key: "a"})
	for range retries + 1 {
		p.rests()
		p.clock.Advance(retryDelay)
	}
	letter, err := p.bus.DeadLetter(t.Context(), 1)
	require.NoError(t, err)
	assert.Equal(t, "the answer was HTTP 307 Temporary Redirect, and redirects are not followed", letter.LastError)
	whole, _ := json.Marshal(letter)
	assert.NotContains(t, string(whole), "SECRET")
	assert.Empty(t, elsewhere.got())

	r.answer(nil)
	_, err = p.bus.RetryDeadLetter(t.Context(), letter.ID)
	require.NoError(t, err)
	p.awaits(0, "bus_dead_letters")
	calls := r.got()
	require.Len(t, calls, retries+2)
	for i, c := range calls[1:] {
		assert.Equal(t, letter.EventID, c.Header.Get("webhook-id"))
		assert.Equal(t, calls[0].body, c.body)
		assert.Greater(t, c.Header.Get("webhook-timestamp"), calls[i].Header.Get("webhook-timestamp"))
	}
}

func TestOtherEventsSuccessesNeitherUseUpARefusedOnesTriesNorRepeatItForEver(t *testing.T) {
	p, r := onSQLite(t), newReceiver(t)
	r.answer(func(w http.ResponseWriter, c call) bool {
		return c.parcel.Key == "bad" && with(http.StatusBadRequest)(w, c)
	})
	p.hook(r.url)
	p.run()
	p.publish(sent, parcel{Key: "bad"})
	for number := range 10 {
		p.rests()
		p.publish(sent, parcel{Key: "good", Number: number})
	}
	p.rests()
	assert.Len(t, r.got(), 10+1+5)
	assert.Equal(t, 1, p.count("bus_deliveries WHERE failures = 1"))
}

func TestRetryAfterRestsTheWholeHookWithinBounds(t *testing.T) {
	databases.Each(t, func(t *testing.T, url string) {
		p, r := newProcess(t, url), newReceiver(t)
		r.answer(with(http.StatusTooManyRequests, "Retry-After", "999999"))
		p.hook(r.url)
		p.run()
		p.publish(sent, parcel{Key: "a"})
		p.rests()

		r.answer(nil)
		p.publish(sent, parcel{Key: "b"})
		p.clock.Advance(2*retryDelay - time.Second)
		p.polls()
		assert.Len(t, r.got(), 1)
		p.clock.Advance(time.Second)
		p.awaits(0, "bus_deliveries")
		assert.Len(t, r.got(), 3)
	})
}
