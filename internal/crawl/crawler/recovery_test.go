package crawler

import (
	"context"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

func (w *world) announceStale(taskID int64) {
	require.NoError(w.t, w.db.Write(w.t.Context(), func(ctx context.Context, tx *db.Tx) error {
		return taskQueued.Publish(ctx, w.bus, tx, taskMessage{TaskID: taskID}, bus.Meta{})
	}))
}

func (w *world) loseMessages() {
	w.exec("DELETE FROM bus_deliveries")
	w.exec("DELETE FROM bus_lanes")
}

func TestAMessageThatComesTwiceDoesNothing(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		run := w.openShop("shop", 1).crawl()
		asked := w.site.RequestCount()

		w.exec("INSERT INTO bus_deliveries (event_id, subscription, due_at, attempts) SELECT event_id, 'crawl-worker', updated_at, 1 FROM crawl_tasks")
		w.settle()
		assert.Equal(t, 4, w.count("bus_attempts WHERE attempt = 2"))
		assert.Equal(t, asked, w.site.RequestCount())
		assert.Equal(t, run, w.run(run.ID))
	})
}

func TestAStaleMessageStartsNothing(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.site.Inject(mustitbox.Fault{Times: 1, Reply: mustitbox.HTML()})
		meta := w.openShop("shop", 1).trigger()
		w.settle()
		waiting := w.task(meta.ID)

		w.announceStale(meta.ID)
		w.announceStale(meta.ID + 1000)
		w.settle()
		assert.Equal(t, waiting, w.task(meta.ID), "the retry keeps its delay")
		assert.Equal(t, RunSuccess, w.finish(meta.RunID).Status)
	})
}

func TestATaskIsTakenOverFromALostWorkerWhoseLateReplyIsDropped(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 1)
		await, release := w.hold(mustitbox.List)
		meta := s.trigger()
		await()
		w.newInstance(noRetries).start()
		w.pass(lease + time.Second)
		run := w.run(meta.RunID)
		assert.Equal(t, RunSuccess, run.Status)

		release()
		w.stop()
		task := w.task(meta.ID)
		assert.Equal(t, []AttemptStatus{"INTERRUPTED", "SUCCESS"}, attemptStatuses(task))
		assert.Zero(t, task.RetryCount)
		assert.Equal(t, run, w.run(meta.RunID))
	}, noRetries, oneWorker)
}

func TestAShutdownHandsATaskBackWithNoRetryUsed(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		await, _ := w.hold(mustitbox.List)
		meta := w.openShop("shop", 1).trigger()
		await()
		w.stop()

		// A machine too busy to store the hand-back in time leaves the task to its lease.
		w.start()
		w.pass(lease + time.Second)
		assert.Equal(t, RunSuccess, w.run(meta.RunID).Status)
		assert.Equal(t, []AttemptStatus{"INTERRUPTED", "SUCCESS"}, attemptStatuses(w.task(meta.ID)))
	}, noRetries)
}

// die leaves a task as a killed worker would: RUNNING, with its attempt open.
func (w *world) die(taskID int64) {
	require.NoError(w.t, w.db.Write(w.t.Context(), func(ctx context.Context, tx *db.Tx) error {
		found, err := tasksToBegin.One(ctx, tx, "WHERE crawl_tasks.id = ?", taskID)
		if err == nil {
			dying := &attempt{service: w.Service}
			defer dying.leaveHost()
			err = dying.begin(ctx, tx, &found, found.task.eventID)
		}
		return err
	}))
}

