package webhook_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook"
)

func TestAHookSaysItsStateAndRetriesOnRequest(t *testing.T) {
	databases.Each(t, func(t *testing.T, url string) {
		p, r := newProcess(t, url), newReceiver(t)
		id := p.hook(r.url).ID
		p.run()
		type standing struct {
			State                webhook.State
			Backlog, DeadLetters int64
			NextTryIn            time.Duration
		}
		now := func() standing {
			hook := p.get(id)
			s := standing{State: hook.State, Backlog: hook.Backlog, DeadLetters: hook.DeadLetters}
			if hook.NextAttemptAt != nil {
				s.NextTryIn = hook.NextAttemptAt.Sub(p.clock.Now()).Round(time.Second)
			}
			return s
		}
		assert.Equal(t, standing{State: webhook.Healthy}, now())

		// One event is always refused, so the latest attempt of all may well have succeeded.
		r.answer(func(w http.ResponseWriter, c call) bool {
			return c.parcel.Key == "bad" && with(http.StatusBadRequest)(w, c)
		})
		p.publish(sent, parcel{Key: "bad"})
		p.rests()
		for range 7 {
			p.publish(sent, parcel{Key: "good"})
			p.rests()
		}
		require.Nil(t, p.get(id).LastError)
		assert.Equal(t, standing{State: webhook.Failing, Backlog: 1, NextTryIn: retryDelay}, now())

		for range retries {
			p.clock.Advance(retryDelay)
			p.rests()
		}
		assert.Equal(t, standing{State: webhook.HasDeadLetters, DeadLetters: 1}, now())

		r.answer(with(http.StatusTooManyRequests, "Retry-After", "18000"))
		p.publish(sent, parcel{Key: "late"})
		p.rests()
		assert.Equal(t, standing{State: webhook.Paused, Backlog: 1, DeadLetters: 1, NextTryIn: 5 * time.Hour}, now())
		assert.Equal(t, webhook.Active, p.get(id).Status)
		assert.ErrorContains(t, p.Delete(t.Context(), id, false), "events not yet sent: 1, dead letters: 1")

		r.answer(nil)
		_, err := p.RetryNow(t.Context(), id)
		require.NoError(t, err)
		p.awaits(0, "bus_deliveries")
		assert.Equal(t, standing{State: webhook.Healthy}, now())
		assert.Equal(t, [][]int{{0}, {0}}, [][]int{r.numbers("bad"), r.numbers("late")})
		assert.Zero(t, p.count(openAlerts))
		p.audit()

		_, err = p.Edit(t.Context(), id, webhook.Change{Status: new(webhook.Disabled)})
		require.NoError(t, err)
		assert.Equal(t, standing{State: webhook.SwitchedOff}, now())
		_, err = p.RetryNow(t.Context(), id)
		assert.ErrorContains(t, err, "switched off")
		assert.NoError(t, p.Delete(t.Context(), id, false))
	})
}

func TestAReceiverThatMovesGetsWhatItsOldAddressRefused(t *testing.T) {
	databases.Each(t, func(t *testing.T, url string) {
		p, old, moved := newProcess(t, url), newReceiver(t), newReceiver(t)
		old.answer(with(http.StatusNotFound))
		id := p.hook(old.url).ID
		p.run()
		p.publish(sent, parcel{Key: "a"}, parcel{Key: "a", Number: 1})
		p.rests()

		hook, err := p.Edit(t.Context(), id, webhook.Change{Name: new(" 장부\n")})
		require.NoError(t, err)
		assert.Equal(t, new("장부"), hook.Name)
		assert.Equal(t, p.clock.Now().Add(retryDelay).Unix(), hook.NextAttemptAt.Unix(), "a new name hurries nothing")

		hook, err = p.Edit(t.Context(), id, webhook.Change{URL: &moved.url})
		require.NoError(t, err)
		assert.Equal(t, new("장부"), hook.Name)
		p.awaits(0, "bus_deliveries")
		assert.Equal(t, []int{0, 1}, moved.numbers("a"))
	})
}
