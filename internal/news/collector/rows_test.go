package collector

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

func (w *world) rejected() []Reject {
	return webtest.Get[db.Page[Reject]](w.client, prefix+"/rejected").Content
}

func withoutTags(whole WholeArticle) WholeArticle {
	whole.Tags = Article{}.Tags
	return WholeArticle{Article: whole.Article, Revisions: whole.Revisions}
}

func TestABadDateABlankTitleAndANULAmongGoodRows(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(3)
		w.add(4, noon, "널\x00문자", "본\x00문")
		w.add(5, noon, " \n", "본문\x00")
		const badDate = `{"YNA_NO":6,"YNA_TTL":"제목","YNA_CN":"본문","YNA_YMD":"2026-13-45 09:00:00"}`
		w.site.Add(newsbox.Article{JSON: badDate})

		first := w.collect()
		w.assertRun(first, tally{Status: RunSuccess, New: 4, Rejected: 2, Calls: 1})
		w.assertRun(w.collect(), tally{Status: RunSuccess, Unchanged: 4, Rejected: 2, Calls: 1})
		w.assertOnce(numbers(1, 4)...)
		assert.Equal(t, []string{"널문자", "본문"}, []string{w.article("4").Title, w.article("4").Content})

		shown := w.rejected()
		assert.ElementsMatch(t, either(w,
			[]string{"5: the title (YNA_TTL) is blank", `6: YNA_YMD "2026-13-45 09:00:00" is not a date and time`},
			[]string{"5: the content (MSG_CN) is blank", "6: CRT_DT is not a date and time"}),
			mapped(shown, func(r Reject) string { return *r.OriginID + ": " + r.Reason }))
		assert.Equal(t, []string{first.ID, first.ID}, mapped(shown, func(r Reject) string { return r.RunID }))
		assert.Contains(t, mapped(shown, func(r Reject) string { return r.Raw }),
			either(w, badDate, `{"SN":6,"MSG_CN":"[withheld]","RCPTN_RGN_NM":"[withheld]","CRT_DT":"2026-13-45 09:00:00"}`))

		w.retitle(5, "고친 제목")
		w.collect()
		w.assertOnce(numbers(1, 5)...)
	})
}

func TestRowsOfAnyShapeCannotFailTheirPage(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.add(1, noon, "깨진 \uFFFD 글자 🔥", "  <b>그대로</b>\r\n")
		for _, row := range []string{`null`, `7`, `{}`, `{"YNA_NO":[1]}`, `{"YNA_NO":"\u0000"}`, `{"YNA_NO":"\ud800"}`} {
			w.site.Add(newsbox.Article{JSON: row})
		}
		w.assertRun(w.collect(), tally{Status: RunSuccess, New: 1, Rejected: 6, Calls: 1})
		assert.Len(t, w.rejected(), 6)
		assert.Equal(t, []string{"깨진 \uFFFD 글자 🔥", "  <b>그대로</b>\r\n"}, []string{w.article("1").Title, w.article("1").Content})
		w.assertOnce("1")
	})
}

func TestTheLargestArticleCanBeCorrected(t *testing.T) {
	each(t, func(_ *testing.T, w *world) {
		w.add(1, noon, "a", strings.Repeat("<", (maxArticleBytes-3)/6))
		w.collect()
		w.retitle(1, "b")
		w.assertRun(w.collect(), tally{Status: RunSuccess, Updated: 1, Calls: 1})
		w.assertOnce("1")
	})
}

func TestAReusedArticleNumberIsAnotherArticle(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.add(7, noon.Add(-oneDay), "산불", "첫 기사")
		w.collect()
		w.add(7, noon.Add(-11*time.Hour), "지진", "둘째 기사") // still the 11th in UTC
		w.add(8, noon, "태풍", "늦은 기사")
		w.add(8, noon.Add(-oneDay), "호우", "이른 기사")
		w.assertRun(w.collect(), tally{Status: RunSuccess, New: 3, Unchanged: 1, Calls: 1})
		w.assertRun(w.collect(), tally{Status: RunSuccess, Unchanged: 4, Calls: 1})
		for id, title := range map[string]string{"7": "산불", "7-20260112": "지진", "8": "호우", "8-20260112": "태풍"} {
			assert.Equal(t, title, w.article(id).Title)
			assert.Equal(t, id[:1], w.article(id).OriginID)
		}

		w.site.Edit(7, func(a *newsbox.Article) { a.Title = strings.Replace(a.Title, "지진", "지진(종합)", 1) })
		w.assertRun(w.collect(), tally{Status: RunSuccess, Updated: 1, Unchanged: 3, Calls: 1})
		assert.Len(t, w.article("7-20260112").Revisions, 1)
		w.assertOnce("7", "7-20260112", "8", "8-20260112")
	})
}

