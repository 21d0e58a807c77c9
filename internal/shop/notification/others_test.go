package notification

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

func deletedStore(t *testing.T, w *world) {
	owner := w.newCustomer().announce(lang.English)
	store := event.Store{StoreID: event.NewID(), OwnerID: owner.id, Name: "Kim's\r\n\x00Bags", Version: 2}
	deliver(w, event.StoreDeleted, store, store)
	told := read(owner.Client, "")
	require.Equal(t, []Kind{StoreDeleted}, kinds(told))
	assert.Contains(t, told[0].Body, "“Kim's  Bags” was deleted")
	assert.Nil(t, told[0].OrderID)

	store.Version = 4
	deliver(w, event.StoreDeleted, store)
	assert.Len(t, read(owner.Client, ""), 2, "it was restored, and deleted again")
}

func day(revision, orders int64) event.Day {
	return event.Day{
		Date: "2026-01-09", Revision: revision, TotalOrders: orders, TotalSales: orders * 1500, AvgOrder: 1500,
		TopProducts: []event.TopProduct{{ProductID: event.NewID(), Name: "양말", Qty: orders, Sales: orders * 1500}},
	}
}

func dailyReport(t *testing.T, w *world) {
	deliver(w, event.DailyStatistics, day(2, 5))
	first := read(w.operator, "")
	deliver(w, event.DailyStatistics, day(1, 4))
	assert.Equal(t, first, read(w.operator, ""))
	deliver(w, event.DailyStatistics, day(3, 1200))

	corrected := read(w.operator, "")
	require.Equal(t, []string{"일일 매출 보고 2026-01-09 | 결제된 주문: 1,200건\n매출: 1,800,000원\n평균 주문 금액: 1,500원\n\n많이 팔린 상품\n1. 양말: 1,200개, 1,800,000원"},
		texts(corrected))
	assert.Equal(t, first[0].ID, corrected[0].ID)
	assert.Equal(t, []string{"Daily report for 2026-01-09 | Paid orders: 1,200\nSales: ₩1,800,000\nAverage order: ₩1,500\n\nTop products\n1. 양말: 1,200 sold, ₩1,800,000"},
		texts(read(w.operator.As(token.User{ID: event.NewID(), Role: token.ShopAdmin, Language: "en"}), "")))
	assert.Empty(t, read(w.operator.As(token.User{ID: event.NewID(), Role: token.Owner}), ""))
}

func stockAlerts(t *testing.T, w *world) {
	open := func() []string {
		page, err := alert.List(t.Context(), w.db, alert.Open, db.Paging{Size: 100})
		require.NoError(t, err)
		return each(page.Content, func(a alert.Alert) string { return fmt.Sprint(a.Cause, " ", a.Severity, " ", a.Count) })
	}
	for _, c := range []struct {
		run          event.StockSync
		said, raised alert.Severity
	}{
		{event.StockSync{Mismatches: 10}, alert.Warning, alert.Warning},
		{event.StockSync{Mismatches: 2}, alert.High, alert.High},
		{event.StockSync{Mismatches: 2, LedgerMismatches: 1}, alert.Warning, alert.High},
		{event.StockSync{Mismatches: 11, LedgerMismatches: 1}, alert.High, alert.Critical},
	} {
		c.run.RunID = event.NewID()
		mismatch := event.StockMismatch{StockSync: c.run, ProductID: event.NewID(), RedisStock: new(int64(3)), Severity: c.said}
		deliver(w, event.StockSyncAlert, mismatch, mismatch)
		deliver(w, event.StockSyncFinished, c.run)
		assert.Equal(t, []string{fmt.Sprint("stock-sync ", c.run.RunID, " ", c.raised, " 2")}, open())
	}
	deliver(w, event.StockSyncFinished, event.StockSync{RunID: event.NewID()})
	assert.Empty(t, open())

	deliver(w, event.StockSyncAlert, event.StockMismatch{ProductID: event.NewID()})
	assert.Equal(t, []string{"stock-sync 2026-01-11 WARNING 1"}, open(), "the day in the shop's zone stands for a run with no id")
}

func devices(t *testing.T, w *world) {
	c, other := w.newCustomer(), w.newCustomer()
	has := func(c customer, device string) bool {
		return w.count("notification_devices WHERE user_id = ? AND token = ?", c.id, device) == 1
	}
	for i := range maxDevices {
		c.register(fmt.Sprint("phone:", i))
	}
	longest := strings.Repeat("x", 4096)
	c.register("phone:0")
	c.register(longest)
	assert.Equal(t, maxDevices, w.count("notification_devices WHERE user_id = ?", c.id))
	assert.Equal(t, []bool{true, false, true}, []bool{has(c, "phone:0"), has(c, "phone:1"), has(c, longest)}, "the one registered longest ago made room")

	other.register("phone:2")
	assert.Equal(t, http.StatusNoContent, c.Do("DELETE /api/v1/devices/phone:2", "").Code)
	assert.Equal(t, []bool{false, true}, []bool{has(c, "phone:2"), has(other, "phone:2")}, "it is no longer the first user's to remove")
	assert.Equal(t, http.StatusNoContent, other.Do("DELETE /api/v1/devices/phone%3A2", "").Code)
	assert.False(t, has(other, "phone:2"))

	for _, body := range []string{`{}`, `{"token": ""}`, `{"token": "a b"}`, `{"token": "a\u0000"}`, `{"token": "x` + longest + `"}`} {
		c.Do("POST /api/v1/devices", body).Refused(http.StatusBadRequest, "VALIDATION_FAILED")
	}
	assert.Equal(t, http.StatusCreated, c.Do("POST /api/v1/devices", `{"token": "a"}`, "Idempotency-Key", "k").Code)
	c.Do("POST /api/v1/devices", `{"token": "b"}`, "Idempotency-Key", "k").Refused(http.StatusConflict, "IDEMPOTENCY_KEY_REUSED")
	c.With("").Do("POST /api/v1/devices", `{"token": "a"}`).Refused(http.StatusUnauthorized, "UNAUTHORIZED")
}
