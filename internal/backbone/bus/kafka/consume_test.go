package kafka_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/kmsg"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/bus/kafka"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

var seeded = kfake.SeedTopics(1, "notes")

func numbered(n int, eventID string) *kgo.Record {
	return &kgo.Record{Value: fmt.Appendf(nil, `{"n": %d}`, n), Headers: []kgo.RecordHeader{{Key: "event_id", Value: []byte(eventID)}}}
}

func TestOffsetsAreCommittedOnlyAfterStoring(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w, log := newWorld(t, seeded), &journal{}
		p := w.open(url, log.record).serving("reader")
		dbtest.Exec(t, p.db, "ALTER TABLE bus_events RENAME TO away")
		w.write(numbered(1, bus.NewEventID()))
		stop := p.listen()
		w.until("storing has failed", func() bool { return strings.Contains(log.String(), "consuming from Kafka failed") })
		stop()
		assert.Zero(t, w.committed("reader"))

		dbtest.Exec(t, p.db, "ALTER TABLE away RENAME TO bus_events")
		assert.Equal(t, []int{1}, p.run().effects("reader", 1))
	})
}

func TestRecordsWhoseCommitWasLostTakeEffectOnce(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w := newWorld(t, seeded)
		lost := w.Fault(kfake.Fault{Keys: []kmsg.Key{kmsg.OffsetCommit}, Err: kerr.InvalidCommitOffsetSize, Count: -1})
		w.write(numbered(1, bus.NewEventID()), kgo.StringRecord(`{"n": 2}`))
		p := w.open(url).serving("reader")
		bustest.Run(t, p.bus)
		stop := p.listen()
		w.until("both have taken effect", func() bool { return p.count("effects") == 2 && lost.Hits() > 0 })
		stop()
		lost.Remove()
		require.Zero(t, w.committed("reader"))

		p.listen()
		assert.ElementsMatch(t, []int{1, 2}, p.effects("reader", 2))
	})
}

func TestADuplicateIsDroppedForAsLongAsTheTopicCouldHoldIt(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		const day = 24 * time.Hour
		w, id := newWorld(t), bus.NewEventID()
		require.NoError(t, w.CreateTopic("notes", 1, map[string]string{"retention.ms": fmt.Sprint((30 * day).Milliseconds()), "segment.ms": fmt.Sprint(day.Milliseconds())}))
		p := w.open(url).serving("reader").run()
		pass := func(duration time.Duration) {
			w.clock.Advance(duration)
			require.NoError(t, p.bus.Prune(t.Context(), w.clock.Now()))
			require.NoError(t, p.edge.ForgetOldIDs(t.Context()))
			require.Zero(t, p.count("bus_events"))
		}
		w.write(numbered(1, id), numbered(1, id), numbered(1, strings.ToUpper(id)))
		assert.Equal(t, []int{1}, p.effects("reader", 3))

		pass(time.Hour)
		pass(31 * day)
		w.write(numbered(1, id))
		assert.Equal(t, []int{1}, p.effects("reader", 4))

		pass(time.Hour)
		assert.Equal(t, 1, p.count("bus_pruned_ids"))
		pass(33 * day)
		assert.Zero(t, p.count("bus_pruned_ids"))
	})
}

func TestIDsAreKeptWhileATopicKeepsRecordsForEver(t *testing.T) {
	t.Parallel()
	for _, config := range []map[string]string{{"retention.ms": "-1"}, {"cleanup.policy": "compact"}} {
		w := newWorld(t)
		require.NoError(t, w.CreateTopic("notes", 1, config))
		p := w.open("")
		dbtest.Exec(t, p.db, "INSERT INTO bus_pruned_ids (event_id, pruned_at) VALUES (?, ?)", bus.NewEventID(), w.clock.Now().AddDate(-20, 0, 0))
		require.NoError(t, p.edge.ForgetOldIDs(t.Context()))
		assert.Equal(t, 1, p.count("bus_pruned_ids"), config)
	}
}

func TestAnEventIsNotHandledBothLocallyAndFromKafka(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w := newWorld(t)
		early := w.open(url).serving("early").run()
		early.publish(oneKey, note{N: 1}, note{N: 2})
		require.Equal(t, []int{1, 2}, early.effects("early", 2))

		// It shares the database, but had no subscription then: those two reach it only through Kafka.
		late := w.open(url).serving("late").run()
		require.Equal(t, []int{1, 2}, late.effects("late", 2))
		early.publish(oneKey, note{N: 3})
		assert.Equal(t, []int{1, 2, 3}, late.effects("late", 3))
		assert.Equal(t, []int{1, 2, 3}, early.effects("early", 3))
		assert.Equal(t, 3, w.size("notes"), "what came from Kafka is not sent back")
	})
}

func TestPollingStopsWhileTheBacklogIsDeep(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w := newWorld(t, seeded)
		var records []*kgo.Record
		for n := range 12 {
			records = append(records, numbered(n, bus.NewEventID()))
		}
		w.write(records...)
		beats := w.Fault(kfake.Fault{Keys: []kmsg.Key{kmsg.Heartbeat}, Observe: true, Count: -1})
		p := w.open(url, func(o *kafka.Options) { o.MaxBacklog = 5 }).serving("reader")
		p.listen()
		w.awaitCommitted("reader", 5)
		require.NoError(t, beats.Wait(t.Context(), beats.Hits()+1), "it stays in its group")
		assert.Equal(t, 5, p.count("bus_deliveries"))

		bustest.Run(t, p.bus)
		assert.Len(t, p.effects("reader", 12), 12)
	})
}
