package collector

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

func emptyResult(body string) http.HandlerFunc {
	return newsbox.Body(`{"header":{"resultCode":"00"},"totalCount":0,"body":` + body + `}`)
}

// collectAgainst runs one sweep in which every call gets the same reply.
func (w *world) collectAgainst(reply http.HandlerFunc) Run {
	w.t.Helper()
	before := w.site.RequestCount()
	w.site.Inject(newsbox.Fault{Reply: reply})
	defer w.site.ClearFaults()
	run := w.collect()
	assert.Equal(w.t, w.site.RequestCount()-before, run.Calls, "the run counts every call")
	return run
}

func TestANullBodyOnAnEmptyDayIsASuccess(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		for _, body := range []string{"null", "[]"} {
			w.assertRun(w.collectAgainst(emptyResult(body)), tally{Status: RunSuccess, Calls: 1})
		}
		w.assertOnce()
		assert.Empty(t, w.openAlerts())
	})
}

func TestAnEmptyObjectOrAnXMLErrorIsAFailureAndNotAnEmptyDay(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(3)
		for says, reply := range map[string]http.HandlerFunc{
			"no result code": newsbox.Body("{}"),
			"code 99":        newsbox.XMLCode("99"),
			"has no rows":    newsbox.Body(`{"header":{"resultCode":"00"},"totalCount":3,"body":null}`),
		} {
			run := w.collectAgainst(reply)
			w.assertRun(run, tally{Status: RunFailed, Calls: 8})
			assert.Equal(t, []int{1}, run.FailedPages)
			assert.Contains(t, messageOf(run), "incomplete")
			assert.Contains(t, messageOf(run), says)
		}
		w.assertRun(w.collectAgainst(newsbox.XMLCode("30")), tally{Status: RunFailed, Calls: 1})
		assert.Equal(t, Day("2026-01-11"), w.mark())
		w.assertOnce()

		w.collect()
		w.assertOnce(numbers(1, 3)...)
	})
}

// The captures are the API's real replies, which are not ours to publish.
func TestTheRealErrorRepliesCostOneCallAndSayWhatToDo(t *testing.T) {
	folder := os.Getenv("PABAL_TEST_CAPTURES")
	if folder == "" {
		t.Skip("PABAL_TEST_CAPTURES is not set")
	}
	both(t, func(t *testing.T, w *world) {
		for name, mend := range map[string]string{
			"error-30-key.json": "copy it again from safetydata.go.kr into " + w.set.source.KeySetting(),
			"error-32-ip.json":  "register its public address at safetydata.go.kr",
		} {
			body, err := os.ReadFile(filepath.Join(folder, "safetydata", name))
			require.NoError(t, err)
			run := w.collectAgainst(newsbox.Body(string(body)))
			w.assertRun(run, tally{Status: RunFailed, Calls: 1})
			assert.Contains(t, messageOf(run), mend)
			assert.Contains(t, w.openAlerts()[causeFailed], mend)
		}
	})
}

func TestARefusalCostsOneCallAndSaysWhatToDo(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		for code, mend := range map[string]string{
			"30": "copy it again", "31": "renew it", "32": "register its public address", "33": "set " + w.set.source.KeySetting(), "34": "exactly one",
			"20": either(w, "apply for the disaster news", "DSSP-IF-00247"), "10": "news.base_url", "11": "news.base_url", "12": "news.base_url", "13": "news.base_url",
		} {
			run := w.collectAgainst(newsbox.Code(code))
			w.assertRun(run, tally{Status: RunFailed, Calls: 1})
			assert.Contains(t, messageOf(run), "code "+code)
			assert.Contains(t, messageOf(run), mend)
			assert.Contains(t, w.openAlerts()[causeFailed], messageOf(run))
		}
	})
}

func TestARefusalInTheMiddleStopsTheCallsAndKeepsWhatIsStored(t *testing.T) {
	both(t, func(_ *testing.T, w *world) {
		w.publish(50)
		w.failPage(3, 0, newsbox.Code("31"))
		w.assertRun(w.collect(), tally{Status: RunFailed, New: 20, Calls: 3})
		w.assertOnce(numbers(1, 20)...)
	}, oneAtATime)
}

func TestPassingFaultsAreRetried(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		faults := []http.HandlerFunc{
			newsbox.Code("01"), newsbox.Code("02"), newsbox.Code("99"), newsbox.Code("77"), newsbox.Status(http.StatusBadGateway), newsbox.Reset(),
		}
		for i, reply := range faults {
			w.publish(1)
			w.failPage(1, 2, reply)
			w.assertRun(w.collect(), tally{Status: RunSuccess, New: 1, Unchanged: i, Calls: 3})
		}
		w.assertOnce(numbers(1, len(faults))...)
		assert.Zero(t, w.count("alerts"))
	})
}
