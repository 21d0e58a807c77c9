package collector

import (
	"context"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

func TestAPageThatFailsForGoodFailsTheRunWhileTheOthersAreStored(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(35)
		w.failPage(2, 0, newsbox.Status(http.StatusInternalServerError))
		run := w.collect()
		w.assertRun(run, tally{Status: RunFailed, New: 25, Calls: 3 + 2*4})
		assert.Equal(t, []int{2}, run.FailedPages)
		assert.Contains(t, messageOf(run), "incomplete: pages [2] failed in every round")
		assert.Contains(t, w.openAlerts()[causeFailed], "pages [2]")
		w.assertOnce(slices.Concat(numbers(1, 10), numbers(21, 35))...)

		waits := mapped(regexp.MustCompile(`retry_in=(\S+)`).FindAllStringSubmatch(w.logs.String(), -1), func(m []string) string { return m[1] })
		assert.Equal(t, []string{"2ms", "4ms", "8ms", "2ms", "4ms", "8ms"}, waits)

		w.site.ClearFaults()
		w.assertRun(w.collect(), tally{Status: RunSuccess, New: 10, Unchanged: 25, Calls: 4})
		w.assertOnce(numbers(1, 35)...)
		assert.Empty(t, w.openAlerts())
	}, func(o *Options) { o.RetryDelay = 2 * time.Millisecond })
}

func TestAPageThatFailsItsFirstRoundIsStoredInTheSecond(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(25)
		w.failPage(2, 4, newsbox.Code("01"))
		run := w.collect()
		w.assertRun(run, tally{Status: RunSuccess, New: 25, Calls: 7})
		assert.Empty(t, run.FailedPages)
		w.assertOnce(numbers(1, 25)...)
	})
}

func TestTheOtherPagesGoOnWhileOneWaitsToRetry(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(35)
		w.failPage(2, 0, newsbox.Code("01"))
		run := w.request("")
		dbtest.Until(t, "the other pages are stored", func() bool { return w.run(run.ID).New == 25 })
		assert.Equal(t, []int{1, 2, 3, 4}, w.pagesAsked())
	}, oneAtATime, func(o *Options) { o.RetryDelay = time.Hour })
}

func TestAPageWhoseSaveFailsOnceIsRolledBackAndRetried(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(25)
		// This refuses the page's last statement, after its events are written.
		mend := "DELETE FROM news_versions WHERE article_id = '15'"
		if w.set.name == Texts {
			w.exec("CREATE UNIQUE INDEX one_of_each_level ON news_texts (level)")
			// A server's database goes on to the next test, with only its rows reset.
			defer w.exec("DROP INDEX one_of_each_level" + map[db.Dialect]string{db.MySQL: " ON news_texts"}[w.db.Dialect()])
			mend = "UPDATE news_texts SET level = '' WHERE text_id = 1"
			for number := range int64(25) { // only the 1st and the 15th share a level
				w.site.Texts.Edit(number+1, func(t *newsbox.Text) { t.Level = strconv.FormatInt(number%14+number/15*20, 10) })
			}
		} else {
			w.exec("INSERT INTO news_versions (article_id, revisions, registered_at, in_index) VALUES ('15', 0, ?, FALSE)", noon)
		}
		var tries atomic.Int32
		w.site.OnRequest(func(r newsbox.Request) {
			if r.Page == 2 && tries.Add(1) == 2 {
				assert.NoError(t, w.db.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
					return tx.Exec(ctx, mend)
				}))
			}
		})
		w.assertRun(w.collect(), tally{Status: RunSuccess, New: 25, Calls: 4})
		assert.Contains(t, w.logs.String(), "storing the page")
		w.assertOnce(numbers(1, 25)...)
	})
}
