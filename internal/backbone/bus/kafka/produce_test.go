package kafka_test

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kmsg"

	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/bus/kafka"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func TestEventsLeaveWithTheirKeysAndHeadersInOrder(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w := newWorld(t)
		weak := w.Fault(kfake.Fault{Keys: []kmsg.Key{kmsg.Produce}, Observe: true, Count: -1, When: func(r kmsg.Request) bool {
			return r.(*kmsg.ProduceRequest).Acks != -1
		}})
		prefixed := func(o *kafka.Options) { o.TopicPrefix = "staging." }
		p := w.open(url, prefixed).serving("reader").run()
		w.open(url, prefixed).run()
		keyOf := func(n int) string { return fmt.Sprint("열쇠 ", n%4) }
		want := map[string][]int{}
		for n := range 24 {
			p.publish(keyOf, note{N: n})
			want[keyOf(n)] = append(want[keyOf(n)], n)
		}

		got, partitions := map[string][]int{}, map[string]bool{}
		for _, record := range w.read("staging.notes", 24) {
			var e struct {
				note
				EventID string
			}
			require.NoError(t, json.Unmarshal(record.Value, &e))
			got[string(record.Key)], partitions[fmt.Sprint(string(record.Key), record.Partition)] = append(got[string(record.Key)], e.N), true
			headers := headersOf(record)
			assert.Equal(t, e.EventID, headers["event_id"])
			assert.Equal(t, "0", headers["retry_count"])
			assert.Regexp(t, `^00-[0-9a-f]{32}-[0-9a-f]{16}-0[01]$`, headers["traceparent"])
			assert.GreaterOrEqual(t, record.ProducerID, int64(0), "written idempotently")
		}
		assert.Equal(t, want, got)
		assert.Len(t, partitions, len(want), "a key has one partition")
		assert.Zero(t, weak.Hits(), "requests without acks=all")
		assert.Len(t, w.PartitionInfos("staging.notes"), 3)
		assert.Nil(t, w.TopicInfo("notes"))
		w.until("the group has the prefix too", func() bool { return w.GroupInfo("staging.pabal-reader") != nil })
	})
}

func TestAnOutageUsesNoTries(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w := newWorld(t)
		outage := w.Fault(kfake.Fault{Keys: []kmsg.Key{kmsg.Produce}, Err: kerr.NotEnoughReplicas, Count: -1})
		p := w.open(url, func(o *kafka.Options) { o.Timeout = 300 * time.Millisecond }).run()
		p.publish(oneKey, note{N: 1}, note{N: 2})
		p.until("a batch has come back unsent", func() bool {
			return outage.Hits() > 0 && p.count("bus_deliveries d JOIN bus_events e ON e.event_id = d.event_id WHERE d.due_at > e.created_at") > 0
		})
		assert.Zero(t, p.count("bus_attempts"))

		outage.Remove()
		assert.Equal(t, []int{1, 2}, drained(p, w.open("").serving("reader")))
		assert.Zero(t, p.count("bus_attempts WHERE outcome <> 'SUCCESS'"))
	})
}

// drained returns the notes that reader gets, once sender has sent all.
func drained(sender, reader *process) []int {
	sender.drain()
	return reader.run().effects("reader", sender.size("notes"))
}

func incompressible(bytes int) string {
	var text strings.Builder
	for text.Len() < bytes {
		text.WriteString(rand.Text())
	}
	return text.String()
}

func TestARefusedRecordIsADeadLetterAndItsNeighboursAreNot(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w := newWorld(t)
		require.NoError(t, w.CreateTopic("notes", 1, map[string]string{"max.message.bytes": "4000"}))
		p := w.open(url).run()
		// 2 and 3 are too large only together; 4 waits behind 1.
		p.publish(func(n int) string { return fmt.Sprint(n % 3) },
			note{N: 1, Padding: incompressible(9000)}, note{N: 2, Padding: incompressible(2500)}, note{N: 3, Padding: incompressible(2500)}, note{N: 4})

		assert.ElementsMatch(t, []int{2, 3, 4}, drained(p, w.open("").serving("reader")))
		assert.Equal(t, 1, p.count("bus_dead_letters"))
		assert.Equal(t, 1, p.count("bus_dead_letters WHERE last_error LIKE '%MESSAGE_TOO_LARGE%'"))
		assert.Equal(t, 4, p.count("bus_attempts WHERE outcome <> 'SUCCESS'"), "only its own tries")
	})
}

func TestAMissingTopicIsAwaitedWhenCreatingIsOff(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	off := func(o *kafka.Options) { o.CreateTopics = false }
	sender, reader := w.open("", off), w.open("", off).serving("reader").run()
	bustest.Run(t, sender.bus)
	sender.publish(oneKey, note{N: 1})
	w.until("the event has come back unsent", func() bool {
		return sender.count("bus_deliveries d JOIN bus_events e ON e.event_id = d.event_id WHERE d.due_at > e.created_at") > 0
	})
	require.Nil(t, w.TopicInfo("notes"))

	require.NoError(t, w.CreateTopic("notes", 1, nil))
	assert.Equal(t, []int{1}, reader.effects("reader", 1))
	assert.Zero(t, sender.count("bus_attempts WHERE outcome <> 'SUCCESS'"))
}

func TestATopicThatWasDeletedIsMadeAndReadAgain(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	sender, reader := w.open("").run(), w.open("").serving("reader").run()
	sender.publish(oneKey, note{N: 1})
	require.Equal(t, []int{1}, reader.effects("reader", 1))

	require.NoError(t, w.DeleteTopic("notes"))
	sender.publish(oneKey, note{N: 2}, note{N: 3})
	assert.Equal(t, []int{1, 2, 3}, reader.effects("reader", 2))
}
