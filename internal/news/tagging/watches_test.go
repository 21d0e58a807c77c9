package tagging_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// watch makes a watch, and returns a function that gives all the messages that Slack has had from it.
func (w *world) watch(filter string) (told func() []string) {
	w.t.Helper()
	var (
		mu       sync.Mutex
		messages []string
	)
	slack := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var message struct{ Text string }
		assert.NoError(w.t, json.NewDecoder(r.Body).Decode(&message))
		mu.Lock()
		defer mu.Unlock()
		messages = append(messages, message.Text)
	}))
	w.t.Cleanup(slack.Close)
	body := fmt.Sprintf(`{"name": "Mine", "filter": %s, "slackUrl": %q}`, filter, slack.URL)
	webtest.Decode[struct{}](w.Do("POST "+prefix+"/watches", body), http.StatusCreated)
	return func() []string {
		w.pass(time.Hour)
		mu.Lock()
		defer mu.Unlock()
		return slices.Clone(messages)
	}
}

func TestAWatchTellsOfAnIncidentOnceWhenItFirstMatches(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		fires := w.watch(`{"region": "양주시", "kind": ["화재", "호우"]}`)
		deaths := w.watch(`{"q": "숨져 OR 사망", "kind": "화재"}`)
		everything := w.watch(`{"region": "41630", "incidents": false}`)
		w.fire(noon, "남양주", "경기 남양주시 다산동")
		w.write(noon, "양주시, 화재 대비 합동 훈련 실시", "경기 양주시는 화재를 가정한 훈련을 했다고 밝혔다.")
		for range 10 {
			w.fire(w.clock.Now(), "양주", "경기 양주시 옥정동")
			w.collect()
			w.pass(10 * time.Minute)
		}
		require.Len(t, fires(), 1)
		assert.Contains(t, fires()[0], "양주 아파트서 불")
		assert.Contains(t, fires()[0], fmt.Sprint("https://pabal.example/console/news/incidents/", *w.article("3").IncidentID))
		assert.Empty(t, deaths())

		w.pass(2 * time.Hour) // past the retention
		require.NoError(t, w.watches.Prune(t.Context()))
		w.write(w.clock.Now(), "양주 아파트 화재로 1명 숨져", "경기 양주시 옥정동의 아파트에서 난 불로 1명이 숨졌다.")
		w.collect()
		w.changeRules()
		assert.Len(t, deaths(), 1, "a later report is the first to match")
		assert.Len(t, fires(), 1)
		all := strings.Join(everything(), "\n")
		assert.Equal(t, []int{1, 1}, []int{strings.Count(all, "합동 훈련"), strings.Count(all, "양주 아파트")})
	})
}

func TestAWatchTellsNothingOfABackfillOrOfWhatWasStoredBeforeIt(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.fire(noon, "양주", "경기 양주시 옥정동")
		w.collect()
		w.pass(time.Minute)
		told := w.watch(`{}`)
		w.fire(noon.AddDate(0, 0, -3), "파주", "경기 파주시 금촌동")
		w.collect()
		w.changeRules()
		assert.Empty(t, told())

		w.send(w.clock.Now(), "강원특별자치도 강릉시 ", "산불", "오늘 13:00 강릉시 옥계면 산불 발생, 인근 주민은 대피 바랍니다.")
		w.collect()
		assert.Len(t, told(), 1)

		w.pass(20 * 24 * time.Hour)
		w.fire(w.clock.Now().AddDate(0, 0, -10), "김해", "경남 김해시 삼계동")
		w.fire(w.clock.Now().AddDate(0, 0, -3), "제천", "충북 제천시 하소동")
		w.collect()
		require.Len(t, told(), 2, "what happened during an outage of some days is told")
		assert.Contains(t, told()[1], "제천")
		assert.NotContains(t, told()[1], "김해")
	})
}

func TestAWatchWithAFilterThatCannotBeUnderstoodIsRefused(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		for _, filter := range []string{`{"region": "중구"}`, `{"kind": "불꽃"}`, `{"q": "(화재"}`, `{"place": "양주"}`} {
			w.Do("POST "+prefix+"/watches", `{"name": "Mine", "slackUrl": "http://127.0.0.1:9/", "filter": `+filter+"}").
				Refused(http.StatusBadRequest, apperr.ValidationFailed)
		}
	})
}
