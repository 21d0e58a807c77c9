package alert_test

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

var epoch = time.Date(2026, 3, 1, 9, 0, 0, 0, time.UTC)

type board struct {
	t     *testing.T
	db    *db.DB
	clock *dbtest.Clock
}

func eachBoard(t *testing.T, test func(t *testing.T, b board)) {
	dbtest.Each(t, func(t *testing.T, url string) {
		clock := dbtest.NewClock(epoch)
		test(t, board{t: t, db: dbtest.Open(t, url, db.Options{Now: clock.Now}, alert.Schema()), clock: clock})
	})
}

func (b board) raise(cause string, severity alert.Severity, summary string) error {
	return b.db.Write(b.t.Context(), func(ctx context.Context, tx *db.Tx) error {
		return alert.Raise(ctx, tx, cause, severity, "%s", summary)
	})
}

func (b board) resolve(causes ...string) {
	require.NoError(b.t, b.db.Write(b.t.Context(), func(ctx context.Context, tx *db.Tx) error { return alert.Resolve(ctx, tx, causes...) }))
}

func (b board) list(status alert.Status) []alert.Alert {
	page, err := alert.List(b.t.Context(), b.db, status, db.Paging{Size: 100})
	require.NoError(b.t, err)
	return page.Content
}

func (b board) causes(status alert.Status) (causes []string) {
	for _, a := range b.list(status) {
		causes = append(causes, a.Cause)
	}
	return causes
}

func TestAStormIsOneAlertThatDescribesItsLatest(t *testing.T) {
	eachBoard(t, func(t *testing.T, b board) {
		var storm errgroup.Group
		for range 10 {
			storm.Go(func() error { return b.raise("disk", alert.Warning, "filling") })
		}
		require.NoError(t, storm.Wait())
		b.clock.Advance(time.Minute)
		require.NoError(t, b.raise("disk", alert.Critical, "full"))

		all := b.list("")
		require.Len(t, all, 1)
		assert.Equal(t, alert.Alert{
			ID: all[0].ID, Cause: "disk", Severity: alert.Critical, Status: alert.Open, Summary: "full", Count: 11, FirstAt: epoch, LastAt: b.clock.Now(),
		}, all[0])
	})
}

func TestACauseThatComesBackIsANewAlert(t *testing.T) {
	eachBoard(t, func(t *testing.T, b board) {
		require.NoError(t, errors.Join(b.raise("disk", alert.High, ""), b.raise("site", alert.High, "")))
		b.resolve()
		b.resolve("disk", "never raised")
		require.NoError(t, b.raise("disk", alert.High, ""))

		assert.Equal(t, []string{"disk", "site", "disk"}, b.causes(""))
		assert.Equal(t, []string{"disk", "site"}, b.causes(alert.Open))
		assert.EqualValues(t, 1, b.list(alert.Open)[0].Count)
		require.Len(t, b.list(alert.Resolved), 1)
		assert.Equal(t, &epoch, b.list(alert.Resolved)[0].ResolvedAt)
	})
}

func TestASummaryIsCleanedAndCut(t *testing.T) {
	eachBoard(t, func(t *testing.T, b board) {
		require.NoError(t, b.raise("site", alert.High, "\x00"+strings.Repeat("가", 1000)))
		assert.Equal(t, strings.Repeat("가", 341), b.list("")[0].Summary)
	})
}

func TestResolveUnlessClosesWhenTheLastCausesGoTogether(t *testing.T) {
	eachBoard(t, func(t *testing.T, b board) {
		dbtest.Exec(t, b.db, "CREATE TABLE causes (id INTEGER PRIMARY KEY)")
		dbtest.Exec(t, b.db, "INSERT INTO causes (id) VALUES (1), (2), (3)")
		require.NoError(t, b.raise("rows", alert.High, ""))
		remove := func(id int, removed func()) error {
			return b.db.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
				err := tx.Exec(ctx, "DELETE FROM causes WHERE id = ?", id)
				removed()
				return errors.Join(err, alert.ResolveUnless(ctx, tx, "rows", "SELECT id FROM causes"))
			})
		}
		require.NoError(t, remove(3, func() {}))
		assert.Len(t, b.list(alert.Open), 1)

		var both sync.WaitGroup
		both.Add(2)
		var removals errgroup.Group
		for _, id := range []int{1, 2} {
			removals.Go(func() error {
				return remove(id, sync.OnceFunc(func() {
					if both.Done(); b.db.Dialect() != db.SQLite { // whose transactions cannot meet
						both.Wait()
					}
				}))
			})
		}
		require.NoError(t, removals.Wait())
		assert.Empty(t, b.list(alert.Open))
	})
}

func TestPruneKeepsOpenAndRecentlyResolvedAlerts(t *testing.T) {
	eachBoard(t, func(t *testing.T, b board) {
		for _, cause := range []string{"open", "old", "recent"} {
			require.NoError(t, b.raise(cause, alert.High, ""))
		}
		b.resolve("old")
		b.clock.Advance(time.Hour)
		b.resolve("recent")

		require.NoError(t, alert.Prune(t.Context(), b.db, b.clock.Now()))
		assert.Equal(t, []string{"recent", "open"}, b.causes(""))
	})
}
