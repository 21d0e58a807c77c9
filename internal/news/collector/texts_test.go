package collector

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/platform/settings"
)

func eachOfTexts(t *testing.T, test func(t *testing.T, w *world), settings ...setting) {
	t.Helper()
	databases.Each(t, func(t *testing.T, url string) {
		w := newWorldOf(t, Texts, url, settings...)
		w.start()
		test(t, w)
	})
}

func withTextsKey(o *Options) { o.TextsKey = settings.Secret(newsbox.TextsKey(apiKey)) }

func TestATextIsAnnouncedWhenItIsNewOrReallyChanged(t *testing.T) {
	eachOfTexts(t, func(t *testing.T, w *world) {
		w.site.Texts.Add(newsbox.Text{
			Number: 7, Content: "[양주시] 화재", Recipients: "경기도 양주시 ,서울특별시 ", Level: "안전안내", Kind: "화재", Sent: noon,
		})
		w.collect()
		var event map[string]json.RawMessage
		require.NoError(t, json.Unmarshal(w.trace("text-7")[0].Payload, &event))
		for name, want := range map[string]string{
			"textId": "7", "sentAt": `"2026-01-12T03:00:00Z"`, "content": `"[양주시] 화재"`, "level": `"안전안내"`, "kinds": `["화재"]`,
			"regions": `[{"code":"41630","name":"경기도 양주시"},{"code":"11","name":"서울특별시"}]`,
		} {
			assert.JSONEq(t, want, string(event[name]), name)
		}
		assert.Equal(t, "경기도 양주시 ,서울특별시 ", w.article("7").Content)

		w.site.Texts.Edit(7, func(t *newsbox.Text) {
			t.Modified, t.BareDates, t.Recipients = noon.Add(time.Hour), true, "서울특별시,경기도 양주시"
		})
		w.assertRun(w.collect(), tally{Status: RunSuccess, Unchanged: 1, Calls: 1})

		w.stop()
		w.exec("UPDATE news_texts SET tag_version = 5")
		w.site.Texts.Edit(7, func(t *newsbox.Text) { t.Level = "긴급재난" })
		w.request("")
		// The sweeper runs alone, or the text would be tagged again at once.
		w.stop = bustest.Background(t, func(ctx context.Context) { w.bus.Run(ctx, []string{TextsSweeperSubscription}) })
		dbtest.Until(t, "the sweep is over", func() bool { return w.latestRun().Status == RunSuccess })
		assert.Equal(t, 1, w.count("news_texts WHERE tag_version = 0 AND level = '긴급재난'"))
		w.stop()
		w.start()
		w.assertOnce("7")
	}, func(o *Options) { o.Publish = false })
}

func TestAReusedNumberDoesNotDestroyTheEarlierText(t *testing.T) {
	eachOfTexts(t, func(t *testing.T, w *world) {
		w.add(7, noon.Add(-oneDay), "산불", "")
		w.collect()
		w.add(7, noon, "지진", "")
		for range 2 {
			w.assertRun(w.collect(), tally{Status: RunSuccess, Unchanged: 1, Rejected: 1, Calls: 1})
		}
		assert.Equal(t, "산불", w.article("7").Title)
		require.Len(t, w.rejected(), 1)
		assert.Contains(t, w.rejected()[0].Raw, "지진")
	})
}

