package crawler

import (
	"context"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

func (s *shop) editSchedule(fields object) sellers.Schedule {
	return data[sellers.Schedule](s.w.patch("/schedules", s.scheduleID, fields), http.StatusOK)
}

func TestACronScheduleFiresOnlyWhileItIsActive(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 1)
		runsAfter := func(duration time.Duration) int {
			w.clock.Advance(duration)
			w.fireJobs()
			return w.count("crawl_runs WHERE schedule_id = ? AND status = ?", s.scheduleID, RunSuccess)
		}
		assert.Zero(t, runsAfter(24*time.Hour), "it has no expression")

		// It is noon in Seoul.
		schedule := s.editSchedule(object{"cronExpression": "0 13 * * *"})
		assert.Equal(t, new(w.clock.Now().Add(time.Hour)), schedule.NextRunAt)
		assert.Zero(t, runsAfter(59*time.Minute))
		assert.Equal(t, 1, runsAfter(time.Minute))
		assert.Equal(t, 2, runsAfter(72*time.Hour), "missed slots make one run")

		assert.Nil(t, s.editSchedule(object{"status": "INACTIVE"}).NextRunAt)
		assert.Equal(t, 2, runsAfter(25*time.Hour))
		s.editSchedule(object{"status": "ACTIVE"})
		assert.Equal(t, 2, runsAfter(time.Minute), "slots that passed meanwhile are not made up")
		assert.Equal(t, 3, runsAfter(24*time.Hour))

		require.Equal(t, http.StatusNoContent, w.deleteSchedule(s.scheduleID).Code)
		assert.Equal(t, 3, runsAfter(24*time.Hour))
		assert.Equal(t, 1, s.listed())
	}, func(o *Options) { o.Retention = lease })
}

func TestASlotIsSkippedIfItsSellerIsBusyOrItsScheduleStoppedMeanwhile(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		busy, paused, deleted := w.openShop("busy", 0), w.openShop("paused", 0), w.openShop("deleted", 0)
		for _, s := range []*shop{busy, paused, deleted} {
			s.editSchedule(object{"cronExpression": "* * * * *"})
		}
		w.fail(mustitbox.List, http.StatusInternalServerError)
		busy.trigger()
		w.clock.Advance(time.Minute)
		require.NoError(t, w.cron.FireDue(t.Context()))
		paused.editSchedule(object{"status": "INACTIVE"})
		w.deleteSchedule(deleted.scheduleID)

		w.start()
		w.settle()
		assert.Equal(t, 3, w.count("bus_attempts WHERE subscription = 'job.crawl-trigger' AND outcome = 'SUCCESS'"))
		assert.Equal(t, 1, w.count("crawl_runs"))
	})
}

func TestPruningRemovesOldRunsAndKeepsProductsAndChanges(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 2)
		s.update(0, func(it *mustitbox.Item) { it.ListedTwice = true })
		old := s.crawl()
		w.clock.Advance(48 * time.Hour)
		recent := s.crawl()

		w.clock.Advance(w.options.Retention - time.Hour)
		w.fireJobs()
		w.get("/runs/%s", old.ID).refused(http.StatusNotFound, "CRAWL_RUN_NOT_FOUND", "")
		assert.Equal(t, recent, w.run(recent.ID))
		assert.Equal(t, recent.Progress.Total, w.count("crawl_tasks"))
		assert.Equal(t, recent.Progress.Total, w.count("crawl_attempts"))
		assert.Equal(t, 1, w.count("crawl_rejects"))
		assert.Zero(t, w.count("crawl_sightings"))
		assert.Equal(t, 2, s.listed())
		assert.Len(t, w.changesOf(old), 2)
	})
}

func TestPruningTakesALargeRunInStepsAndSparesAnUnfinishedOne(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		large, unfinished := w.openShop("large", 0).trigger(), w.openShop("unfinished", 0).trigger()
		require.NoError(t, w.db.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
			return w.changeRun(ctx, tx, large.RunID, func(r *lockedRun) error { return r.addPages(ctx, make([]listPage, batchSize+1)) })
		}))
		data[Run](w.cancel(large.RunID), http.StatusOK)

		w.clock.Advance(w.options.Retention + time.Second)
		require.NoError(t, w.Prune(t.Context()))
		assert.Equal(t, []int64{unfinished.ID}, mapped(w.tasks(TaskFilter{}), taskID))
		assert.Equal(t, 1, w.count("crawl_runs"))
	})
}

func TestStartOrJoinRegistersASellerAndJoinsItsRun(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		w.site.AddShop("shop", 1)
		started, joined, err := w.startOrJoin("shop", false)
		require.NoError(t, err)
		assert.False(t, joined)

		again, joined, err := w.startOrJoin(" SHOP ", true)
		require.NoError(t, err)
		assert.True(t, joined)
		assert.Equal(t, started, again)
		assert.Equal(t, 1, w.count("crawl_schedules"))

		w.start()
		assert.Equal(t, 1, w.finish(started).Changes)
	})
}

func TestStartOrJoinTakesANewSpellingWhileNothingRestsOnTheOld(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.site.AddShop("dmont", 1)
		for _, c := range []struct {
			typed, kept string
			items       int
		}{{"Dmont", "Dmont", 0}, {" dmont ", "dmont", 1}, {"DMONT", "dmont", 1}} {
			id, _, err := w.startOrJoin(c.typed, false)
			require.NoError(t, err)
			assert.Equal(t, c.items, w.finish(id).ItemsSeen, c.typed)
			seller, err := w.Sellers.Lookup(t.Context(), c.typed)
			require.NoError(t, err)
			assert.Equal(t, []string{c.kept, c.kept}, []string{seller.Login, seller.Name})
		}
	})
}
