package e2e

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

const (
	splitEmail, splitName                 = "leaver@example.com", "나그네"
	splitStreet, splitPhone               = "지어낸길 77", "010-5550-0142"
	splitSellersStreet, splitSellersPhone = "지어낸장터로 5", "02-5550-0199"

	splitAddress = `{"recipient": "한가을", "phone": "` + splitPhone + `", "postcode": "04524", "address": "` + splitStreet + `"}`
)

// leave has the buyer delete their account, after one more order that they never pay.
func (m *splitMarket) leave(paid []*splitSale) {
	deletion := fmt.Sprintf(`{"password": %q}`, password)
	unpaid := &splitSale{id: m.placeOrder()}
	require.Equal(m.t, "HAS_OPEN_ORDERS", m.call(m.t, "user", m.buyer, "DELETE /users/me", "%s", deletion).text("code"))
	m.act(unpaid, splitAct{m.buyer, "cancel", ""})
	require.Subset(m.t, m.holding(splitEmail), []string{"user: users.email"}, "the search finds what is there")

	m.do("user", m.buyer, "DELETE /users/me", deletion)
	dbtest.Until(m.t, "every service has handled it", func() bool {
		for _, service := range m.services {
			if service.count("bus_events WHERE topic = 'user.deleted'") == 0 || service.count(`bus_deliveries d
				JOIN bus_events e ON e.event_id = d.event_id WHERE e.topic = 'user.deleted'`) > 0 {
				return false
			}
		}
		return true
	})

	assert.Empty(m.t, m.holding(splitEmail, splitName))
	for _, place := range m.holding(splitStreet, splitPhone) {
		assert.Contains(m.t, place, "order: order_addresses.")
	}
	var ids []string
	for _, sale := range paid {
		ids = append(ids, sale.id)
	}
	assert.ElementsMatch(m.t, ids, splitValues[string](m.t, m.services["order"], "SELECT order_id FROM order_addresses"))

	told := map[string]string{"Kafka": m.everyMessage()}
	require.Contains(m.t, told["Kafka"], unpaid.id)
	for _, p := range m.logged {
		told["the logs"] += p.stdout.String() + p.stderr.String()
	}
	require.Contains(m.t, told["the logs"], "level=DEBUG")
	for where, text := range told {
		for _, personal := range []string{splitStreet, splitPhone, splitSellersStreet, splitSellersPhone} {
			found := strings.Contains(text, personal) || strings.Contains(text, strings.ReplaceAll(personal, "-", ""))
			assert.False(m.t, found, "%s is in %s", personal, where)
		}
	}
}

// holding returns each "service: table.column" of the seven databases that holds one of the texts.
func (m *splitMarket) holding(texts ...string) (places []string) {
	for role, service := range m.services {
		searched := &shoptest.World{T: m.t, App: new(app.App)}
		searched.DB = service.db()
		for _, place := range searched.Holding(texts...) {
			places = append(places, role+": "+place)
		}
	}
	slices.Sort(places)
	return places
}

// everyMessage returns the keys, headers and values of all that Kafka has.
func (m *splitMarket) everyMessage() string {
	ctx, cancel := context.WithTimeout(m.t.Context(), 2*time.Minute) // only keeps a broken test from hanging
	defer cancel()
	ends, err := m.admin.ListEndOffsets(ctx)
	require.NoError(m.t, err)
	require.NoError(m.t, ends.Error())
	unread, from := 0, map[string]map[int32]kgo.Offset{}
	ends.Each(func(end kadm.ListedOffset) {
		if from[end.Topic] == nil {
			from[end.Topic] = map[int32]kgo.Offset{}
		}
		from[end.Topic][end.Partition], unread = kgo.NewOffset().AtStart(), unread+int(end.Offset)
	})
	client, err := kgo.NewClient(kgo.SeedBrokers(m.kafka.Address), kgo.ConsumePartitions(from))
	require.NoError(m.t, err)
	defer client.Close()

	var all strings.Builder
	for unread > 0 {
		fetched := client.PollFetches(ctx)
		require.NoError(m.t, fetched.Err())
		for _, r := range fetched.Records() {
			fmt.Fprintf(&all, "%s %s %s\n", r.Key, r.Headers, r.Value)
			if end, _ := ends.Lookup(r.Topic, r.Partition); r.Offset < end.Offset {
				unread--
			}
		}
	}
	return all.String()
}