func TestNoticesOfMissingPersonsAreCountedAndLeaveNoTrace(t *testing.T) {
	eachOfTexts(t, func(t *testing.T, w *world) {
		const notice = "김새봄씨(여,78세)를 찾습니다"
		const escaped = `\uae40\uc0c8\ubd04`
		secrets := []string{"새봄", "78세", "찾습니다", "uc0c8"}
		for range 30 {
			if text := w.site.PublishText(noon); text.Person != "" {
				secrets = append(secrets, text.Person)
			}
		}
		run := w.collect()
		w.assertRun(run, tally{Status: RunSuccess, New: 21, Calls: 3})
		assert.Equal(t, []int{9, 30}, []int{run.Withheld, run.Seen})

		const sent = `"CRT_DT":"2026/01/12 09:00:00"`
		for _, row := range []string{
			`{"SN":"x","MSG_CN":"@"}`, `{"SN":41,"MSG_CN":"@","CRT_DT":"soon"}`, `{"SN":42,"MSG_CN":["@"],` + sent + `}`,
			`{"SN":43,"TEXT":"@",` + sent + `}`, `{"SN":"@","MSG_CN":"비"}`, `{"SN":45,"MSG_CN":"비","CRT_DT":"@"}`,
			`{"SN":46,"MSG_CN":"비","RCPTN_RGN_NM":"@",` + sent + `}`, `{"SN":47,"MSG_CN":"비","DST_SE_NM":"@",` + sent + `}`,
			`"@"`, `["@"]`, `{"@":1}`, `{"SN":48,"MSG_CN":"김새봄"}`, `{"SN":49,"TEXT":"` + escaped + `"}`,
			`{"SN":50,"MSG_CN":"` + escaped + `씨를 찾\u0000습니다",` + sent + `}`,
		} {
			w.site.Texts.Add(newsbox.Text{JSON: strings.ReplaceAll(row, "@", notice)})
		}
		run = w.collect()
		w.assertRun(run, tally{Status: RunSuccess, Unchanged: 21, Rejected: 9, Calls: 5})
		assert.Equal(t, 14, run.Withheld)
		assert.Contains(t, mapped(w.rejected(), func(r Reject) string { return r.Raw }),
			`{"SN":43,"TEXT":"[withheld]",`+sent+`}`)

		cutOff := `{"body":[{"MSG_CN":"` + notice
		for _, reply := range []http.HandlerFunc{
			newsbox.Body(cutOff), newsbox.Body(notice), pageOf(0, `{"MSG_CN":"`+notice+`"}`),
			func(out http.ResponseWriter, _ *http.Request) { http.Error(out, cutOff, http.StatusBadGateway) },
			func(out http.ResponseWriter, _ *http.Request) { // not even HTTP
				if conn, _, err := http.NewResponseController(out).Hijack(); assert.NoError(t, err) {
					_, _ = fmt.Fprintf(conn, "%s\r\n\r\n", notice)
					_ = conn.Close()
				}
			},
		} {
			assert.Equal(t, RunFailed, w.collectAgainst(reply).Status)
		}
		everything := w.everythingStored() + w.logs.String()
		for _, secret := range secrets {
			assert.NotContains(t, everything, secret)
		}

		w.damaged = true
		w.exec("UPDATE news_texts SET content = ? WHERE text_id = 1", notice)
		assert.Contains(t, w.findings(), "news.text-is-no-missing-person-notice: news_texts 1")
	}, noRetries)
}

func TestOneDataSetsTroubleLeavesTheOtherAlone(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.publish(2)
		w.site.PublishText(noon)
		w.site.SetQuota(0)
		w.fireJobs(10 * time.Minute)
		assert.Equal(t, []string{"RUNNING", "SUCCESS"}, column[string](w, "SELECT status FROM news_runs ORDER BY data_set"))
		assert.Contains(t, w.openAlerts(), causeQuota, "the texts' success does not clear it")
		paused, err := w.PausedUntilOf(t.Context(), Texts)
		require.NoError(t, err)
		assert.Nil(t, paused)

		w.site.SetQuota(-1)
		w.site.Texts.Inject(newsbox.Fault{Reply: newsbox.Code("31")})
		w.fireJobs(12 * time.Hour)
		w.assertOnce("1", "2")
		assert.Equal(t, []string{"news-texts-failed", "news-texts-stale"},
			column[string](w, "SELECT cause FROM alerts WHERE cause LIKE 'news-texts-%' ORDER BY cause"))
		assert.Len(t, w.openAlerts(), 2)
		summary, err := w.Summarise(t.Context())
		require.NoError(t, err)
		assert.True(t, summary.Stale && summary.Failing)
	}, withTextsKey)
}

func TestABackfillTakesOneDataSetOrAllThatHaveAKey(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		post := func(in *instance, more string) webtest.Answer {
			return in.client.Do("POST "+prefix+"/backfill", `{"startDate": "2026-01-10"`+more+`}`)
		}
		const ofTexts = `, "dataSet": "TEXTS"`
		post(w.instance, ofTexts).Refused(http.StatusServiceUnavailable, "TEXTS_OFF")
		w.assertInvalid(post(w.instance, `, "dataSet": "MAPS"`), "dataSet")

		keyed := w.newInstance(withTextsKey)
		first := webtest.Decode[Run](post(keyed, ofTexts), http.StatusAccepted)
		assert.Equal(t, []string{"TEXTS"}, column[string](w, "SELECT data_set FROM news_runs"))
		assert.Equal(t, Articles, webtest.Decode[Run](post(keyed, ""), http.StatusAccepted).DataSet)
		assert.Equal(t, 2, w.count("news_runs"), "the texts' backfill is joined")

		textsOnly := w.newInstance(withTextsKey, func(o *Options) { o.API.Key = "" })
		assert.Equal(t, first, webtest.Decode[Run](post(textsOnly, ""), http.StatusAccepted))
		post(textsOnly, `, "dataSet": "ARTICLES"`).Refused(http.StatusServiceUnavailable, "COLLECTOR_OFF")
	})
}
