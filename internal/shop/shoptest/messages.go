package shoptest

import (
	"context"
	"slices"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Message is one event that is pending for one subscription.
type Message struct {
	Subscription, EventID, Topic, Subject string
}

// Due returns the messages that a worker could take now, oldest first.
func (w *World) Due() []Message {
	w.T.Helper()
	fields := func(m *Message) []any { return []any{&m.Subscription, &m.EventID, &m.Topic, &m.Subject} }
	due, err := db.All(w.T.Context(), w.DB, fields, `SELECT d.subscription, d.event_id, e.topic, COALESCE(e.subject, '')
		FROM bus_deliveries d JOIN bus_events e ON e.event_id = d.event_id
		WHERE d.due_at <= ? ORDER BY d.event_id, d.subscription`, w.DB.Now())
	require.NoError(w.T, err)
	return slices.DeleteFunc(due, func(m Message) bool { return !w.HasHandler(m.Subscription) })
}

// Deliver hands one message to its real handler, ahead of all others.
func (w *World) Deliver(m Message) {
	w.T.Helper()
	dbtest.Exec(w.T, w.DB, "UPDATE bus_deliveries SET due_at = ? WHERE event_id = ? AND subscription = ?",
		time.Unix(1, 0), m.EventID, m.Subscription)
	require.NoError(w.T, w.Bus.Step(w.T.Context(), m.Subscription))
}

// Settle delivers what is due, and what follows from it, except to the held subscriptions.
func (w *World) Settle(held ...string) {
	w.T.Helper()
	for range 1000 {
		due := slices.DeleteFunc(w.Due(), func(m Message) bool { return slices.Contains(held, m.Subscription) })
		if len(due) == 0 {
			return
		}
		for _, m := range due {
			require.NoError(w.T, w.Bus.Step(w.T.Context(), m.Subscription))
		}
	}
	require.FailNow(w.T, "the messages never end")
}

// Pass moves the clock on, and settles.
func (w *World) Pass(by time.Duration, held ...string) {
	w.T.Helper()
	w.Clock.Advance(by)
	w.Settle(held...)
}

// RunJob runs a job once and requires its success. What it publishes is left undelivered.
func (w *World) RunJob(name string) {
	w.T.Helper()
	started, err := db.Returning(w.T.Context(), w.DB,
		func(ctx context.Context, tx *db.Tx) (cron.Started, error) { return w.Cron.RunNow(ctx, tx, name) })
	require.NoError(w.T, err)
	require.NoError(w.T, w.Bus.Step(w.T.Context(), cron.Subscription(name)))
	last, err := w.Bus.Await(w.T.Context(), cron.Subscription(name), started.EventID)
	require.NoError(w.T, err)
	require.Equal(w.T, bus.Succeeded, last.Outcome)
}

// Publish commits an event, as another service would.
func Publish[T event.Message](w *World, topic bus.Topic[T], message T) {
	w.T.Helper()
	publish := func(ctx context.Context, tx *db.Tx) error { return event.Publish(ctx, w.Bus, tx, topic, message) }
	require.NoError(w.T, w.DB.Write(w.T.Context(), publish))
}

// Published returns a topic's events about one subject, oldest first.
func Published[T any](w *World, topic bus.Topic[T], subject string) []T {
	w.T.Helper()
	events, err := db.All(w.T.Context(), w.DB, func(e *T) []any { return []any{db.JSON(e)} },
		"SELECT payload FROM bus_events WHERE subject = ? AND topic = ? ORDER BY event_id", subject, string(topic))
	require.NoError(w.T, err)
	return events
}
