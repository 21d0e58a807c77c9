package collector

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

func TestOneSweepADayReachesBackAWeekForCorrections(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(1)
		w.collect()
		for day := 1; day <= 7; day++ {
			w.pass(20 * time.Hour)
			w.publish(1)
			corrected := "고친 제목 " + string(dayOf(w.clock.Now()))
			w.retitle(1, corrected)
			w.fireJobs(0)
			assert.Equal(t, corrected, w.article("1").Title, "after %d days", day)

			w.fireJobs(4 * time.Hour)
			assert.Equal(t, dayOf(w.clock.Now()).previous(), w.latestRun().StartDate, "the day's other sweeps")
		}
		w.assertOnce(numbers(1, 8)...)
	})
}

func TestALookBackThatFallsShortIsRepeatedButNotByEverySweep(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.add(1, noon.Add(-3*oneDay), "제목", "본문")
		w.backfill("2026-01-01")
		w.retitle(1, "고친 제목")

		assert.Equal(t, Day("2026-01-05"), w.collectAgainst(newsbox.Code("01")).StartDate)
		assert.Equal(t, Day("2026-01-11"), w.collect().StartDate)
		w.pass(3 * time.Hour)
		empty := w.collectAgainst(newsbox.Body(`{"header":{"resultCode":"00"},"totalCount":0,"body":null}`))
		assert.Equal(t, Day("2026-01-05"), empty.StartDate)
		w.pass(3 * time.Hour)
		w.assertRun(w.collect(), tally{Status: RunSuccess, Updated: 1, Calls: 1})
		w.pass(3 * time.Hour)
		assert.Equal(t, Day("2026-01-11"), w.collect().StartDate)
	}, noRetries)
}

func TestAnIncompleteBackfillIsRepeatedOnceADayUntilItIsComplete(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.add(1, noon.Add(-100*oneDay), "제목", "본문")
		backfills := func() int { return w.count("news_runs WHERE start_date = '2025-01-01'") }
		w.site.Inject(newsbox.Fault{
			When: func(r newsbox.Request) bool { return r.From == "20250101" }, Reply: newsbox.Code("01"), Times: 2,
		})
		w.backfill("2025-01-01")
		w.fireJobs(time.Hour)
		assert.Equal(t, 1, backfills())

		w.fireJobs(oneDay)
		w.fireJobs(time.Hour)
		assert.Equal(t, 2, backfills())
		assert.Contains(t, w.openAlerts(), causeBackfillFailed)

		w.fireJobs(oneDay)
		w.assertOnce("1")
		assert.Empty(t, w.openAlerts())
		w.fireJobs(oneDay)
		assert.Equal(t, 3, backfills())
	}, noRetries)
}
