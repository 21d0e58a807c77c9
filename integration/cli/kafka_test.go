package cli_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kfake"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func (s *shell) startKafka() *kfake.Cluster {
	cluster, err := kfake.NewCluster(kfake.NumBrokers(1))
	require.NoError(s.t, err)
	s.t.Cleanup(cluster.Close)
	s.env["PABAL_KAFKA_BROKERS"], s.env["PABAL_KAFKA_TIMEOUT"] = cluster.ListenAddrs()[0], "1m"
	return cluster
}

func TestNewsCollectDeliversItsEventsBeforeItExits(t *testing.T) {
	s := newCollector(t)
	cluster := s.startKafka()
	for range 5 {
		s.news.Publish(time.Now())
	}
	s.run("news", "collect")

	var records int64
	for _, partition := range cluster.PartitionInfos("article-events") {
		records += partition.HighWatermark
	}
	assert.EqualValues(t, 5, records)
	assert.Zero(t, dbtest.Count(t, s.openDB(), "bus_deliveries WHERE subscription = 'kafka'"))
}

func TestEventsThatKafkaNeverTookAreKeptUntilUnsubscribed(t *testing.T) {
	s := newCollector(t)
	s.env["PABAL_KAFKA_BROKERS"], s.env["PABAL_KAFKA_TIMEOUT"] = "127.0.0.1:1", "100ms"
	s.news.Publish(time.Now())
	assert.Contains(t, s.exits(0, "news", "collect").stderr, "some events have not reached Kafka")
	assert.Contains(t, s.exits(2, "db", "unsubscribe", "kafka").stderr, "in use")

	delete(s.env, "PABAL_KAFKA_BROKERS")
	assert.Contains(t, s.exits(1, "db", "unsubscribe", "kafak").stderr, "kafka", "it names those that there are")
	assert.Contains(t, s.exits(1, "db", "unsubscribe", "kafka").stderr, "--drop")
	assert.Equal(t, "Removed kafka, and dropped 1 message.\n", s.run("db", "unsubscribe", "kafka", "--drop"))
	s.news.Publish(time.Now())
	s.run("news", "collect")
	assert.Zero(t, dbtest.Count(t, s.openDB(), "bus_deliveries WHERE subscription = 'kafka'"))
	s.run("audit")
}
