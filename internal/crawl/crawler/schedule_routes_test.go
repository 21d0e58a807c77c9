package crawler

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

func TestAScheduleNeedsOnlyItsSeller(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 0)
		assert.JSONEq(t, `{"crawlScheduleId":1,"sellerId":1,"name":"shop","cronExpression":null,"timezone":"Asia/Seoul","refreshAfter":"6h",
			"status":"ACTIVE","nextRunAt":null,"createdAt":"2026-01-10T03:00:00Z","updatedAt":"2026-01-10T03:00:00Z"}`,
			jsonOf(data[object](w.get("/schedules/%d", s.scheduleID), http.StatusOK)))
	})
}

func TestPatchingAScheduleKeepsWhatIsAbsentAndResetsWhatIsNull(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 0)
		defaults := s.editSchedule(object{})
		want := data[sellers.Schedule](w.post("/schedules", object{
			"sellerId": s.sellerID, "name": "nightly", "cronExpression": "cron(0 4 * * ? *)", "timezone": "UTC", "refreshAfter": "2d",
		}), http.StatusCreated)
		assert.Equal(t, `["nightly","2d","2026-01-10T04:00:00Z"]`, jsonOf([]any{want.Name, want.RefreshAfter, want.NextRunAt}))
		s.scheduleID, defaults.ID = want.ID, want.ID

		want.Name = "renamed"
		assert.Equal(t, want, s.editSchedule(object{"name": "renamed"}))
		assert.Equal(t, `"2026-01-10T19:00:00Z"`, jsonOf(s.editSchedule(object{"timezone": "Asia/Seoul"}).NextRunAt))
		assert.Equal(t, defaults, s.editSchedule(object{"name": nil, "cronExpression": nil, "timezone": nil, "refreshAfter": nil}))
	})
}

func TestDeletingAScheduleLetsItsRunFinish(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 1)
		meta := s.trigger()
		deleted := w.deleteSchedule(s.scheduleID)
		assert.Equal(t, http.StatusNoContent, deleted.Code)
		assert.Empty(t, deleted.Body.String())
		w.get("/schedules/%d", s.scheduleID).refused(http.StatusNotFound, "SCHEDULE_NOT_FOUND", "")

		w.start()
		assert.Equal(t, RunSuccess, w.finish(meta.RunID).Status)
		next := data[sellers.Schedule](w.post("/schedules", object{"sellerId": s.sellerID}), http.StatusCreated)
		assert.NotEqual(t, s.scheduleID, next.ID, "a new schedule must not inherit the old one's runs and triggers")
	})
}
