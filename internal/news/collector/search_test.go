package collector

import (
	"context"
	"net/url"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/news/regions"
	"github.com/pabal-dev/pabal/internal/news/textindex"
)

// unannounced saves time where there are many articles and their events are not the subject.
func unannounced(o *Options) { o.Publish = false }

func articleID(a Article) string { return a.ID }

func (w *world) search(query string) db.Page[Article] {
	w.t.Helper()
	return webtest.Get[db.Page[Article]](w.client, prefix+"/articles?"+query)
}

func (w *world) found(words string) []string {
	w.t.Helper()
	return mapped(w.search("q="+url.QueryEscape(words)).Content, articleID)
}

// stockArchive stores six articles to search for, among just enough others to make a segment.
func (w *world) stockArchive() {
	midnight := time.Date(2026, 1, 10, 0, 0, 0, 0, regions.Korea())
	w.add(1, midnight.Add(-time.Second), "공장화재로 대피", "울산 LNG 저장소")
	w.add(2, midnight, "산불 진화율 100%", "강릉 화재 현장")
	w.add(3, midnight.Add(oneDay-time.Second), norm.NFD.String("울산 지진"), `file_name C:\temp 화 재`)
	w.add(4, midnight.Add(oneDay), "Typhoon ÉCLAIR 🔥", "1000 filename 불")
	w.add(5, midnight.Add(oneDay), "끝이 화", "재난으로 시작")
	w.add(6, midnight.Add(oneDay), "중앙재난안전대책본부", "화재")
	w.publish(minSegment - 6)
	require.Equal(w.t, minSegment, w.backfill("2026-01-01").New)
}

func (w *world) assertArchiveAnswers() {
	t := w.t
	t.Helper()
	for words, want := range map[string][]string{
		"불": {"4", "2"}, "화재": {"6", "2", "1"}, "재난안전대책": {"6"}, "없는말": {}, "재화": {},
		"울산 화재": {"1"}, " 화재\u3000울산 화재 ": {"1"}, "화재 없는말": {}, "대피울산": {},
		"lng": {"1"}, "TYPHOON éclair": {"4"}, "eclair": {}, "🔥": {"4"},
		"지진": {"3"}, norm.NFD.String("울산"): {"3", "1"},
		"%": {"2"}, "100%": {"2"}, "_": {"3"}, "file_name": {"3"}, `\`: {"3"}, "화%": {}, "'": {},
	} {
		assert.Equal(t, want, w.found(words), "%q", words)
	}
	for query, want := range map[string][]string{
		"from=2026-01-10&to=2026-01-10": {"3", "2"}, "to=2026-01-09": {"1"}, "from=2026-01-11&to=20260111": {"6", "5", "4"},
		"q=화&from=2026-01-10&to=2026-01-10": {"3", "2"}, "q=화&to=2026-01-09": {"1"}, "q=화&from=2026-01-11": {"6", "5"},
		"q=화&from=2026-01-13": {}, "q=+&to=2026-01-09": {"1"},
	} {
		assert.Equal(t, want, mapped(w.search(query).Content, articleID), query)
	}
	for _, query := range []string{"q=화", "to=2026-01-11&from=2026-01-10"} {
		pages := []db.Page[Article]{w.search(query + "&size=3"), w.search(query + "&size=3&page=1"), w.search(query + "&size=3&page=2")}
		assert.Equal(t, w.search(query).Content, slices.Concat(pages[0].Content, pages[1].Content), query)
		assert.Empty(t, pages[2].Content, query)
		for _, page := range pages {
			assert.Equal(t, []int64{5, 2}, []int64{page.TotalElements, page.TotalPages}, query)
		}
	}
	// These were all written at one moment, so only their ids order them.
	assert.Equal(t, w.search("from=2026-01-12&page=3"), w.search("q=제목&page=3"))
}

func TestSearchAnswersAlikeBeforeDuringAndAfterIndexing(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		w.startWithoutIndexer()
		w.stockArchive()
		require.Zero(t, w.count("news_index_segments"))
		w.assertArchiveAnswers()

		indexed := make(chan error, 1)
		go func() { indexed <- w.Index(t.Context()) }()
		for len(indexed) == 0 {
			assert.Equal(t, []string{"6", "2", "1"}, w.found("화재"))
		}
		require.NoError(t, <-indexed)
		require.Zero(t, w.count("news_versions WHERE NOT in_index"))
		w.assertArchiveAnswers()
	}, pageSize(1000), unannounced)
}

func TestSearchFollowsACorrectionOfAnIndexedArticle(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.stockArchive()
		require.Equal(t, 1, w.count("news_index_segments"), "a sweep asks for the indexing")
		w.retitle(1, "폭발로 대피")
		for segments := 1; segments <= 2; segments++ {
			w.backfill("2026-01-01")
			require.Equal(t, segments, w.count("news_index_segments"))
			assert.Equal(t, []string{"6", "2"}, w.found("화재"))
			assert.Equal(t, []string{"1"}, w.found("폭발"))
			assert.EqualValues(t, 1, w.search("q=대피").TotalElements)
			w.publish(minSegment)
		}
	}, pageSize(1000), unannounced)
}

func TestTwoIndexersAtOnceIndexEachArticleOnce(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		other := w.newInstance()
		w.startWithoutIndexer()
		w.stockArchive()
		var indexers sync.WaitGroup
		for _, in := range []*instance{w.instance, other} {
			indexers.Go(func() { assert.NoError(t, in.Index(t.Context())) })
		}
		indexers.Wait()
		assert.Equal(t, 1, w.count("news_index_segments"))
		assert.EqualValues(t, 3, w.search("q=화재").TotalElements)
	}, pageSize(1000), unannounced)
}

func TestASegmentIsDroppedIfAnArticleChangedWhileItWasBuilt(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.publish(2)
		w.collect()
		read, err := versions.All(t.Context(), w.db, "ORDER BY v.article_id")
		require.NoError(t, err)
		var builder textindex.Builder
		for _, v := range read {
			builder.Add(v.document(), v.searchText())
		}
		w.retitle(2, "폭발")
		w.collect()

		require.NoError(t, w.db.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error { return storeSegment(ctx, tx, read, builder.Segment()) }))
		assert.Zero(t, w.count("news_index_segments"))
		assert.Equal(t, []string{"2"}, w.found("폭발"))
	})
}

func TestWalkArticlesVisitsThoseWrittenOrCorrectedSince(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.publish(2)
		w.collect()
		w.pass(time.Hour)
		w.publish(1)
		w.retitle(1, "고친 제목")
		w.collect()
		for since, want := range map[time.Time][]string{{}: {"1", "2", "3"}, noon.Add(time.Hour): {"1", "3"}} {
			var visited []Article
			require.NoError(t, w.WalkArticles(t.Context(), Query{}, since, func(some []Article) error {
				visited = append(visited, some...)
				return nil
			}))
			assert.Equal(t, want, mapped(visited, articleID))
		}
	})
}
