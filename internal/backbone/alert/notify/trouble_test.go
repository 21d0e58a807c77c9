package notify_test

import (
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func TestAFailingChannelIsRetriedLoggedAndCountedAndRaisesNothing(t *testing.T) {
	w := onSQLite(t)
	p := w.start()
	w.raise("disk", alert.High)
	callsAfter := func(wait time.Duration) {
		t.Helper()
		before := len(w.slack.got())
		p.after(wait - time.Millisecond)
		require.Len(t, w.slack.got(), before)
		p.after(time.Millisecond)
		require.Len(t, w.slack.got(), before+1)
	}

	w.slack.answer(refusing(http.StatusNotFound, ""))
	for _, seconds := range []time.Duration{5, 1, 2, 4, 8, 16, 32, 60} {
		callsAfter(seconds * time.Second)
	}
	w.slack.answer(refusing(http.StatusTooManyRequests, "120"))
	callsAfter(time.Minute)
	w.slack.answer(refusing(http.StatusTooManyRequests, "86400"))
	callsAfter(2 * time.Minute)
	w.slack.answer(nil)
	callsAfter(15 * time.Minute)
	p.after(time.Hour)

	assert.Equal(t, 1, dbtest.Count(t, w.db, "alerts"))
	assert.Contains(t, p.log.String(), `msg="an alert was not sent" channel=slack alert=1 error="the answer was HTTP 404 Not Found"`)
	assert.NotContains(t, p.log.String(), secret)
	families, err := p.metrics.Gather()
	require.NoError(t, err)
	counted := map[string]float64{}
	for _, m := range families[0].GetMetric() {
		counted[m.GetLabel()[0].GetValue()+" "+m.GetLabel()[1].GetValue()] = m.GetCounter().GetValue()
	}
	assert.Equal(t, map[string]float64{"slack failed": 10, "slack sent": 1, "pagerduty failed": 0, "pagerduty sent": 1}, counted)
}

func TestOnlyA202IsPagerDutysSuccessAndARefusedAlertHoldsUpNoOther(t *testing.T) {
	w := onSQLite(t)
	p := w.start()
	w.pager.answer(refusing(http.StatusOK, ""))
	w.raise("first", alert.Critical)
	w.raise("second", alert.Warning)
	for range 3 {
		p.after(time.Minute)
	}
	assert.Equal(t, []string{"trigger first critical", "trigger second warning", "trigger first critical"}, w.pager.gist())
}

func TestWhatCameAndWentDuringAnOutageIsToldToSlackAndPagesNobody(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w := newWorld(t, url)
		p := w.start()
		w.slack.answer(refusing(http.StatusBadGateway, ""))
		w.pager.answer(refusing(http.StatusBadGateway, ""))
		w.raise("tried", alert.High)
		p.after(gather)
		w.raise("untried", alert.High)
		p.after(0)
		w.resolve("tried")
		w.resolve("untried")

		w.slack.answer(nil)
		w.pager.answer(nil)
		w.clock.Advance(time.Hour)
		restarted := w.start()
		for range 3 {
			restarted.after(time.Minute)
		}
		assert.ElementsMatch(t, []string{"[RESOLVED, was HIGH] tried", "[RESOLVED, was HIGH] untried"}, w.slack.gist()[1:])
		require.Equal(t, []string{"trigger tried error", "resolve"}, w.pager.gist(), "the trigger may have arrived")
		assert.Equal(t, w.pager.got()[0].DedupKey, w.pager.got()[1].DedupKey)
		assert.Zero(t, dbtest.Count(t, w.db, "alert_notices WHERE done = FALSE"))
	})
}

func TestAResolveWaitsForTheTriggerThatAnotherProcessIsSending(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w := newWorld(t, url)
		slow, other := w.start(), w.start()
		hold, release := holding(t, http.StatusAccepted)
		w.pager.answer(hold)
		w.raise("disk", alert.High)
		var sending sync.WaitGroup
		sending.Go(func() {
			_, err := slow.Step(t.Context(), w.toPager)
			assert.NoError(t, err)
		})
		dbtest.Until(t, "the trigger is on its way", func() bool { return len(w.pager.got()) == 1 })
		w.pager.answer(nil)
		w.resolve("disk")
		w.raise("disk", alert.High)
		other.after(timeout)
		assert.Len(t, w.pager.got(), 1)

		release()
		sending.Wait()
		other.after(0)
		require.Equal(t, []string{"trigger disk error", "resolve", "trigger disk error"}, w.pager.gist())
		assert.NotEqual(t, w.pager.got()[1].DedupKey, w.pager.got()[2].DedupKey)
	})
}

func TestAChannelThatHangsDoesNotDelayTheOther(t *testing.T) {
	w := onSQLite(t)
	hold, _ := holding(t, http.StatusOK)
	w.slack.answer(hold)
	w.raise("first", alert.High)
	w.clock.Advance(gather)
	bustest.Background(t, w.start().Run)
	dbtest.Until(t, "Slack holds a call", func() bool { return len(w.slack.got()) == 1 })

	w.raise("second", alert.High)
	dbtest.Until(t, "both have paged", func() bool { return len(w.pager.got()) == 2 })
	assert.Len(t, w.slack.got(), 1)
}
