package crawler

import (
	"errors"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func TestAttemptsThatComeDuringACommitShareTheNext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		groups, commits := groupCommit{latest: map[string]*group{}}, make(chan error)
		var (
			mu      sync.Mutex
			stored  [][]int64
			failed  []int64
			joining sync.WaitGroup
		)
		for id, run := range []string{"a", "a", "a", "b"} {
			joining.Go(func() {
				err := groups.join(&attempt{task: Task{ID: int64(id), RunID: run}}, func(all []*attempt) error {
					mu.Lock()
					stored = append(stored, mapped(all, func(a *attempt) int64 { return a.task.ID }))
					mu.Unlock()
					return <-commits
				})
				mu.Lock()
				defer mu.Unlock()
				if err != nil {
					failed = append(failed, int64(id))
				}
			})
			synctest.Wait()
		}
		commits <- nil
		commits <- nil
		commits <- errors.New("refused")
		joining.Wait()
		assert.Equal(t, [][]int64{{0}, {3}, {1, 2}}, stored)
		assert.ElementsMatch(t, []int64{1, 2}, failed)
		assert.Empty(t, groups.latest)
	})
}

func TestAResultThatTheDatabaseRefusesHoldsUpNoOtherOfItsGroup(t *testing.T) {
	databases.EachOf(t, dbtest.Servers(), func(t *testing.T, url string) {
		w := newWorld(t, url)
		w.damaged = true
		s := w.openShop("hanul", 6)
		w.exec(fmt.Sprintf("ALTER TABLE crawl_products ADD CONSTRAINT refused CHECK (item_no <> %d OR stock IS NULL)", s.itemNo(2)))
		defer w.exec("ALTER TABLE crawl_products DROP CONSTRAINT refused")
		w.start()
		runID := s.trigger().RunID
		w.settle()

		run := w.run(runID)
		assert.Equal(t, run.Progress.Total-1, run.Progress.Succeeded)
		assert.Equal(t, 5, w.count("crawl_products WHERE stock IS NOT NULL"))
		assert.Equal(t, 6, w.count("crawl_products WHERE options_checked_at IS NOT NULL"))
		assert.Equal(t, 1, w.value("SELECT COUNT(DISTINCT event_id) FROM bus_attempts WHERE outcome = 'FAILED'"))
	})
}

func TestAPageThatFailsHalfStoredIsReadAgainAndCountedOnce(t *testing.T) {
	const items = itemsPerWrite + 2
	w := newWorld(t, databases.NewURL(t, db.SQLite))
	w.damaged = true // by the failure of a handler
	s := w.openShop("hanul", items)
	w.exec(fmt.Sprintf(`CREATE TRIGGER fails_once BEFORE INSERT ON crawl_products
		WHEN NEW.item_no = %d AND (SELECT MAX(attempts) FROM crawl_tasks) = 1
		BEGIN SELECT RAISE(ABORT, 'a bad sector'); END`, s.itemNo(items-1)))
	w.start()

	run := s.crawl()
	assert.Equal(t, []AttemptStatus{AttemptInterrupted, AttemptStatus(TaskSuccess)},
		attemptStatuses(w.onlyTask(TaskFilter{Type: MiniShopTask})))
	assert.Equal(t, RunSuccess, run.Status)
	assert.Equal(t, []int{items, items, 0, 2 + 2*items}, []int{run.ItemsSeen, run.Changes, run.Rejected, run.Progress.Succeeded})
	assert.Empty(t, w.audit())
}
