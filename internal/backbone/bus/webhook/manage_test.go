package webhook_test

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

const openAlerts = "alerts WHERE resolved_at IS NULL"

func TestA410SwitchesTheHookOffAndAlertsUntilItIsEnabled(t *testing.T) {
	databases.Each(t, func(t *testing.T, url string) {
		p, r := newProcess(t, url), newReceiver(t)
		r.answer(with(http.StatusGone))
		hook := p.hook(r.url + "/SECRET")
		p.run()
		p.publish(sent, parcel{Key: "a"})
		p.awaits(1, openAlerts+" AND summary LIKE '%410 Gone%' AND summary NOT LIKE '%SECRET%'")
		p.publish(sent, parcel{Key: "a", Number: 1}, parcel{Key: "b"})
		p.polls()
		assert.Len(t, r.got(), 1)
		assert.Equal(t, webhook.Disabled, p.get(hook.ID).Status)

		r.answer(nil)
		enabled, err := p.Edit(t.Context(), hook.ID, webhook.Change{Status: new(webhook.Active)})
		require.NoError(t, err)
		assert.Equal(t, webhook.Active, enabled.Status)
		p.awaits(0, "bus_deliveries")
		assert.Equal(t, [][]int{{0, 1}, {0}}, [][]int{r.numbers("a"), r.numbers("b")})
		assert.Zero(t, p.count(openAlerts))
	})
}

func TestEnablingAHookRetriesAtOnce(t *testing.T) {
	databases.Each(t, func(t *testing.T, url string) {
		p, r := newProcess(t, url), newReceiver(t)
		r.answer(with(http.StatusServiceUnavailable, "Retry-After", "600"))
		hook := p.hook(r.url)
		p.run()
		p.publish(sent, parcel{Key: "a"})
		p.rests()
		r.answer(nil)
		_, err := p.Edit(t.Context(), hook.ID, webhook.Change{Status: new(webhook.Active)})
		require.NoError(t, err)
		p.awaits(0, "bus_deliveries")
		assert.Equal(t, []int{0}, r.numbers("a"))
	})
}

func TestDeletingAHookLeavesNothingOwedEvenWhileEventsPourIn(t *testing.T) {
	databases.Each(t, func(t *testing.T, url string) {
		p, r := newProcess(t, url), newReceiver(t)
		r.answer(with(http.StatusInternalServerError))
		hook := p.hook(r.url)
		p.run()
		p.publish(sent, parcel{Key: "dead"})
		for range retries + 1 {
			p.rests()
			p.clock.Advance(retryDelay)
		}
		require.Equal(t, 2, p.count(openAlerts))
		_, err := p.bus.Unsubscribe(t.Context(), hook.Subscription, true)
		assert.ErrorContains(t, err, "belongs to webhook")

		var publishers sync.WaitGroup
		for publisher := range 3 {
			publishers.Go(func() {
				for number := range 20 {
					p.publish(sent, parcel{Key: fmt.Sprint(publisher, number%3)})
				}
			})
		}
		dbtest.Until(t, "it is owed some", func() bool { return p.get(hook.ID).Backlog > 3 })
		require.NoError(t, p.Delete(t.Context(), hook.ID, true))
		publishers.Wait()
		require.NoError(t, p.bus.Prune(t.Context(), p.clock.Now()))
		for _, from := range []string{"webhooks", "bus_subscriptions", "bus_deliveries", "bus_lanes", "bus_dead_letters", openAlerts} {
			assert.Zero(t, p.count(from), from)
		}
	})
}

func TestPruningDropsWhatALateCommitLeftForADeletedHook(t *testing.T) {
	p := onSQLite(t)
	kept, deleted := p.hook(newReceiver(t).url), p.hook(newReceiver(t).url)
	p.publish(sent, parcel{Key: "a"}, parcel{Key: "a"})
	dbtest.Exec(t, p.db, "DELETE FROM bus_subscriptions WHERE name = ?", deleted.Subscription)
	require.NoError(t, p.bus.Prune(t.Context(), p.clock.Now()))
	assert.Equal(t, []int{2, 1}, []int{p.count("bus_deliveries"), p.count("bus_lanes")})
	assert.EqualValues(t, 2, p.get(kept.ID).Backlog)
}

func TestWhatABrokerBringsIsNotSent(t *testing.T) {
	p, r := onSQLite(t), newReceiver(t)
	sent.Handle(p.bus, bus.Subscription{Name: "service"}, func(context.Context, *db.Tx, parcel) error { return nil })
	inbox := p.bus.Inbox(p.bus.Subscriptions(), []string{string(sent)})
	require.NoError(t, p.bus.Register(t.Context()))
	hook := p.hook(r.url)
	p.run()
	p.publish(sent, parcel{Key: "own"})
	p.awaits(0, "bus_deliveries WHERE subscription = ?", hook.Subscription)

	_, err := inbox.Receive(t.Context(), []bus.Message{
		{EventID: r.got()[0].Header.Get("webhook-id"), Topic: string(sent), Payload: []byte("{}")},
		{EventID: bus.NewEventID(), Topic: string(sent), Payload: []byte("{}")},
	})
	require.NoError(t, err)
	assert.Equal(t, 2, p.count("bus_deliveries WHERE subscription = 'service'"))
	assert.Zero(t, p.get(hook.ID).Backlog)
	assert.Len(t, r.got(), 1)
}

func TestAReceiverThatStaysDownAlertsUntilItIsBack(t *testing.T) {
	p, r := onSQLite(t), newReceiver(t)
	r.answer(with(http.StatusInternalServerError))
	p.hook(r.url + "/SECRET")
	p.run()
	p.publish(sent, parcel{Key: "a"})
	p.rests()
	assert.Zero(t, p.count(openAlerts), "one failure may be a restart")

	p.clock.Advance(retryDelay)
	p.awaits(1, openAlerts+" AND cause LIKE 'webhook-failing:%' AND summary NOT LIKE '%SECRET%'")

	r.answer(nil)
	p.clock.Advance(retryDelay)
	p.awaits(0, "bus_deliveries")
	assert.Zero(t, p.count(openAlerts))
}
