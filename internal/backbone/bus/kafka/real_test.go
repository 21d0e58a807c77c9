package kafka_test

import (
	"crypto/rand"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/kafka"
	"github.com/pabal-dev/pabal/internal/backbone/bus/kafka/kafkatest"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

// These depend on how a broker words its answers, which kfake only imitates.
func TestRefusalsRetentionAndDeletionOnARealBroker(t *testing.T) {
	t.Parallel()
	brokers, prefix := strings.Split(kafkatest.Shared(t), ","), rand.Text()+"."
	client, err := kgo.NewClient(kgo.SeedBrokers(brokers...))
	require.NoError(t, err)
	t.Cleanup(client.Close)
	admin := kadm.NewClient(client)
	_, err = admin.CreateTopic(t.Context(), 1, -1, map[string]*string{"max.message.bytes": new("4000")}, prefix+"notes")
	require.NoError(t, err)

	w, shared := newWorld(t), func(o *kafka.Options) { o.Brokers, o.TopicPrefix = brokers, prefix }
	sender, reader := w.open("", shared).run(), w.open("", shared).serving("reader").run()
	sender.publish(func(n int) string { return fmt.Sprint(n) }, note{N: 1, Padding: incompressible(9000)}, note{N: 2}, note{N: 3})
	sender.drain()
	assert.Equal(t, 1, sender.count("bus_dead_letters"))
	w.until("its neighbours have arrived", func() bool { return reader.count("effects WHERE n IN (2, 3)") == 2 })

	// By default a record stays for 7 days, in a segment that is written for 7.
	for _, days := range []int{14, 16} {
		dbtest.Exec(t, reader.db, "INSERT INTO bus_pruned_ids (event_id, pruned_at) VALUES (?, ?)", bus.NewEventID(), w.clock.Now().AddDate(0, 0, -days))
	}
	require.NoError(t, reader.edge.ForgetOldIDs(t.Context()))
	assert.Equal(t, 1, reader.count("bus_pruned_ids"))

	_, err = admin.DeleteTopic(t.Context(), prefix+"notes")
	require.NoError(t, err)
	w.until("the topic is gone", func() bool {
		topics, err := admin.ListTopics(t.Context())
		return err == nil && len(topics[prefix+"notes"].Partitions) != 1
	})
	sender.publish(oneKey, note{N: 4})
	w.until("an event has crossed the new topic", func() bool { return reader.count("effects WHERE n = 4") == 1 })
}
