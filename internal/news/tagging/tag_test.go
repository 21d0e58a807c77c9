package tagging_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/news/tagger"
	"github.com/pabal-dev/pabal/internal/news/tagging"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

func (w *world) incidents(query string) []tagging.Incident {
	w.t.Helper()
	return list[tagging.Incident](w, "/incidents", query).Content
}

func (w *world) correct(id, body string) webtest.Answer {
	return w.Do("PATCH "+prefix+"/articles/"+id+"/tags", body)
}

// changeRules stands for a release with other rules.
func (w *world) changeRules() {
	dbtest.Exec(w.t, w.db, "UPDATE news_versions SET tag_version = -1")
	require.NoError(w.t, w.Resume(w.t.Context()))
	w.pass(0)
	require.Zero(w.t, w.count("news_versions WHERE tag_version <> ?", tagger.Version))
}

func TestReportsOfOneFireAreOneIncidentAndTwoFiresStayTwo(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		text := w.send(noon.Add(-170*time.Minute), "경기도 양주시 ", "화재", "오늘 09:10 양주시 옥정동 아파트에서 화재 발생, 인근 주민은 대피 바랍니다.")
		first := w.fire(noon.Add(-2*time.Hour), "양주", "경기 양주시 옥정동")
		other := w.write(noon.Add(-time.Hour), "양주 섬유공장서 불…1명 부상", "오전 10시 40분께 경기 양주시 은현면의 섬유공장에서 불이 나 1명이 다쳤다.")
		w.collect()
		later := w.write(noon, "양주 아파트 화재 2시간 만에 진화(종합)", "경기 양주시 옥정동의 아파트에서 난 불이 2시간 만에 꺼졌다. 2명이 다쳤다.")
		w.collect()

		found := w.incidents("region=양주")
		require.Len(t, found, 2)
		assert.Equal(t, "양주 아파트 화재 2시간 만에 진화(종합)", found[0].Title)
		assert.Equal(t, []*string{&later, &first, nil}, mapped(found[0].Reports, func(r tagging.Report) *string { return r.ArticleID }))
		assert.Equal(t, &text, found[0].Reports[2].TextID)
		assert.Equal(t, &found[1].ID, w.article(other).IncidentID)
		assert.Equal(t, found[:1], w.incidents("q=진화"))
		assert.Equal(t, found[1], webtest.Get[tagging.Incident](w.Client, fmt.Sprint(prefix, "/incidents/", found[1].ID)))
		assert.Equal(t, []string{"경기도 양주시 화재 2026-01: 2 3 1"}, w.counts("by=region,kind,month"))

		w.changeRules()
		assert.Equal(t, found, w.incidents(""), "retagging keeps the incidents and their ids")
	})
}

func TestTagsFollowACorrectedArticle(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		id := w.fire(noon, "양주", "경기 양주시 옥정동")
		w.collect()
		assert.Contains(t, w.article(id).Causes, tagging.Cause{Tag: "41630", Words: "9시 10분께 경기 양주시 옥정동의 한"})
		w.site.Edit(1, func(a *newsbox.Article) {
			a.Title, a.Content = "파주 공장서 불", "경기 파주시 조리읍의 공장에서 불이 나 1명이 다쳤다."
		})
		w.collect()
		assert.Empty(t, w.articleIDs("region=양주"))
		assert.Equal(t, []string{"경기도 파주시: 1 1 0"}, w.counts("by=region"))
		assert.Len(t, w.incidents(""), 1)
	})
}

func TestAnOperatorsCorrectionSurvivesRetaggingUntilItIsTakenBack(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		id := w.fire(noon, "양주", "경기 양주시 옥정동")
		w.fire(noon, "양주", "경기 양주시 옥정동")
		w.collect()
		w.correct(id, `{"regions": ["고성군"]}`).Refused(http.StatusBadRequest, apperr.ValidationFailed)
		w.correct("404", `{"incident": false}`).Refused(http.StatusNotFound, "ARTICLE_NOT_FOUND")
		webtest.Decode[tagging.Explained](w.correct(id, `{"regions": ["강원 고성군"]}`), http.StatusOK)
		webtest.Decode[tagging.Explained](w.correct(id, `{"kinds": ["폭발"]}`), http.StatusOK)
		corrected := []string{"경기도 양주시 화재: 1 1 0", "강원특별자치도 고성군 폭발: 1 1 0"}
		assert.Equal(t, corrected, w.counts("by=region,kind"))

		w.site.Edit(1, func(a *newsbox.Article) { a.Title += "(종합)" })
		w.collect()
		w.changeRules()
		assert.Equal(t, corrected, w.counts("by=region,kind"))
		assert.Nil(t, webtest.Decode[tagging.Explained](w.correct(id, `{"incident": false}`), http.StatusOK).IncidentID)
		assert.Len(t, w.incidents(""), 1)

		assert.Equal(t, http.StatusNoContent, w.Do("DELETE "+prefix+"/articles/"+id+"/tags", "").Code)
		assert.Equal(t, []string{"경기도 양주시 화재: 1 2 0"}, w.counts("by=region,kind"))
	})
}

func TestCountsOfAnyPeriodEqualThoseOfItsReports(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.site.AddArchive(300, noon.AddDate(0, -3, 0), noon)
		w.site.AddTextArchive(60, noon.AddDate(0, -3, 0), noon)
		w.collect()
		assert.Equal(t, list[struct{}](w, "/articles", "kind=호우,홍수,화재&q=-없는낱말").TotalElements,
			list[struct{}](w, "/articles", "kind=호우,홍수,화재&size=1").TotalElements, "an article of two kinds counts once")
		for _, period := range []string{
			"", "from=2025-11-01", "to=2025-11-30", "from=2025-10-20&to=2026-01-05", "from=2025-11-03&to=2025-11-20",
			"from=2025-11-01&to=2025-12-31", "from=2025-11-20&to=2025-12-10",
		} {
			counts := list[tagging.Count](w, "/counts", period).Content
			require.Len(t, counts, 1, period)
			assert.Equal(t, list[struct{}](w, "/articles", period).TotalElements, counts[0].Articles, period)
			assert.Equal(t, list[struct{}](w, "/texts", period).TotalElements, counts[0].Texts, period)
			assert.Equal(t, list[struct{}](w, "/articles", period+"&incidents=true").TotalElements,
				list[tagging.Count](w, "/counts", period+"&incidents=true").Content[0].Articles, period)
		}
		// A search that every report matches counts them one by one.
		for _, query := range []string{"by=province,kind,month", "by=region&region=경기&incidents=true", "by=month&kind=화재&region=부산"} {
			assert.NotEmpty(t, w.counts(query), query)
			assert.Equal(t, w.counts(query), w.counts(query+"&q=-없는낱말"), query)
		}
	})
}

func TestTwoTaggersAtOnceMakeOneIncident(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		for range 300 {
			w.fire(noon, "양주", "경기 양주시 옥정동")
		}
		_, err := w.Collect(t.Context(), "")
		require.NoError(t, err)
		dbtest.Until(t, "all are tagged", func() bool {
			return !assert.NoError(t, w.Tags.CatchUp(t.Context())) || w.count("news_reports") == 300
		})
		w.pass(0)
		assert.Equal(t, []string{": 1 300 0"}, w.counts(""))
	})
}
