package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

func TestSQSTriggersStartOneRunForEachSlot(t *testing.T) {
	w, proxy, _ := sqsTaskWorld(t, false)
	queue := proxy.newQueue(false)
	s := w.with("PABAL_SQS_TRIGGER_QUEUE_URL", queue.url).serve()
	schedule := s.addSchedule(shop, "")
	order := func(slot string) string {
		return fmt.Sprintf(`{"crawlScheduleId": %d, "scheduledTime": "%s"}`, schedule, slot)
	}
	deliver := func(bodies ...string) {
		queue.put(bodies...)
		queue.awaitEmpty()
		s.until("the triggers are handled", func() bool { return w.count("bus_deliveries WHERE subscription = ?", crawler.TriggerSubscription) == 0 })
	}
	byQueue, refused, byHTTP := order("2026-03-01T00:00:00Z"), order("2026-03-01T01:00:00Z"), order("2026-03-01T02:00:00Z")

	held := w.hold(mustitbox.List)
	deliver(byQueue, byQueue)
	deliver(refused)
	assert.Equal(t, "-1", s.sqsConflictRetryAfter(schedule, "Amazon/EventBridge/ApiDestinations"))
	assert.Empty(t, s.sqsConflictRetryAfter(schedule, "curl/8"))
	held.release()
	w.awaitRunsEnded(s.process)
	deliver(byQueue, order("2026-03-01T09:00:00+09:00"), refused)
	first := created[crawler.Task](t, s.send(http.MethodPost, triggerPath, byQueue))
	assert.Equal(t, 1, w.count("crawl_runs WHERE id = ?", first.RunID), "HTTP gets the answer of the queue's delivery")
	require.Equal(t, 1, w.count("crawl_runs"))

	created[crawler.Task](t, s.send(http.MethodPost, triggerPath, byHTTP))
	w.awaitRunsEnded(s.process)
	deliver(byHTTP)
	require.Zero(t, s.total(sqsDeadLetters))

	for _, bad := range []struct{ body, complaint string }{
		{"not JSON", "not a JSON object"},
		{`{"scheduleId": 1}`, "no crawlScheduleId"},
		{`{"crawlScheduleId": 987654321}`, "987654321"},
		{order("yesterday-ish"), "scheduledTime"},
		{order("<aws.scheduler.scheduled-time>"), "did not replace"},
		{order(`\u003caws.scheduler.scheduled-time\u003e`), "did not replace"},
	} {
		before := s.total(sqsDeadLetters)
		deliver(bad.body)
		letters := decode[db.Page[bus.DeadLetter]](t, s.get(sqsDeadLetters).body).Content
		require.Len(t, letters, before+1, bad.body)
		assert.Contains(t, letters[0].LastError, bad.complaint)
		assert.Equal(t, 1, letters[0].AttemptCount)
	}
	assert.Equal(t, 2, w.count("crawl_runs"))
}

// sqsConflictRetryAfter triggers a schedule whose run is under way.
func (s server) sqsConflictRetryAfter(schedule int64, userAgent string) string {
	request, err := http.NewRequest(http.MethodPost, s.url+triggerPath, strings.NewReader(fmt.Sprintf(`{"crawlScheduleId": %d}`, schedule)))
	require.NoError(s.t, err)
	request.Header = http.Header{"X-Api-Key": {s.token}, "User-Agent": {userAgent}}
	response, err := httpClient.Do(request)
	require.NoError(s.t, err)
	defer response.Body.Close()
	require.Equal(s.t, http.StatusConflict, response.StatusCode)
	return response.Header.Get("Retry-After")
}
