package bus_test

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

func (p *process) letters(filter bus.DeadLetterFilter) []bus.DeadLetter {
	page, err := p.DeadLetters(p.t.Context(), nil, filter, everyRow)
	require.NoError(p.t, err)
	return page.Content
}

func (p *process) onlyLetter() bus.DeadLetter {
	p.t.Helper()
	letters := p.letters(bus.DeadLetterFilter{})
	require.Len(p.t, letters, 1)
	return letters[0]
}

func (p *process) replay() {
	p.t.Helper()
	require.NoError(p.t, p.ReplayDeadLetters(p.t.Context()))
}

func (p *process) retry(id int64) {
	p.t.Helper()
	_, err := p.RetryDeadLetter(p.t.Context(), id)
	require.NoError(p.t, err)
	p.drain()
}

// openAlerts returns each as "SEVERITY cause xCOUNT".
func (p *process) openAlerts() (lines []string) {
	page, err := alert.List(p.t.Context(), p.db, alert.Open, everyRow)
	require.NoError(p.t, err)
	for _, a := range page.Content {
		lines = append(lines, fmt.Sprintf("%s %s x%d", a.Severity, a.Cause, a.Count))
	}
	return lines
}

func failUntil(mended *atomic.Bool) step {
	return func(context.Context, note) error {
		if mended.Load() {
			return nil
		}
		return errBroken
	}
}

func assertRefused(t *testing.T, kind apperr.Kind, err error) {
	t.Helper()
	var refusal *apperr.Error
	require.ErrorAs(t, err, &refusal)
	assert.Equal(t, kind, refusal.Kind)
}

func TestG6ADeadLetterIsKeptWholeWithEachError(t *testing.T) {
	eachKind(t, func(t *testing.T, w *world, subscribe kind) {
		var runs atomic.Int32
		subscribe(w.process, bus.Subscription{Name: "reader", RetryDelays: []time.Duration{0, 0}},
			func(context.Context, note) error { return fmt.Errorf("error %d", runs.Add(1)) })
		handle(w.process, bus.Subscription{Name: "healthy"}, succeed)
		w.run()
		id := w.publish(7, "k")
		w.drain()

		whole, err := w.DeadLetter(t.Context(), w.onlyLetter().ID)
		require.NoError(t, err)
		assert.Equal(t, bus.DeadLetter{
			ID: whole.ID, EventID: id, Topic: "notes", Key: "k", Subscription: "reader", Status: bus.Waiting,
			AttemptCount: 3, LastError: "error 3", CreatedAt: epoch, UpdatedAt: epoch,
		}, whole.DeadLetter)
		assert.JSONEq(t, fmt.Sprintf(`{"eventId":%q,"eventTimestamp":%d,"n":7}`, id, epoch.UnixMilli()), string(whole.Payload))
		assert.Equal(t, []string{"FAILED: error 1", "FAILED: error 2", "DEAD_LETTER: error 3"}, describe(whole.Attempts))

		assert.Len(t, w.letters(bus.DeadLetterFilter{Subscription: "reader", Topic: "notes", Status: bus.Waiting}), 1)
		for _, other := range []bus.DeadLetterFilter{{Subscription: "healthy"}, {Topic: "echoes"}, {Status: bus.PermanentlyFailed}} {
			assert.Empty(t, w.letters(other), other)
		}
	})
}

func TestG6AStormIsOneAlertThatResolvesWithTheLastLetter(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		var mended atomic.Bool
		handleCall(w.process, bus.Subscription{Name: "reader", RetryDelays: oneTry.RetryDelays, Concurrency: 4}, failUntil(&mended))
		w.run()
		w.write(w.publishing(bus.Meta{}, upTo(6)...))
		w.drain()
		assert.Equal(t, []string{"HIGH dead-letter:reader x6"}, w.openAlerts())

		mended.Store(true)
		w.retry(w.letters(bus.DeadLetterFilter{})[0].ID)
		assert.Len(t, w.openAlerts(), 1)
		w.replay()
		assert.Empty(t, w.openAlerts())
	})
}

func TestG6ReplayGoesOnlyToTheSubscriptionThatFailed(t *testing.T) {
	eachKind(t, func(t *testing.T, w *world, subscribe kind) {
		var mended atomic.Bool
		subscribe(w.process, bus.Subscription{Name: "reader", Ordered: true, RetryDelays: oneTry.RetryDelays}, failUntil(&mended))
		handle(w.process, bus.Subscription{Name: "healthy"}, succeed)
		w.run()
		w.write(w.publishing(bus.Meta{Key: "k"}, upTo(12)...))
		w.drain()

		mended.Store(true)
		w.replay()
		w.drain()
		assert.Equal(t, upTo(12), w.effects("reader"))
		assert.Len(t, w.effects("healthy"), 12)
		assert.Equal(t, 12, w.count("bus_events"))
		assert.Empty(t, w.letters(bus.DeadLetterFilter{}))
	})
}

