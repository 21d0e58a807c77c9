package tagging_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/news/regions"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

func TestListsFeedsAndExportsTakeAPlaceKindsAndIncidents(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		hoursAgo := func(n time.Duration) time.Time { return noon.Add(-n * time.Hour) }
		yangju := w.fire(hoursAgo(1), "양주", "경기 양주시 옥정동")
		namyangju := w.fire(hoursAgo(2), "남양주", "경기 남양주시 다산동")
		ward := w.fire(hoursAgo(3), "청주", "충북 청주시 흥덕구 복대동")
		crash := w.write(hoursAgo(4), "양주 국도서 버스·트럭 추돌…5명 부상", "경기 양주시의 국도에서 버스와 트럭이 추돌해 5명이 다쳤다.")
		budget := w.write(hoursAgo(50), "양주시, 화재 예방 예산 3억원 편성", "경기 양주시는 내년 화재 예방 사업에 예산을 편성했다고 밝혔다.")
		w.write(hoursAgo(5), "삼성화재, 대한항공 꺾고 3연승", "프로배구 삼성화재가 대전에서 열린 경기에서 이겼다.")
		toProvince := w.send(hoursAgo(1), "경기도 전체", "한파", "한파경보 발효 중이니 외출을 자제하세요.")
		toTwo := w.send(hoursAgo(2), "경기도 양주시 ,경기도 파주시 ", "호우", "하천 범람이 우려되니 대피하세요.")
		toBusan := w.send(hoursAgo(3), "부산광역시 중구 ", "새유형", "새로운 유형의 안내입니다.")
		w.collect()

		for query, want := range map[string][]string{
			"region=양주시": {yangju, crash, budget}, "region=41630": {yangju, crash, budget},
			"region=경기&kind=화재": {yangju, namyangju, budget}, "region=청주시": {ward}, "region=충북": {ward},
			"kind=화재&incidents=true": {yangju, namyangju, ward}, "kind=Fire&region=양주&incidents=true": {yangju},
			"region=양주&kind=화재,교통사고&incidents=true": {yangju, crash}, "kind=교통사고&kind=화재&region=양주&to=2026-01-11": {budget},
			"region=경기&q=아파트 -남양주": {yangju}, "region=제주": {},
			"kind=교통사고,화재&incidents=true": {yangju, namyangju, ward, crash},
		} {
			assert.Equal(t, want, w.articleIDs(query), query)
			assert.EqualValues(t, len(want), list[collector.Article](w, "/articles", query+"&size=1").TotalElements, query)
			feed := w.Do("GET "+prefix+"/feed.atom"+encoded(query), "")
			assert.Equal(t, len(want), strings.Count(feed.Body.String(), `href="https://pabal.example/console/news/articles/`), query)
		}
		for query, want := range map[string][]int64{
			"region=양주시": {toProvince, toTwo}, "region=가평군": {toProvince}, "region=경기": {toProvince, toTwo},
			"region=파주&kind=호우": {toTwo}, "kind=새유형": {toBusan}, "q=범람 OR 유형": {toTwo, toBusan}, "region=서울 중구": {},
		} {
			assert.Equal(t, want, w.textIDs(query), query)
		}

		var exported []collector.Article
		require.NoError(t, w.WalkArticles(t.Context(), collector.Query{Region: "양주", Incidents: true, Words: "-버스"}, time.Time{},
			func(some []collector.Article) error {
				exported = append(exported, some...)
				return nil
			}))
		require.Len(t, exported, 1)
		assert.Equal(t, []regions.Region{{Code: "41630", Name: "경기도 양주시"}}, exported[0].Regions)
	})
}

func TestWhatCannotBeUnderstoodIsRefusedEverywhere(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		for _, path := range []string{"/articles", "/texts", "/incidents", "/counts", "/feed.atom"} {
			for query, cause := range map[string]string{
				"region=중구": "서울특별시 중구 (11140), 부산광역시 중구 (26110)", "region=아틀란티스": "is no 시도 or 시군구",
				"kind=불꽃": "is no kind", `q="인명 피해`: "double quote", "q=(화재": "bracket", "q=화재 OR": "each side of OR",
			} {
				problem := w.Do("GET "+prefix+path+encoded(query), "").Refused(http.StatusBadRequest, apperr.ValidationFailed)
				assert.Contains(t, problem.Fields[0].Message, cause, path+query)
			}
		}
		w.Do("GET "+prefix+"/counts?by=colour", "").Refused(http.StatusBadRequest, apperr.ValidationFailed)
	})
}

