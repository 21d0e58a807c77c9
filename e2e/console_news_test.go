package e2e

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/news/regions"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

func TestASafetyOfficersDayInABrowser(t *testing.T) {
	w := onSQLite(t).collecting().with("PABAL_NEWS_TEXTS_API_KEY", newsbox.TextsKey(newsKey))
	b := openBrowser(t)
	var number int64
	write := func(title, content string) {
		number++
		w.news.Add(newsbox.Article{Number: number, Title: title, Content: content, Written: time.Now(), Registered: time.Now()})
	}
	write("양주 아파트서 불…주민 20명 대피", "오전 9시 10분께 경기 양주시 옥정동의 아파트에서 불이 나 주민 20명이 대피했다.")
	write("양주 아파트 화재 2시간 만에 진화(종합)", "경기 양주시 옥정동의 아파트에서 난 불이 꺼졌다. 2명이 다쳤다.")
	write("양주 국도서 버스·트럭 추돌…5명 부상", "경기 양주시의 국도에서 버스와 트럭이 추돌해 5명이 다쳤다.")
	write("남양주 창고서 불…1명 부상", "경기 남양주시 진접읍의 창고에서 불이 나 1명이 다쳤다.")
	write("강릉 야산서 산불…헬기 5대 투입", "강원 강릉시 옥계면의 야산에서 산불이 발생해 산림 당국이 진화 작업을 벌이고 있다.")
	w.news.Texts.Add(newsbox.Text{
		Number: 1, Content: "오늘 09:10 양주시 옥정동 아파트 화재 발생, 인근 주민은 대피 바랍니다.", Recipients: "경기도 양주시 ",
		Level: "안전안내", Kind: "화재", Sent: time.Now(), Registered: time.Now(), Modified: time.Now(),
	})
	told := make(chan string, 100)
	slack := serveOnLoopback(t, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body) // a short one fails the test below
		told <- string(body)
	}))
	s := w.serve()
	s.until("the reports are tagged", func() bool { return w.count("news_reports") == 6 })
	console := s.url + "/console/"
	b.signIn(console)

	b.step("go from the grid to one district's fires", func(t *testing.T, b browser) {
		b.click(".sections a", "News")
		b.sees("#by-place header", "Incidents: 4")
		assert.Len(t, b.texts(".tiles li"), len(regions.Provinces()))
		b.picture("grid")
		b.click(".tiles .shade-4 a", "Gyeonggi")
		b.sees(".pager", "of 3")
		b.click("#by-place a", "양주시 2")
		b.sees(".pager", "of 2")
		b.click("#by-kind a", "Fire")
		b.sees(".pager", "of 1")
		b.sees("#list", "Reports: 3")
		b.picture("incidents")
	})
	fires := evaluate[string](b, "location.href")
	b.step("open an incident, and see why a report was tagged", func(t *testing.T, b browser) {
		b.click("#list a", "")
		b.sees("main", "Others of this place and kind")
		b.sees("#list", "Emergency text")
		assert.Len(t, b.texts("#list li"), 3)
		b.click("#list a", "양주 아파트서 불")
		b.sees("#tags q", "경기 양주시 옥정동")
		b.sees("#tags", "It reports one")
		b.picture("why")
	})
	b.step("correct a tag, and take it back", func(t *testing.T, b browser) {
		b.click("#correct summary", "")
		b.fill("[name=regions]", "중구"+kb.Enter)
		b.sees(".fault", "부산광역시 중구")
		b.fill("[name=regions]", "부산 중구"+kb.Enter)
		b.sees("#tags tr", "Set by an operator")
		b.until(`document.querySelector("#correct").open = true`)
		b.click("#correct button", "Follow the rules again")
		b.sees("#tags", "경기도 양주시")
		assert.Regexp(t, `^\[[^\]]*status of 400[^\]]*\]$`, fmt.Sprint(b.complaints.take()))
	})
	b.step("tick two kinds, and take the feed", func(t *testing.T, b browser) {
		b.open(console + "news/articles?region=강원")
		b.click(".choices summary", "Kinds")
		b.click(".choices label", "Wildfire")
		b.click(".choices label", "Heavy rain")
		b.click(".apply button", "Apply")
		b.sees(".choices summary", "Heavy rain")
		b.click("#feed button", "Get the feed")
		b.sees("pre.secret", "token=")
		feed, err := http.Get(b.texts("pre.secret")[0])
		require.NoError(t, err)
		defer feed.Body.Close()
		entries, err := io.ReadAll(feed.Body)
		require.NoError(t, err)
		assert.Equal(t, 1, strings.Count(string(entries), "<entry>"))
		assert.Contains(t, string(entries), "강릉 야산서 산불")
	})
	b.step("make a watch, which tells of ten reports of a new fire once", func(t *testing.T, b browser) {
		b.open(fires)
		b.click("#watch-this", "Watch this")
		b.sees("#preview", "Matches: 1")
		b.fill("[name=slackUrl]", slack+kb.Enter)
		b.sees(".notice", "The watch is on.")
		for i := range 10 {
			write(fmt.Sprintf("양주 섬유공장서 불…%d명 부상", i+1), "오전 11시 40분께 경기 양주시 은현면의 섬유공장에서 불이 나 직원들이 다쳤다.")
			if i%5 == 4 {
				w.run("news", "collect")
			}
		}
		s.until("the watch has told all that it has", func() bool {
			return w.count("news_reports") == 16 && w.count("watch_messages") > 0
		})
		assert.Equal(t, 1, w.count("watch_matches"))
		assert.Equal(t, 1, strings.Count(<-told, "섬유공장"))
		assert.Empty(t, told)
	})
	b.step("no page of the news scrolls sideways on a phone", func(t *testing.T, b browser) {
		b.do(chromedp.EmulateViewport(375, 667))
		for _, path := range []string{"places", "places?region=경기", "incidents", "incidents/1", "articles/1", "texts", "texts/1", "watches/1"} {
			b.open(console + "news/" + path)
			assert.LessOrEqual(t, evaluate[int](b, `document.querySelectorAll("details").forEach((d) => (d.open = true)); document.documentElement.scrollWidth`), 375, path)
		}
	})
}
