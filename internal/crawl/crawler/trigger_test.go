package crawler

import (
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

func TestATriggerAnswersWithTheMetaTask(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 0)
		got := data[object](w.post("/tasks/trigger", object{"crawlScheduleId": s.scheduleID, "scheduledTime": nil, "full": nil}), http.StatusCreated)
		stored := w.onlyTask(TaskFilter{})
		assert.JSONEq(t, jsonOf(object{
			"crawlTaskId": stored.ID, "crawlScheduleId": s.scheduleID, "sellerId": s.sellerID, "runId": stored.RunID,
			"requestUrl": w.baseURL + "/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=shop&pageNo=0&pageSize=1&order=LATEST",
			"status":     "WAITING", "taskType": "META", "itemNo": nil, "retryCount": 0, "createdAt": w.clock.Now(), "updatedAt": w.clock.Now(),
		}), jsonOf(got))
		assert.Equal(t, TaskPublished, stored.Status)
		assert.Equal(t, []TaskAttempt{}, stored.Attempts)
		assert.Equal(t, RunRunning, w.run(stored.RunID).Status)
	})
}

func TestASellerHasOneUnfinishedRunOverAllItsSchedules(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 0)
		second := *s
		second.scheduleID = data[sellers.Schedule](w.post("/schedules", object{"sellerId": s.sellerID}), http.StatusCreated).ID

		answers := together(6, func(i int) answer { return []*shop{s, &second}[i%2].tryTrigger(false) })
		slices.SortFunc(answers, func(a, b answer) int { return a.Code - b.Code })
		meta := data[Task](answers[0], http.StatusCreated)
		for _, a := range answers[1:] {
			a.duplicate()
		}
		assert.Equal(t, 1, w.count("crawl_tasks"))

		w.openShop("other", 0).trigger()
		w.cancel(meta.RunID)
		assert.NotEqual(t, meta.RunID, second.trigger().RunID)
	})
}

func together(n int, request func(i int) answer) []answer {
	answers := make([]answer, n)
	var sending sync.WaitGroup
	for i := range answers {
		sending.Go(func() { answers[i] = request(i) })
	}
	sending.Wait()
	return answers
}

func TestAnInactiveScheduleCannotBeTriggered(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 0)
		s.editSchedule(object{"status": "INACTIVE"})
		s.tryTrigger(false).refused(http.StatusConflict, "SCHEDULER_NOT_ACTIVE", "CRAWL_TASK_004")
		assert.Zero(t, w.count("crawl_runs"))
	})
}

func TestARepeatedScheduledTimeGetsTheFirstAnswerEvenAfterTheRun(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		s, other := w.openShop("shop", 0), w.openShop("other", 0)
		at := func(s *shop, scheduledTime string) answer {
			return w.post("/tasks/trigger", object{"crawlScheduleId": s.scheduleID, "scheduledTime": scheduledTime})
		}
		answers := together(4, func(int) answer { return at(s, "2026-01-10T03:00:00Z") })
		meta := data[Task](answers[0], http.StatusCreated)
		at(s, "2026-01-10T03:01:00Z").duplicate()
		w.start()
		w.finish(meta.RunID)
		w.clock.Advance(time.Hour)

		for _, repeat := range append(answers, at(s, "2026-01-10T03:00:00Z"), at(s, "2026-01-10T12:00:00.000+09:00")) {
			assert.Equal(t, http.StatusCreated, repeat.Code)
			assert.Equal(t, answers[0].Body.String(), repeat.Body.String())
		}
		at(s, "2026-01-10T03:01:00Z").duplicate()
		assert.Equal(t, 1, w.count("crawl_runs"))

		data[Task](at(s, "2026-01-10T04:00:00Z"), http.StatusCreated)
		data[Task](at(other, "2026-01-10T03:00:00Z"), http.StatusCreated)
		assert.Equal(t, 3, w.count("crawl_runs"))
	})
}

func TestARepeatedIdempotencyKeyGetsTheFirstAnswerEvenAfterTheRun(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 0)
		for table, c := range map[string]struct {
			path          string
			body, another object
		}{
			"crawl_sellers":   {"/sellers", object{"mustItSellerName": "a"}, object{"mustItSellerName": "b"}},
			"crawl_schedules": {"/schedules", object{"sellerId": s.sellerID}, object{"sellerId": s.sellerID, "name": "b"}},
			"crawl_runs":      {"/tasks/trigger", object{"crawlScheduleId": s.scheduleID}, object{"crawlScheduleId": s.scheduleID, "full": true}},
		} {
			before := w.count(table)
			first := w.post(c.path, c.body, "Idempotency-Key", table)
			w.pass(time.Hour)
			repeat := w.post(c.path, c.body, "Idempotency-Key", table)
			assert.Equal(t, http.StatusCreated, repeat.Code, table)
			assert.Equal(t, first.Body.String(), repeat.Body.String())
			w.post(c.path, c.another, "Idempotency-Key", table).refused(http.StatusConflict, "IDEMPOTENCY_KEY_REUSED", "")
			assert.Equal(t, before+1, w.count(table), table)
		}

		w.post("/tasks/trigger", object{"crawlScheduleId": s.scheduleID}, "Idempotency-Key", "crawl_runs", "Authorization", "Bearer "+w.newToken(token.Trigger).Secret)
		assert.Equal(t, 2, w.count("crawl_runs"), "a key is its caller's own")
	})
}