func TestAnotherDateAloneMakesNoOtherArticle(t *testing.T) {
	both(t, func(_ *testing.T, w *world) {
		w.publish(1)
		w.collect()
		w.site.Edit(1, func(a *newsbox.Article) { a.Written = noon.Add(-oneDay) })
		w.assertRun(w.collect(), tally{Status: RunSuccess, Unchanged: 1, Calls: 1})
		w.assertOnce("1")
	})
}

func TestACorrectedTitleKeepsARevisionAndIsAnnouncedWithTheWholeOldRow(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		written, later := noon.Add(-time.Hour), noon.Add(10*time.Minute)
		w.add(1, written, "화재", "본문")
		w.collect()
		w.retitle(1, "화재(종합)")
		w.pass(10 * time.Minute)
		w.assertRun(w.collect(), tally{Status: RunSuccess, Updated: 1, Calls: 1})
		w.assertRun(w.collect(), tally{Status: RunSuccess, Unchanged: 1, Calls: 1})

		assert.Equal(t, WholeArticle{
			Article: Article{
				ID: "1", OriginID: "1", SourceID: "yonhapnews", Title: "화재(종합)", Content: "본문",
				WrittenAt: written, ModifiedAt: later, CreatedAt: noon, UpdatedAt: later,
			},
			Revisions: []Revision{{Number: 1, Title: "화재", Content: "본문", ModifiedAt: written, ReplacedAt: later}},
		}, withoutTags(w.article("1")))
		events := w.heard()
		require.Len(t, events, 2)
		assert.Equal(t, "u", events[1].Op)
		assert.Equal(t, events[0].After, events[1].Before)
		assert.Equal(t, new(w.article("1")).row(), events[1].After)

		w.retitle(1, "화재")
		w.assertRun(w.collect(), tally{Status: RunSuccess, Updated: 1, Calls: 1})
		assert.Equal(t, []string{"화재(종합)", "화재"}, mapped(w.article("1").Revisions, func(r Revision) string { return r.Title }))
		assert.True(t, w.article("1").ModifiedAt.After(later), "it moves though the clock has not")
		w.assertOnce("1")
	})
}

func TestWithoutTrackUpdatesACorrectionIsSkipped(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(1)
		w.collect()
		before := w.article("1")
		w.retitle(1, "고친 제목")
		w.pass(time.Minute)
		w.assertRun(w.collect(), tally{Status: RunSuccess, Unchanged: 1, Calls: 1})
		assert.Equal(t, before, w.article("1"))
		w.assertOnce("1")
	}, func(o *Options) { o.TrackUpdates = false })
}

func TestTwoTextsOfOneArticleSideBySideDoNotTakeTurns(t *testing.T) {
	for name, second := range map[string]newsbox.Article{
		"registered later":        {Written: noon, Registered: noon.Add(time.Minute)},
		"registered together":     {Written: noon, Registered: noon},
		"written on another day":  {Written: noon.Add(-oneDay), Registered: noon},
		"with no registered time": {Written: noon.Add(-oneDay)},
	} {
		second.Number, second.Title, second.Content = 1, "제목", "둘째 본문"
		t.Run(name, func(t *testing.T) {
			both(t, func(t *testing.T, w *world) {
				w.add(1, noon, "제목", "첫째 본문")
				w.site.Add(second)
				w.site.SetShuffled(true)
				w.collect()
				announced := len(w.heard())
				for range 3 {
					assert.Equal(t, RunSuccess, w.collect().Status)
				}
				assert.Len(t, w.heard(), announced)
				w.assertOnce("1")
			})
		})
	}
}

func TestASweepThatFindsNothingNewWritesNoArticleAndNoEvent(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(15)
		w.collect()
		if w.db.Dialect() == db.SQLite {
			// Change data capture would report even a write of the same values.
			w.exec("CREATE TRIGGER no_writes BEFORE UPDATE " + either(w, "ON articles", "OF content ON news_texts") +
				" BEGIN SELECT RAISE(ABORT, 'written'); END")
		}
		w.pass(10 * time.Minute)
		w.assertRun(w.collect(), tally{Status: RunSuccess, Unchanged: 15, Calls: 2})
		assert.Equal(t, 15, w.count(either(w, "articles WHERE updated_at = ?", "news_texts WHERE created_at = ?"), noon))
		assert.Equal(t, 15, w.count("bus_events WHERE topic = ?", either(w, "article-events", string(TextEvents))))
		w.assertOnce(numbers(1, 15)...)
	})
}
