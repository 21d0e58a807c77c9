package crawler

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

// published returns a run's events on one topic.
func (w *world) published(runID, topic string) []bus.TracedEvent {
	page, err := w.bus.Trace(w.t.Context(), nil, runID, everything)
	require.NoError(w.t, err)
	return slices.DeleteFunc(page.Content, func(e bus.TracedEvent) bool { return e.Topic != topic })
}

func TestEachChangeIsPublishedWithItsItemAsKey(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 2)
		assert.Len(t, w.published(w.changes()[0].RunID, "crawl.product.changed"), 2)
		s.update(1, cutPrice)

		run := s.crawl()
		events := w.published(run.ID, "crawl.product.changed")
		require.Len(t, events, 1)
		assert.Equal(t, fmt.Sprint(s.itemNo(1)), events[0].Key)
		change := object{
			"itemNo": s.itemNo(1), "sellerId": s.sellerID, "type": "PRICE", "field": "price",
			"old": s.items[1].Price, "new": s.items[1].Price - 1000, "runId": run.ID, "detectedAt": "2026-01-10T03:00:00Z",
			"productName": s.items[1].Name, "brandName": s.items[1].Brand, "sellerName": "shop", "url": s.product(1).URL,
			"currency": "KRW", "percent": -0.32,
		}
		assert.JSONEq(t, jsonOf([]object{change}), jsonOf(content[object](w.get("/changes?type=PRICE"))))
		change["eventId"], change["eventTimestamp"] = events[0].EventID, w.clock.Now().UnixMilli()
		assert.JSONEq(t, jsonOf(change), string(events[0].Payload))
	})
}

func TestEveryEndingOfARunIsPublishedOnce(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 1)
		cancelled := s.trigger().RunID
		w.cancel(cancelled)
		w.cancel(cancelled)
		w.start()
		ended := map[RunStatus]string{RunCancelled: cancelled, RunSuccess: s.crawl().ID}
		w.fail(mustitbox.Detail, http.StatusInternalServerError)
		ended[RunPartial] = s.crawlFully().ID
		w.fail(mustitbox.List, http.StatusForbidden)
		ended[RunFailed] = s.crawl().ID

		for status, id := range ended {
			events := w.published(id, "crawl.run.finished")
			require.Len(t, events, 1, status)
			var run Run
			require.NoError(t, json.Unmarshal(events[0].Payload, &run))
			assert.Equal(t, status, run.Status)
			assert.Equal(t, w.run(id).Run, run)
			assert.Equal(t, fmt.Sprint(s.sellerID), events[0].Key)
		}
	}, noRetries)
}

func TestARunsTraceHoldsAllItsEventsAndContinuesTheTriggers(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		const traceID = "4bf92f3577b34da6a3ce929d0e0e4736"
		s := w.openShop("shop", 1)
		w.site.Inject(mustitbox.Fault{Kind: mustitbox.Detail, Times: 1, Reply: mustitbox.Status(http.StatusBadGateway)})
		answer := w.post("/tasks/trigger", object{"crawlScheduleId": s.scheduleID}, "traceparent", "00-"+traceID+"-00f067aa0ba902b7-01")
		run := w.finish(data[Task](answer, http.StatusCreated).RunID)

		trace, err := w.bus.Trace(t.Context(), nil, run.ID, everything)
		require.NoError(t, err)
		topics, earlier := map[string]int{}, []string{}
		for i, e := range trace.Content {
			topics[e.Topic]++
			assert.Equal(t, traceID, e.TraceID)
			assert.Empty(t, e.Pending)
			if i > 0 && assert.NotNil(t, e.CauseID) {
				assert.Contains(t, earlier, *e.CauseID)
			}
			earlier = append(earlier, e.EventID)
		}
		assert.Equal(t, map[string]int{"crawl.task.queued": 5, "crawl.product.changed": 1, "crawl.run.finished": 1}, topics)
	})
}
