package collector

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

// rowOf has the members of both data sets.
func rowOf(number int, title string) string {
	return fmt.Sprintf(`{"YNA_NO":%d,"YNA_TTL":%q,"YNA_CN":"본문","YNA_YMD":"2026-01-12 08:00:00",`+
		`"SN":%[1]d,"MSG_CN":%[2]q,"RCPTN_RGN_NM":"본문","CRT_DT":"2026/01/12 08:00:00"}`, number, title)
}

func pageOf(totalCount int, rows string) http.HandlerFunc {
	return newsbox.Body(fmt.Sprintf(`{"header":{"resultCode":"00"},"totalCount":%d,"body":[%s]}`, totalCount, rows))
}

func TestATinyFirstPageIsAskedForAgainBeforeItIsTakenForACap(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(120)
		w.failPage(1, 1, pageOf(120, rowOf(1, "제목 1")))
		w.assertRun(w.collect(), tally{Status: RunSuccess, New: 120, Calls: 1 + 12})
		w.assertOnce(numbers(1, 120)...)
	})
}

func TestACountThatIsTooHighIsPartialAndCheap(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.failPage(1, 0, pageOf(3, rowOf(1, "하나")+","+rowOf(2, "둘")))
		w.failPage(2, 0, pageOf(3, ""))
		w.assertRun(w.collect(), tally{Status: RunPartial, New: 2, Calls: 4})
	})
}

func TestTwoTextsOnTwoPagesDoNotTakeTurns(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		for sweep := range 5 {
			titles := []string{"처음", "고침"}
			w.site.ClearFaults()
			w.failPage(1, 0, pageOf(3, rowOf(1, titles[sweep%2])+","+rowOf(2, "둘")))
			w.failPage(2, 0, pageOf(3, rowOf(1, titles[1-sweep%2])+","+rowOf(3, "셋")))
			assert.Equal(t, RunSuccess, w.collect().Status)
		}
		assert.Len(t, w.article("1").Revisions, 1)
		w.assertOnce("1", "2", "3")
	}, pageSize(2))
}

func TestAFalseEmptyReplyLeavesNoGap(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(1)
		w.collect()
		w.pass(24 * time.Hour)
		w.publish(1)
		w.pass(4 * 24 * time.Hour)
		assert.Equal(t, RunSuccess, w.collectAgainst(emptyResult("null")).Status)
		w.collect()
		w.assertOnce("1", "2")
	})
}

func TestASweepThatCanReadHardlyAnyRowIsNoSuccess(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(2)
		for number := range 10 {
			w.site.Add(newsbox.Article{Number: int64(100 + number), Registered: w.clock.Now(), JSON: fmt.Sprintf(`{"NEWS_NO":%d}`, number)})
		}
		run := w.collect()
		w.assertRun(run, tally{Status: RunFailed, New: 2, Rejected: 10, Calls: 2})
		assert.Contains(t, w.openAlerts()[causeFailed], "format")
		assert.Equal(t, Day("2026-01-11"), w.mark(), "these days are read again once it is mended")
	})
}

func TestASuccessShortOfTheCountSaysSo(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		run := w.collectAgainst(pageOf(2, rowOf(1, "하나")+","+rowOf(1, "하나")))
		assert.Equal(t, RunSuccess, run.Status)
		assert.Contains(t, messageOf(run), "1 of the 2")
	})
}

func TestARejectedRowThatEchoesTheRequestHoldsNoKey(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.collectAgainst(func(out http.ResponseWriter, r *http.Request) {
			pageOf(1, fmt.Sprintf(`{"YNA_NO":%q,"error":%q}`, r.URL.Query().Get("serviceKey"), r.URL))(out, r)
		})
		if w.set.name == Texts {
			assert.Equal(t, `{"YNA_NO":"[withheld]","error":"[withheld]"}`, w.rejected()[0].Raw)
			return
		}
		assert.Equal(t, []string{`{"YNA_NO":"[redacted]"`}, column[string](w, "SELECT SUBSTR(raw, 1, 22) FROM news_rejects"))
		assert.Equal(t, 1, w.count("news_rejects WHERE origin_id = '[redacted]' AND raw LIKE '%serviceKey=[redacted]%'"))
	})
}
