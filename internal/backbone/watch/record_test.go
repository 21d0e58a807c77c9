package watch_test

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/watch"
)

func TestConcurrentCallersRecordEachKeyOnce(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		slack := newReceiver(t)
		a, b := w.create(draft{Name: "A", SlackURL: slack.url}).ID, w.create(draft{Name: "B", SlackURL: slack.url}).ID
		var callers sync.WaitGroup
		for i := range 8 {
			ids, matches := []int64{a, b}, drops(i*50, i*50+200)
			if i%2 == 1 {
				slices.Reverse(ids)
				slices.Reverse(matches)
			}
			callers.Go(func() {
				assert.NoError(t, w.db.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
					return errors.Join(w.Record(ctx, tx, ids[0], matches), w.Record(ctx, tx, ids[1], matches))
				}))
			})
		}
		callers.Wait()
		// SQLite's one writer never lets two callers record one key, so this stands for one that did.
		dbtest.Exec(t, w.db, `INSERT INTO watch_matches (watch_id, match_key, batch, match_rank, title, detail, url,
			data_json, recorded_at) VALUES (?, 'k0', 0, 0, '', '', '', 'null', ?), (?, 'k549', 0, 0, '', '', '', 'null', ?)`,
			a, start, a, start)
		w.pass(gathering)
		w.record(a, drops(0, 550)...)
		w.pass(day)
		assert.Equal(t, []int64{550}, counts(w.sent(a), watch.Slack))
		assert.Equal(t, []int64{550}, counts(w.sent(b), watch.Slack))
		assert.Empty(t, w.findings())
	})
}

func TestARollbackAndADeletedWatchTellNothing(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		slack := newReceiver(t)
		id := w.create(draft{Name: "Drops", SlackURL: slack.url}).ID
		require.Error(t, w.db.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
			return errors.Join(w.Record(ctx, tx, id, drops(0, 1)), errors.New("the crawl failed"))
		}))
		w.pass(day)
		w.record(id, drops(1, 2)...)
		require.NoError(t, w.Delete(t.Context(), id))
		w.record(id, drops(2, 3)...)
		w.pass(day)
		assert.Empty(t, slack.got())
		assert.Zero(t, w.count("watch_matches")+w.count("watch_channels")+w.count("bus_deliveries"))
	})
}

func TestAnInactiveWatchRecordsNothingAndKeepsWhatItOwes(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		slack, hook := newReceiver(t), newReceiver(t)
		id := w.create(draft{Name: "Drops", Filter: filter{Brand: "Moncler"}, SlackURL: slack.url}).ID
		slack.refuses(http.StatusNotFound, "")
		w.record(id, drops(0, 2)...)
		w.pass(gathering)
		w.edit(id, change{Status: new(watch.Inactive)})
		w.record(id, drops(2, 9)...)
		w.pass(day)
		active, err := w.Active(t.Context(), w.db)
		require.NoError(t, err)
		assert.Empty(t, active)
		assert.Len(t, slack.got(), 1)

		w.edit(id, change{Status: new(watch.Active), SlackURL: new(""), WebhookURL: &hook.url})
		w.pass(0)
		assert.Equal(t, []int64{2}, counts(w.sent(id), watch.Webhook))
		active, err = w.Active(t.Context(), w.db)
		require.NoError(t, err)
		assert.Equal(t, "Moncler", active[0].Filter.Brand)
	})
}

func TestTheAuditFindsALostEventAndTheNextMatchReplacesIt(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		slack := newReceiver(t)
		id := w.create(draft{Name: "Drops", SlackURL: slack.url}).ID
		slack.refuses(http.StatusBadGateway, "")
		w.record(id, drops(0, 1)...)
		w.pass(gathering)
		w.record(id, drops(1, 2)...)
		dbtest.Exec(t, w.db, "DELETE FROM bus_deliveries")
		assert.Len(t, w.findings(), 2)

		slack.answers(nil)
		w.record(id, drops(2, 3)...)
		w.pass(gathering)
		w.pass(time.Minute)
		assert.Equal(t, []int64{1, 2}, counts(w.sent(id), watch.Slack))
		assert.Empty(t, w.findings())
	})
}

func TestAClockThatRanAheadDelaysNoMatch(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		slack := newReceiver(t)
		id := w.create(draft{Name: "Drops", SlackURL: slack.url}).ID
		w.clock.Advance(365 * day)
		w.record(id, drops(0, 1)...)
		w.pass(gathering)
		w.clock.Advance(-365 * day)
		for _, repair := range watch.ClockRepairs() {
			repaired, err := repair.Run(t.Context(), w.db)
			require.NoError(t, err)
			assert.EqualValues(t, 1, repaired, repair.Of)
		}
		w.record(id, drops(1, 2)...)
		w.pass(gathering)
		assert.Len(t, slack.got(), 2)
	})
}
