package shop_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

// storedEvents returns a topic's events about a subject, as Kafka would carry them.
func storedEvents[T any](w *shoptest.World, topic bus.Topic[T], subject string) []bus.Message {
	w.T.Helper()
	messages, err := db.All(w.T.Context(), w.DB, func(m *bus.Message) []any { return []any{&m.EventID, &m.Topic, &m.Key, &m.Payload} },
		"SELECT event_id, topic, event_key, payload FROM bus_events WHERE topic = ? AND subject = ?", string(topic), subject)
	require.NoError(w.T, err)
	require.NotEmpty(w.T, messages)
	return messages
}

// receive hands messages to the inbox of each service that reads their topic, as its Kafka consumer does.
func receive(w *shoptest.World, messages []bus.Message) {
	w.T.Helper()
	for _, service := range shoptest.Roles() {
		if inbox := w.Bus.Inbox(w.Bus.SubscriptionsOf(service), []string{messages[0].Topic}); len(inbox.Topics()) > 0 {
			_, err := inbox.Receive(w.T.Context(), messages)
			require.NoError(w.T, err)
		}
	}
}

func TestLeavingWithADatabaseForEachService(t *testing.T) {
	t.Parallel()
	first := shoptest.New(t, dbtest.NewURL(t, db.SQLite), shoptest.OnlyRoles("store"))
	apart := func(role string, adjust ...func(*shoptest.Config)) *shoptest.World {
		own := func(c *shoptest.Config) { c.DatabaseURL = settings.Secret(dbtest.NewURL(t, db.SQLite)) }
		return first.Beside(append(adjust, shoptest.OnlyRoles(role), own)...)
	}
	orders, prompt, slow := apart("order"), apart("notification"), apart("notification")
	users := apart(user.Name, func(c *shoptest.Config) {
		c.Shop.StoreURL, c.Shop.OrderURL = first.Listen(first.Relay), first.Listen(orders.Relay)
	})
	kim := newPerson(users, token.Customer)
	created := storedEvents(users, event.UserCreated, kim.UserID)
	receive(prompt, created)
	prompt.Settle()
	require.Equal(t, []string{"bus_events.payload", "notification_users.email"}, prompt.Holding(kim.email))

	require.Equal(t, http.StatusNoContent, kim.leave().Code)
	assert.Empty(t, users.Holding(kim.email, kim.name))
	deleted := storedEvents(users, event.UserDeleted, kim.UserID)
	for path, w := range map[string]*shoptest.World{"/stores": first, "/orders": orders, "/notifications": prompt, "/notifications?": slow} {
		kim.w = w
		require.Equal(t, http.StatusOK, kim.call("GET", path, "").Code)
		receive(w, deleted)
		w.Settle()
		assert.Equal(t, http.StatusUnauthorized, kim.call("GET", path, "").Code, path)
		assert.Empty(t, w.Holding(kim.email, kim.name), path)
	}

	users.Clock.Advance(365 * 24 * time.Hour)
	for _, w := range []*shoptest.World{prompt, slow} {
		w.Settle()
		require.NoError(t, token.PruneRevocations(t.Context(), w.DB))
		require.NoError(t, w.Bus.Prune(t.Context(), w.DB.Now()))
		receive(w, created)
		w.Settle()
		assert.Empty(t, w.Holding(kim.email, kim.name))
		assert.Zero(t, w.DeadAbout(kim.UserID))
	}
}