func TestASearchThatReachesBeforeTheFirstCollectedDaySaysSo(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.fire(noon.AddDate(0, 0, -2), "양주", "경기 양주시 옥정동")
		w.collect()
		for _, path := range []string{"/articles", "/incidents", "/counts"} {
			assert.Nil(t, list[struct{}](w, path, "from=2026-01-10").Notice, path)
			for _, query := range []string{"from=2026-01-09", "to=2026-01-09"} {
				assert.Equal(t, new("nothing from before 2026-01-10 has been collected; a backfill reads earlier days"),
					list[struct{}](w, path, query).Notice, path)
			}
		}
	})
}

// The plain scan below is built from the same tree that the query is printed from, so it shares nothing with the parser.
func TestTheQueryLanguageAgreesWithAPlainScan(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		rng := rand.New(rand.NewPCG(14, 2026))
		words := func(most int) string {
			some := make([]string, 1+rng.IntN(most))
			for i := range some {
				some[i] = []string{"화재", "화", "재난", "불", "산불", "인명", "피해", "lng", "100%", "a_b"}[rng.IntN(10)]
			}
			return strings.Join(some, " ")
		}
		stored, texts := map[string][]string{}, map[int64]string{}
		add := func(count int) {
			for range count {
				title, content := words(3), words(8)
				spaced := strings.ReplaceAll(strings.ToUpper(content), " ", []string{" ", "  ", "\n"}[rng.IntN(3)])
				stored[w.write(noon.Add(-time.Duration(rng.IntN(100))*time.Hour), title, spaced)] = []string{title, content}
			}
			w.collect()
		}
		for range 30 {
			content := words(8)
			texts[w.send(noon, "경기도 전체", "기타", content)] = content
		}
		add(210)
		add(40)
		for _, number := range []int64{31, 32, 33} {
			title := words(3)
			w.site.Edit(number, func(a *newsbox.Article) { a.Title, a.Registered = title, noon })
			stored[fmt.Sprint(number)][0] = title
		}
		w.collect()
		require.Equal(t, 1, w.count("news_index_segments"))

		var invent func(depth int) (typed string, holds func(parts ...string) bool)
		invent = func(depth int) (string, func(...string) bool) {
			if depth == 0 || rng.IntN(4) == 0 {
				term := words(2)
				typed := term
				if strings.Contains(term, " ") || rng.IntN(5) == 0 {
					typed = `"` + term + `"`
				}
				return typed, func(parts ...string) bool {
					return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(part, term) })
				}
			}
			a, holdsA := invent(depth - 1)
			b, holdsB := invent(depth - 1)
			switch rng.IntN(4) {
			case 0:
				return "-" + a, func(parts ...string) bool { return !holdsA(parts...) }
			case 1:
				return "(" + a + " " + b + ")", func(parts ...string) bool { return holdsA(parts...) && holdsB(parts...) }
			case 2:
				return "(" + a + " OR " + b + ")", func(parts ...string) bool { return holdsA(parts...) || holdsB(parts...) }
			}
			return "(" + a + " OR " + b + " 피해)", func(parts ...string) bool {
				return holdsA(parts...) || holdsB(parts...) && strings.Contains(strings.Join(parts, " "), "피해")
			}
		}
		telling := 0
		for range 80 {
			typed, holds := invent(3)
			want, wantTexts := []string{}, []int64{}
			for id, parts := range stored {
				if holds(parts...) {
					want = append(want, id)
				}
			}
			for id, content := range texts {
				if holds(content) {
					wantTexts = append(wantTexts, id)
				}
			}
			found, err := w.Search(t.Context(), collector.Query{Words: typed}, db.Paging{Size: 1000})
			require.NoError(t, err, typed)
			got := mapped(found.Content, func(a collector.Article) string { return a.ID })
			require.Equal(t, slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got)), typed)
			require.ElementsMatch(t, wantTexts, w.textIDs("size=100&q="+typed), typed)
			if len(want) > 0 && len(want) < len(stored) {
				telling++
			}
		}
		assert.Greater(t, telling, 60, "queries that match some articles but not all")
	})
}
