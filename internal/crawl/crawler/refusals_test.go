package crawler

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

func TestWhatDoesNotExistIsA404WithItsCode(t *testing.T) {
	eachIdle(t, func(_ *testing.T, w *world) {
		const missing = 9_000_000_000_000_000_000
		for code, answers := range map[string][]answer{
			"SELLER_NOT_FOUND": {w.get("/sellers/%d", missing), w.patch("/sellers", missing, object{}), w.post("/schedules", object{"sellerId": 7})},
			"SCHEDULE_NOT_FOUND": {
				w.get("/schedules/%d", missing), w.patch("/schedules", missing, object{}), w.deleteSchedule(missing),
				w.post("/tasks/trigger", object{"crawlScheduleId": 7}),
			},
			"CRAWL_RUN_NOT_FOUND": {w.get("/runs/없음"), w.get("/runs/%s", strings.Repeat("x", 500)), w.cancel("none")},
			"PRODUCT_NOT_FOUND":   {w.get("/products/%d", missing), w.get("/products/-1")},
		} {
			for _, a := range answers {
				a.refused(http.StatusNotFound, code, "")
			}
		}
		w.get("/tasks/%d", missing).refused(http.StatusNotFound, "CRAWL_TASK_NOT_FOUND", "CRAWL_TASK_001")
		w.retry(missing).refused(http.StatusNotFound, "CRAWL_TASK_NOT_FOUND", "CRAWL_TASK_001")
	})
}

func TestABadBodyIsRefusedByFieldAndStoresNothing(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 0)
		seller, schedule := s.seller(), s.editSchedule(object{})
		badNames := []any{7, "two\nlines", "nul\x00", strings.Repeat("x", maxNameLength+1)}

		for field, values := range map[string][]any{
			"mustItSellerName": {"", " ", 7, "two words", "https://example.com/shop", "nul\x00", strings.Repeat("x", maxLoginLength+1)},
			"sellerName":       badNames,
		} {
			for _, value := range values {
				body := object{"mustItSellerName": "new", field: value}
				w.post("/sellers", body).invalid(field)
				w.patch("/sellers", s.sellerID, body).invalid(field)
			}
		}
		for field, values := range map[string][]any{
			"name":           badNames,
			"cronExpression": {7, "often", "61 * * * *", "0 0 30 2 *", "cron(0 0 1 1 ? 2020)", strings.Repeat("1,", 600) + "1 * * * *"},
			"timezone":       {7, "Mars/Olympus", "Local", "nul\x00", "Asia" + strings.Repeat("/", 300) + "Seoul"},
			"refreshAfter":   {7, "soon", "-1h", "99999999999d"},
			"status":         {"PAUSED", "active", ""},
		} {
			for _, value := range values {
				w.post("/schedules", object{"sellerId": s.sellerID, field: value}).invalid(field)
				w.patch("/schedules", s.scheduleID, object{field: value}).invalid(field)
			}
		}
		for field, values := range map[string][]any{
			"crawlScheduleId": {nil, 0, -1, 1.5, "one"}, "scheduledTime": {7, "<aws.scheduler.scheduled-time>"}, "full": {"yes"},
		} {
			for _, value := range values {
				w.post("/tasks/trigger", object{"crawlScheduleId": s.scheduleID, field: value}).invalid(field)
			}
		}
		for path, required := range map[string]string{"/sellers": "mustItSellerName", "/schedules": "sellerId", "/tasks/trigger": "crawlScheduleId"} {
			w.post(path, "{}").invalid(required)
			for _, body := range []string{"", "{", "[]", "null", `{"` + required + `":1e30}`} {
				w.post(path, body).refused(http.StatusBadRequest, "VALIDATION_FAILED", "")
			}
		}

		assert.Equal(t, []sellers.Seller{seller}, content[sellers.Seller](w.get("/sellers")))
		assert.Equal(t, []sellers.Schedule{schedule}, content[sellers.Schedule](w.get("/schedules")))
		assert.Zero(t, w.count("crawl_runs"))
	})
}

func TestABadParameterIsRefusedByName(t *testing.T) {
	eachIdle(t, func(_ *testing.T, w *world) {
		for target, field := range map[string]string{
			"/sellers/one": "sellerId", "/schedules/1.5": "crawlScheduleId", "/tasks/99999999999999999999": "taskId", "/products/x": "itemNo",
			"/schedules?status=PAUSED": "status", "/tasks?status=DONE": "status", "/tasks?taskType=LIST": "taskType", "/runs?status=DONE": "status",
			"/products?status=GONE": "status", "/products?q=%00": "q", "/products?q=" + strings.Repeat("x", 201): "q",
			"/changes?type=SALE": "type", "/changes?since=soon": "since", "/changes?since=2026-02-30": "since", "/changes?sellerId=shop": "sellerId",
			// Taken for "no filter", an id of 0 would answer with everyone's rows.
			"/schedules?sellerId=0": "sellerId", "/tasks?crawlScheduleId=0": "crawlScheduleId", "/runs?crawlScheduleId=0": "crawlScheduleId",
			"/runs?sellerId=0": "sellerId", "/products?sellerId=0": "sellerId", "/changes?sellerId=0": "sellerId", "/changes?itemNo=0": "itemNo",
		} {
			w.get("%s", target).invalid(field)
		}
	})
}
