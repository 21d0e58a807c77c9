package kafka_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/kafka"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func TestAnotherTeamsRecordsAreAccepted(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w := newWorld(t, seeded)
		traced := kgo.StringRecord(`{"n": 9}`)
		traced.Headers = []kgo.RecordHeader{{Key: "traceparent", Value: []byte("\xff-nonsense")}, {Key: "event_id"}}
		records := []*kgo.Record{
			kgo.StringRecord(`{"n": 1}`), kgo.StringRecord(`{"n": 1}`), // with no id, these are two events
			kgo.StringRecord(`{"eventId": "주문-1", "n": 2}`), kgo.StringRecord(`{"eventId": "주문-1", "n": 2}`),
			kgo.StringRecord(`{"eventId": 9007199254740993, "n": 3}`), kgo.StringRecord(`{"eventId": 9007199254740993, "n": 3}`),
			kgo.StringRecord(`{"eventId": null, "n": 4}`), kgo.StringRecord(`{"eventId": null, "n": 4}`),
			numbered(5, "\x00\xff"+strings.Repeat("x", 5000)), numbered(5, "\x00\xff"+strings.Repeat("x", 5000)),
			kgo.KeyStringRecord("\x00\xff\xfe", `{"n": 6}`), kgo.KeyStringRecord(strings.Repeat("열", 500), `{"n": 7}`),
			kgo.StringRecord("\uFEFF {\"eventId\": \"marked\", \"n\": 8}\n"), kgo.StringRecord("\uFEFF {\"eventId\": \"marked\", \"n\": 8}\n"), traced,
		}
		w.write(records...)
		p := w.open(url).serving("reader").run()
		assert.ElementsMatch(t, []int{1, 1, 2, 3, 4, 4, 5, 6, 7, 8, 9}, p.effects("reader", len(records)))
		assert.Zero(t, p.count("bus_dead_letters"))
	})
}

func TestAnUnreadableRecordIsADeadLetterAndGoesWholeToTheDLT(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w := newWorld(t)
		require.NoError(t, w.CreateTopic("notes", 1, nil))
		values := []string{"", "not JSON", "base64:AAAA", "[1]", `"text"`, `{"n": "one"}`, "{\"n\": 1, \"padding\": \"\xff\"}", "\x00\x01", `{"padding": "` + strings.Repeat("x", 3<<19) + `"}`}
		var records []*kgo.Record
		for _, value := range values {
			records = append(records, kgo.KeyStringRecord("key", value))
		}
		records[0].Value = nil // a tombstone
		w.write(append(records, kgo.KeyStringRecord("key", `{"n": 1}`))...)

		p := w.open(url).serving("reader").run()
		assert.Equal(t, []int{1}, p.effects("reader", len(values)+1))
		require.Equal(t, len(values), p.count("bus_dead_letters"))
		var copies []string
		for _, record := range w.read("notes.dlt", len(values)) {
			copies = append(copies, string(record.Value))
			assert.Equal(t, "key", string(record.Key))
			assert.Contains(t, headersOf(record)["error"], "unreadable event")
		}
		assert.True(t, assert.ObjectsAreEqual(values, copies), "%.40q", copies)
	})
}

// Compressed, it passes the broker's limit; whole, it would be over MySQL's for a statement.
func TestARecordThatNoDatabaseWouldTakeBlocksNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t, seeded)
	huge := &kgo.Record{Topic: "notes", Value: bytes.Repeat([]byte{1}, 12<<20)} // six times that as JSON
	require.NoError(t, w.client(kgo.ProducerBatchCompression(kgo.Lz4Compression())).ProduceSync(t.Context(), huge).FirstErr())
	w.write(kgo.StringRecord(`{"n": 1}`))

	p := w.open("").serving("reader")
	p.listen()
	w.awaitCommitted("reader", 2)
	longest, err := db.Value[int](t.Context(), p.db, "SELECT MAX(LENGTH(payload)) FROM bus_events")
	require.NoError(t, err)
	assert.Less(t, longest, 4<<20)
}

func TestAnExhaustedDeadLetterGoesToPermanentFailure(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w, id := newWorld(t, seeded), bus.NewEventID()
		w.write(numbered(-1, id))
		p := w.open(url).serving("reader").run()
		dead := w.read("notes.dlt", 1)[0]
		assert.JSONEq(t, `{"n": -1}`, string(dead.Value))
		assert.Subset(t, headersOf(dead), map[string]string{"event_id": id, "retry_count": "3", "original_topic": "notes", "subscription": "reader", "error": "negative"})

		require.NoError(t, p.bus.ReplayDeadLetters(t.Context()))
		var failure struct {
			bus.Failure
			Payload note
		}
		require.NoError(t, json.Unmarshal(w.read("permanent.failure", 1)[0].Value, &failure))
		assert.Equal(t, id, failure.FailedEventID)
		assert.Equal(t, note{N: -1}, failure.Payload)
		p.drain()
		assert.Equal(t, 1, w.size("notes.dlt"), "a replay that fails is no new dead letter")
	})
}

func TestAMissingDLTDoesNotHoldUpItsKey(t *testing.T) {
	t.Parallel()
	w := newWorld(t, seeded)
	w.write(kgo.KeyStringRecord("key", "not JSON"))
	p := w.open("", func(o *kafka.Options) { o.CreateTopics = false }).serving("reader").run()
	w.until("it is a dead letter", func() bool { return p.count("bus_dead_letters") > 0 })

	p.publish(oneKey, note{N: 1})
	assert.Len(t, w.read("notes", 2), 2)
	assert.Nil(t, w.TopicInfo("notes.dlt"))
	assert.Equal(t, 1, p.count("bus_dead_letters WHERE subscription = 'kafka' AND last_error LIKE '%notes.dlt%'"))
}
