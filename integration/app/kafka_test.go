package app_test

import (
	"context"
	"net"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kfake"

	"github.com/pabal-dev/pabal/integration/programtest"
	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func withKafka(t *testing.T, c *programtest.Config) *kfake.Cluster {
	cluster, err := kfake.NewCluster(kfake.NumBrokers(1))
	require.NoError(t, err)
	t.Cleanup(cluster.Close)
	c.Kafka.Brokers, c.Kafka.Timeout, c.Kafka.SessionTimeout = cluster.ListenAddrs(), time.Minute, time.Minute
	return cluster
}

func TestKafkaCarriesEveryTopicThatCrossesServices(t *testing.T) {
	t.Parallel()
	c := settingsOf(t, "shop")
	c.Kafka.Brokers, c.Shop.Options.Analytics.SearchURL, c.SMTPURL = []string{nowhere}, "http://"+nowhere, "smtp://"+nowhere
	a := mustOpen(t, app.Open, c)
	type subscription struct {
		name, topic string
		remote      bool
	}
	all, err := db.All(t.Context(), a.DB, func(s *subscription) []any { return []any{&s.name, &s.topic, &s.remote} },
		"SELECT name, topic, remote FROM bus_subscriptions WHERE name <> 'kafka' AND topic NOT LIKE 'cron.%'")
	require.NoError(t, err)

	// A topic's first word is not always its publisher, so those that stay in one service are named.
	own := []string{
		"store.deletion.lapsed", "product.announcement.due", "order.day.changed", "payment.check.requested", "payment.check.due",
		"payment.check.hinted", "payment.check.search", "notification.mail", "notification.push", "analytics.index",
		"user.deletion.lapsed", "user.mail.reset", "user.mail.verify", "user.mail.password", "product.import.check.due",
	}
	for _, role := range shoptest.Roles() {
		own = append(own, role+".erasure.due")
	}
	var read []string
	for _, s := range all {
		service, _, _ := strings.Cut(s.name, ".")
		switch {
		case slices.Contains(programtest.ShopTopics(), s.topic):
			read = append(read, s.topic)
			assert.True(t, s.remote, "%s is in no service's consumer group", s.name)
		case slices.Contains(shoptest.Roles(), service):
			assert.Contains(t, own, s.topic, "%s reads a topic that is not in event.PublishedBy", s.name)
			assert.True(t, strings.HasPrefix(s.topic, service+"."), "%s reads another service's own topic", s.name)
		}
	}
	assert.Subset(t, read, programtest.ShopTopics(), "each topic has a reader")
}

func TestOneProcessWithEveryRoleHandlesAnEventOnce(t *testing.T) {
	t.Parallel()
	c := settingsOf(t, "all")
	cluster := withKafka(t, &c)
	a := mustOpen(t, app.OpenToServe, c)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	bustest.Background(t, func(ctx context.Context) { assert.NoError(t, a.Serve(ctx, listener)) })

	store := event.Store{StoreID: event.NewID(), OwnerID: event.NewID(), Version: 1}
	require.NoError(t, a.DB.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
		return event.Publish(ctx, a.Bus, tx, event.StoreCreated, store)
	}))
	hasRead := func(service string) bool {
		group := cluster.GroupInfo("pabal-" + service)
		return group != nil && len(group.Commits["store.created"]) > 0
	}
	dbtest.Until(t, "it has come back from Kafka, and nothing is owed", func() bool {
		return hasRead("order") && hasRead("product") && hasRead("notification") && dbtest.Count(t, a.DB, "bus_deliveries") == 0
	})
	handled, err := db.Values[string](t.Context(), a.DB,
		"SELECT a.subscription FROM bus_attempts a JOIN bus_events e ON e.event_id = a.event_id WHERE e.subject = ?", store.StoreID)
	require.NoError(t, err)
	assert.ElementsMatch(t, []string{"kafka", "notification.store.created", "order.store.created", "product.store.created"}, handled)
}

func TestReadinessFailsWhileKafkaIsDown(t *testing.T) {
	t.Parallel()
	c := settingsOf(t, "news")
	cluster := withKafka(t, &c)
	a := mustOpen(t, app.OpenToServe, c)
	client := webtest.NewClient(t, a.API(), a.DB)
	dbtest.Until(t, "it is ready", func() bool { return client.Do("GET /readyz", "").Code == http.StatusOK })

	cluster.Close()
	answer := client.Do("GET /readyz", "")
	assert.Equal(t, http.StatusServiceUnavailable, answer.Code)
	assert.Contains(t, answer.Body.String(), "KAFKA_UNAVAILABLE")
	assert.Equal(t, http.StatusOK, client.Do("GET /healthz", "").Code)
}