func TestATaskFailsAtTheTenthDeathOfItsWorker(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		survivor, doomed := w.emptiedShop("survivor").trigger(), w.emptiedShop("doomed").trigger()
		for range 9 {
			w.die(survivor.ID)
			w.die(doomed.ID)
		}
		w.die(doomed.ID)
		w.start()

		assert.Equal(t, RunSuccess, w.finish(survivor.RunID).Status)
		assert.Zero(t, w.task(survivor.ID).RetryCount)
		run := w.finish(doomed.RunID)
		assert.Equal(t, RunFailed, run.Status)
		assert.Equal(t, new("its worker died 10 times"), run.LastError)
		assert.Len(t, w.asked(mustitbox.List), 1, "the doomed task is not tried again")

		assert.Equal(t, RunSuccess, w.finish(data[Task](w.retry(doomed.ID), http.StatusOK).RunID).Status)
	})
}

func TestTheSweepQueuesStrandedTasksAgainAndLeavesTheOthers(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		var all []Task
		for _, status := range []TaskStatus{TaskWaiting, TaskPublished, TaskRetry, TaskRunning} {
			meta := w.emptiedShop(string(status)).trigger()
			if all = append(all, meta); status == TaskRunning {
				w.die(meta.ID)
			}
			w.exec("UPDATE crawl_tasks SET status = ? WHERE id = ?", status, meta.ID)
		}
		w.loseMessages()
		all = append(all, w.emptiedShop("queued").trigger())

		require.NoError(t, w.Sweep(t.Context()))
		require.NoError(t, w.Sweep(t.Context()))
		assert.Len(t, w.tasks(TaskFilter{Status: TaskPublished}), 5)
		assert.Equal(t, 5, w.count("bus_deliveries"))
		w.start()
		for _, meta := range all {
			assert.Equal(t, RunSuccess, w.finish(meta.RunID).Status)
		}
		assert.Len(t, w.asked(mustitbox.List), 5)
	})
}

func TestADeadLetterDoesNotBlockARun(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		w.damaged = true
		meta := w.openShop("shop", 1).trigger()
		w.exec("UPDATE bus_events SET payload = ?", `{"crawlTaskId":"garbled"}`)
		w.start()
		w.settle()
		require.Equal(t, 1, w.count("bus_dead_letters"))

		w.clock.Advance(time.Minute)
		w.fireJobs()
		assert.Equal(t, RunSuccess, w.run(meta.RunID).Status)
		assert.Empty(t, w.audit())
	})
}

func TestARunWithNoProgressForTwoHoursFailsAndAlerts(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 1)
		await, release := w.hold(mustitbox.List)
		meta := s.trigger()
		await()
		w.sweepFor(time.Hour)
		await, _ = w.hold(mustitbox.Detail)
		release()
		await()
		w.awaitSucceeded(meta.RunID, 3)

		w.sweepFor(2 * time.Hour)
		assert.Equal(t, RunRunning, w.run(meta.RunID).Status, "the two hours count from the sweep after its last progress")
		w.sweepFor(20 * time.Minute)
		run := w.run(meta.RunID)
		assert.Equal(t, RunFailed, run.Status)
		assert.Equal(t, Progress{Total: 4, Succeeded: 3, Cancelled: 1}, run.Progress)
		assert.Contains(t, w.alerts()[causeStandstill].Summary, "no task finished for 2h")

		next := s.trigger()
		dbtest.Until(t, "the next run ends", func() bool { return w.run(next.RunID).Status == RunSuccess })
		assert.Empty(t, w.alerts())
	})
}

func TestEndless429sStallARunToo(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 1)
		w.site.Inject(mustitbox.Fault{Reply: mustitbox.Throttle(http.StatusTooManyRequests, "1200")})
		meta := s.trigger()
		w.settle()
		for range 6 {
			require.Equal(t, RunRunning, w.run(meta.RunID).Status)
			w.pass(20 * time.Minute)
			w.fireJobs()
		}
		assert.Equal(t, RunFailed, w.run(meta.RunID).Status)
		assert.Zero(t, w.task(meta.ID).RetryCount)
		assert.Contains(t, w.alerts(), s.cause(causeStalled))

		w.site.ClearFaults()
		assert.Equal(t, RunSuccess, s.crawl().Status)
	})
}
