package crawler

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

func (w *world) awaitSucceeded(runID string, tasks int) {
	w.t.Helper()
	dbtest.Until(w.t, "the tasks succeed", func() bool { return w.run(runID).Progress.Succeeded == tasks })
}

func (w *world) awaitFailed(runID string) WholeTask {
	w.t.Helper()
	dbtest.Until(w.t, "a task fails", func() bool { return w.run(runID).Progress.Failed > 0 })
	return w.onlyTask(TaskFilter{RunID: runID, Status: TaskFailed})
}

func TestAFailedTaskIsRetriedThreeTimesWithADoublingDelay(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 1)
		w.fail(mustitbox.List, http.StatusInternalServerError)
		meta := s.trigger()
		w.settle()

		for i, delay := range []time.Duration{5 * time.Second, 10 * time.Second, 20 * time.Second} {
			w.pass(delay - time.Millisecond)
			task := w.task(meta.ID)
			assert.Equal(t, TaskRetry, task.Status)
			assert.Equal(t, i+1, task.RetryCount)
			assert.Len(t, task.Attempts, i+1)
			s.tryTrigger(false).duplicate()
			w.retry(meta.ID).invalidState()
			w.pass(time.Millisecond)
		}
		task := w.task(meta.ID)
		assert.Equal(t, TaskFailed, task.Status)
		assert.Equal(t, 3, task.RetryCount)
		assert.Len(t, w.asked(mustitbox.List), 4)
		assert.Equal(t, RunFailed, w.run(meta.RunID).Status)
	})
}

func TestAManualRetryJoinsARunThatIsUnderWay(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 5)
		s.update(0, cutPrice)
		s.update(4, hide)
		w.site.Inject(mustitbox.Fault{When: isPage(1), Times: 1, Reply: mustitbox.HTML()})
		await, release := w.hold(mustitbox.Detail)
		meta := s.trigger()
		await()
		failed := w.awaitFailed(meta.RunID)

		retried := data[Task](w.retry(failed.ID), http.StatusOK)
		assert.Equal(t, failed.ID, retried.ID)
		assert.Equal(t, TaskRetry, retried.Status)
		release()
		run := w.finish(meta.RunID)
		assert.Equal(t, RunSuccess, run.Status)
		assert.Contains(t, w.changesOf(run), delisted(s.itemNo(4)), "the listing is complete after all")
		assert.Equal(t, []AttemptStatus{"FAILED", "SUCCESS"}, attemptStatuses(w.task(failed.ID)))
		w.retry(failed.ID).invalidState()
	}, noRetries, pageSize(2))
}

func TestAManualRetryAfterTheRunEndedStartsARunThatDelistsNothing(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 2)
		for _, fault := range []mustitbox.Fault{{Kind: mustitbox.Detail}, {When: isPage(0)}, {Kind: mustitbox.List}} {
			s.update(1, show)
			s.update(0, func(it *mustitbox.Item) { it.Price, it.Stock = it.Price-100, it.Stock+1 })
			fault.Times, fault.Reply = 1, mustitbox.HTML()
			w.site.Inject(fault)
			ended := s.crawl()
			failed := w.onlyTask(TaskFilter{RunID: ended.ID, Status: TaskFailed})
			s.update(1, hide)

			again := data[Task](w.retry(failed.ID), http.StatusOK)
			assert.NotEqual(t, ended.ID, again.RunID)
			assert.Equal(t, failed.RequestURL, again.RequestURL)
			run := w.finish(again.RunID)
			assert.Equal(t, RunSuccess, run.Status, failed.Type)
			assert.Equal(t, &failed.ID, run.RetryOfTaskID)
			assert.Equal(t, &w.site.Items("shop")[0].Stock, s.product(0).Stock, failed.Type)
			assert.Equal(t, 2, s.listed(), failed.Type)
			assert.Equal(t, ended, w.run(ended.ID), "the run that ended stays as it was")
		}
	}, noRetries)
}

func TestManualRetriesAreBoundedAlsoThroughTheirCopies(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 1)
		w.fail(mustitbox.List, http.StatusInternalServerError)
		task := s.trigger()
		for range 3 {
			require.Equal(t, RunFailed, w.finish(task.RunID).Status)
			task = data[Task](w.retry(task.ID), http.StatusOK)
		}
		w.finish(task.RunID)
		w.retry(task.ID).refused(http.StatusConflict, "MAX_RETRY_EXCEEDED", "CRAWL_TASK_005")
		assert.Equal(t, 4, w.count("crawl_runs"))
		assert.Equal(t, 1, s.seller().ConsecutiveFailures, "a retry says nothing of the seller's health")
	}, noRetries)
}

func TestAManualRetryThatIsRefusedOrRepeatedIsNotCounted(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 1)
		w.fail(mustitbox.List, http.StatusInternalServerError)
		failed := s.trigger()
		w.finish(failed.RunID)
		w.stop()

		busy := s.trigger()
		w.retry(failed.ID).duplicate()
		w.cancel(busy.RunID)
		w.retry(busy.ID).invalidState()

		path := "/tasks/" + jsonOf(failed.ID) + "/retry"
		first := data[Task](w.post(path, nil, "Idempotency-Key", "k"), http.StatusOK)
		assert.Equal(t, first, data[Task](w.post(path, nil, "Idempotency-Key", "k"), http.StatusOK))
	}, noRetries, func(o *Options) { o.MaxManualRetries = 1 })
}

func TestCancellingARunStopsItsTasksAndDropsTheReplyInFlight(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 3)
		await, release := w.hold(mustitbox.Detail)
		meta := s.trigger()
		await()
		inFlight, asked := w.onlyTask(TaskFilter{Status: TaskRunning}), w.site.RequestCount()

		run := data[Run](w.cancel(meta.RunID), http.StatusOK)
		assert.Equal(t, RunCancelled, run.Status)
		assert.Equal(t, Progress{Total: 8, Succeeded: 2, Cancelled: 6}, run.Progress)
		assert.Equal(t, run, data[Run](w.cancel(meta.RunID), http.StatusOK), "a repeat is harmless")
		release()
		w.settle()

		assert.Equal(t, asked, w.site.RequestCount())
		assert.Equal(t, []AttemptStatus{"CANCELLED"}, attemptStatuses(w.task(inFlight.ID)))
		assert.Equal(t, 3, w.count("crawl_products WHERE stock IS NULL"))
		assert.Zero(t, s.seller().ConsecutiveFailures)

		next := s.crawl()
		assert.Equal(t, RunSuccess, next.Status)
		w.cancel(next.ID).invalidState()
	}, oneWorker)
}