func TestG6ReplayTakesTenAtATimeForAsLongAsTheySucceed(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		p := w.another(quiet)
		var mendedUpTo atomic.Int64
		handle(p, oneTry, func(_ context.Context, e note) error {
			if int64(e.N) > mendedUpTo.Load() {
				return errBroken
			}
			return nil
		})
		p.run()
		w.write(w.publishing(bus.Meta{}, upTo(23)...))
		w.drain()

		mendedUpTo.Store(10)
		w.replay()
		assert.ElementsMatch(t, upTo(10), w.effects("reader"))
		assert.Equal(t, []int{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0}, values[int](p, "SELECT replays FROM bus_dead_letters ORDER BY id"))
	})
}

func TestG6ThreeFailedReplaysMakeAPermanentFailure(t *testing.T) {
	eachKind(t, func(t *testing.T, w *world, subscribe kind) {
		var mended atomic.Bool
		subscribe(w.process, bus.Subscription{Name: "reader", RetryDelays: []time.Duration{0}}, failUntil(&mended))
		announced := make(chan bus.Failure, 10)
		bus.PermanentFailures.HandleCall(w.Bus, bus.Subscription{Name: "pager"},
			func(_ context.Context, _ *bus.Lease, e bus.Failure) (db.Work, error) {
				announced <- e
				return nil, nil
			})
		w.run()
		id := w.publish(1, "")
		w.drain()

		for _, want := range []bus.DeadLetterStatus{bus.Waiting, bus.Waiting, bus.PermanentlyFailed, bus.PermanentlyFailed} {
			w.replay()
			assert.Equal(t, want, w.onlyLetter().Status)
		}
		letter := w.onlyLetter()
		assert.Equal(t, 2+3, letter.AttemptCount, "a replay is one try, and there is no fourth")
		assert.Equal(t, []string{"CRITICAL permanent-failure:reader x1"}, w.openAlerts())

		w.retry(letter.ID)
		assert.Equal(t, bus.PermanentlyFailed, w.onlyLetter().Status)
		require.Len(t, announced, 1)
		assert.Equal(t, bus.Failure{
			DeadLetterID: letter.ID, FailedEventID: id, Topic: "notes", Subscription: "reader", Error: "broken", Attempts: 5,
		}, <-announced)

		mended.Store(true)
		w.retry(letter.ID)
		assert.Equal(t, []int{1}, w.effects("reader"))
		assert.Empty(t, w.openAlerts())
	})
}

func TestG6AFailingAnnouncementIsNotAnnounced(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		p := w.another(func(o *bus.Options) { o.MaxReplays = 0 })
		handle(p, oneTry, fail)
		bus.PermanentFailures.Handle(p.Bus, bus.Subscription{Name: "pager"},
			func(context.Context, *db.Tx, bus.Failure) error { return bus.Permanent(errBroken) })
		p.run()
		w.publish(1, "")

		w.drain()
		assert.Len(t, w.letters(bus.DeadLetterFilter{Status: bus.PermanentlyFailed}), 2)
		assert.Equal(t, 2, w.count("bus_events"))
	})
}

func TestG6AManualRetryRunsOnceAndUsesNoReplay(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		handle(w.process, oneTry, fail)
		stop := w.run()
		w.publish(1, "")
		w.drain()
		stop()

		id := w.onlyLetter().ID
		for range 2 {
			letter, err := w.RetryDeadLetter(t.Context(), id)
			require.NoError(t, err)
			assert.Equal(t, bus.Replaying, letter.Status)
		}
		assertRefused(t, apperr.Conflict, w.DiscardDeadLetter(t.Context(), id))
		assert.Empty(t, w.findings())

		w.run()
		w.drain()
		letter := w.onlyLetter()
		assert.Equal(t, bus.Waiting, letter.Status)
		assert.Equal(t, 2, letter.AttemptCount)
		assert.Zero(t, letter.Replays)
	})
}

func TestG6DiscardEndsTheLetterAndItsAlertButKeepsItsTrace(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		handle(w.process, oneTry, fail)
		w.run()
		eventID := w.publish(1, "")
		w.drain()

		id := w.onlyLetter().ID
		require.NoError(t, w.DiscardDeadLetter(t.Context(), id))
		assert.Empty(t, w.openAlerts())
		assert.Equal(t, []string{"DEAD_LETTER: broken"}, w.history(eventID))

		assertRefused(t, apperr.NotFound, w.DiscardDeadLetter(t.Context(), id))
		_, err := w.RetryDeadLetter(t.Context(), id)
		assertRefused(t, apperr.NotFound, err)
		_, err = w.DeadLetter(t.Context(), id)
		assertRefused(t, apperr.NotFound, err)
	})
}
