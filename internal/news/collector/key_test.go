package collector

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

// refusingURL is the near end of a connection to the sandbox: nothing listens on its port, and
// unlike a closed listener's, no other process can take it meanwhile.
func (w *world) refusingURL() string {
	conn, err := net.Dial("tcp", strings.TrimPrefix(w.baseURL, "http://"))
	require.NoError(w.t, err)
	w.t.Cleanup(func() { _ = conn.Close() })
	return "http://" + conn.LocalAddr().String()
}

func (w *world) everythingStored() string {
	var all strings.Builder
	for _, table := range w.tables() {
		for _, name := range w.columnsOf(table) {
			fmt.Fprintf(&all, "%s\n", column[any](w, "SELECT t."+name+" FROM "+table+" t"))
		}
	}
	return all.String()
}

func TestTheKeyAppearsInNoLogErrorTraceOrTable(t *testing.T) {
	bothIdle(t, func(t *testing.T, w *world) {
		var shown []string
		key := either(w, apiKey, newsbox.TextsKey(apiKey))
		for _, c := range []struct {
			says  string
			reply http.HandlerFunc
			set   setting
		}{
			{"refused", newsbox.Hang(), func(o *Options) { o.API.BaseURL = w.refusingURL() }},
			{"call the " + w.set.adjective + " API", newsbox.Hang(), func(o *Options) { o.API.Timeout = 20 * time.Millisecond }},
			{"HTTP 500", newsbox.Status(http.StatusInternalServerError), oneAtATime},
			{"code 30", newsbox.Body(`{"header":{"resultCode":"30","errorMsg":"unknown: ` + key + `"}}`), oneAtATime},
		} {
			in := w.newInstance(c.set, func(o *Options) { o.MaxRetries, o.Rounds = 1, 1 })
			in.start()
			w.site.Inject(newsbox.Fault{Reply: c.reply})
			run := w.collect()
			w.site.ClearFaults()
			in.stop()

			assert.Equal(t, RunFailed, run.Status)
			assert.Contains(t, messageOf(run), c.says)
			traced, err := json.Marshal(w.trace(run.ID))
			require.NoError(t, err)
			shown = append(shown, messageOf(run), string(traced))
		}

		for place, text := range map[string]string{"answers": strings.Join(shown, "\n"), "log": w.logs.String(), "tables": w.everythingStored()} {
			assert.Contains(t, text, "HTTP 500", "the failures reach the %s", place)
			assert.NotContains(t, text, keyCore, place)
		}
	})
}

func TestAKeyPastedWithQuotesSpacesAndPercentEncodingWorks(t *testing.T) {
	both(t, func(_ *testing.T, w *world) {
		w.assertRun(w.collect(), tally{Status: RunSuccess, Calls: 1})
	}, func(o *Options) { o.API.Key = ` "` + keyCore + `%2B%2F%3D%3D" ` })
}
