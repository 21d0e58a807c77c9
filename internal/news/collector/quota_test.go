package collector

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var nextMidnight = noon.Add(12 * time.Hour)

func TestTheQuotaRunningOutOnPage3Of5PausesUntilKoreanMidnight(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(50)
		w.site.SetQuota(2)
		run := w.collect()
		w.assertRun(run, tally{Status: RunRunning, New: 20, Calls: 3})
		assert.Equal(t, &nextMidnight, run.PausedUntil)
		assert.Contains(t, messageOf(run), "quota")
		assert.Contains(t, w.openAlerts(), causeQuota)
		w.assertOnce(numbers(1, 20)...)
		until, err := w.PausedUntil(t.Context())
		require.NoError(t, err)
		assert.Equal(t, &nextMidnight, until)

		// Nothing calls meanwhile: no job, no backfill and no restarted process.
		w.site.SetQuota(-1)
		waiting := w.backfill("2026-01-12")
		w.stop()
		w.newInstance(oneAtATime).start()
		w.fireJobs(12*time.Hour - time.Second)
		assert.Equal(t, []int{1, 2, 3}, w.pagesAsked())
		assert.Equal(t, 2, w.count("news_runs"), "the job joins the paused sweep")

		w.pass(time.Second)
		run = w.run(run.ID)
		w.assertRun(run, tally{Status: RunSuccess, New: 50, Calls: 6})
		assert.Nil(t, run.PausedUntil)
		assert.Nil(t, run.Message)
		assert.Equal(t, []int{1, 2, 3, 3, 4, 5}, w.pagesAsked()[:6])
		w.assertRun(w.run(waiting.ID), tally{Status: RunSuccess, Unchanged: 50, Calls: 5})
		w.assertOnce(numbers(1, 50)...)
		assert.Empty(t, w.openAlerts())
	}, oneAtATime)
}

func TestPagesUnderWayWhenTheQuotaRunsOutAreKept(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(50)
		w.site.SetQuota(3)
		run := w.collect()
		assert.Equal(t, 30, run.New)
		assert.Equal(t, w.site.RequestCount(), run.Calls)

		w.site.SetQuota(2)
		w.pass(12 * time.Hour)
		w.assertRun(w.run(run.ID), tally{Status: RunSuccess, New: 50, Calls: run.Calls + 2})
		w.assertOnce(numbers(1, 50)...)
	})
}

func TestASourceWhoseMidnightComesLateCostsMinutesAndNotADay(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(1)
		w.site.SetQuota(0)
		run := w.collect()
		w.pass(12 * time.Hour)
		assert.Equal(t, new(nextMidnight.Add(10*time.Minute)), w.run(run.ID).PausedUntil)

		w.pass(10 * time.Minute)
		run = w.run(run.ID)
		assert.Equal(t, new(nextMidnight.Add(oneDay)), run.PausedUntil, "it is given one such chance")
		assert.Equal(t, 3, run.Calls)
	})
}
