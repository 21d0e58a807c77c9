package collector

import (
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

// publish adds short articles, written now and numbered on from the source's last.
func (w *world) publish(count int) {
	first := len(w.site.Articles()) + 1
	for number := first; number < first+count; number++ {
		w.add(number, w.clock.Now(), "제목 "+strconv.Itoa(number), "본문")
	}
}

func (w *world) add(number int, at time.Time, title, content string) {
	w.site.Add(newsbox.Article{Number: int64(number), Title: title, Content: content, Written: at, Registered: at})
}

func (w *world) retitle(number int64, title string) {
	w.site.Edit(number, func(a *newsbox.Article) { a.Title = title })
}

func (w *world) failPage(page, times int, reply http.HandlerFunc) {
	w.site.Inject(newsbox.Fault{When: func(r newsbox.Request) bool { return r.Page == page }, Times: times, Reply: reply})
}

func (w *world) pagesAsked() []int {
	return mapped(w.site.Requests(), func(r newsbox.Request) int { return r.Page })
}

func (in *instance) request(from Day) Run {
	in.t.Helper()
	run, err := in.Collect(in.t.Context(), from)
	require.NoError(in.t, err)
	return run
}

// collect takes a regular sweep as far as it goes without the clock moving.
func (w *world) collect() Run {
	w.t.Helper()
	return w.backfill("")
}

func (w *world) backfill(from Day) Run {
	w.t.Helper()
	queued := w.request(from)
	w.settle()
	return w.run(queued.ID)
}

func (w *world) run(id string) Run {
	w.t.Helper()
	return webtest.Get[Run](w.client, prefix+"/runs/"+id)
}

func (w *world) latestRun() Run {
	w.t.Helper()
	return webtest.Get[db.Page[Run]](w.client, prefix+"/runs").Content[0]
}

func (w *world) article(id string) WholeArticle {
	w.t.Helper()
	if w.set.name == Texts {
		return w.textAsArticle(id)
	}
	return webtest.Get[WholeArticle](w.client, prefix+"/articles/"+id)
}

func (w *world) mark() Day {
	return column[Day](w, "SELECT mark FROM news_coverage WHERE id = ?", w.set.coverageID)[0]
}

// tally is the part of a run that most tests care about.
type tally struct {
	Status                                   RunStatus
	New, Updated, Unchanged, Rejected, Calls int
}

func (w *world) assertRun(run Run, want tally) {
	w.t.Helper()
	assert.Equal(w.t, want, tally{run.Status, run.New, run.Updated, run.Unchanged, run.Rejected, run.Calls}, messageOf(run))
}

func messageOf(run Run) string {
	if run.Message == nil {
		return ""
	}
	return *run.Message
}

// heard returns what the subscriber has received, in order for each article.
func (w *world) heard() []ArticleEvent {
	w.t.Helper()
	w.settle()
	heardOf := map[int64]bool{}
	return mapped(column[string](w, "SELECT payload FROM heard ORDER BY id"), func(payload string) (event ArticleEvent) {
		if w.set.name == Texts {
			return w.textEvent(payload, heardOf)
		}
		require.NoError(w.t, json.Unmarshal([]byte(payload), &event))
		return event
	})
}

func (w *world) storedIDs() []string {
	return column[string](w, either(w, "SELECT article_id FROM articles", "SELECT text_id FROM news_texts"))
}

// assertOnce asserts that just these articles are stored, and that the subscriber heard each of their texts once.
func (w *world) assertOnce(ids ...string) {
	w.t.Helper()
	want := mapped(ids, func(id string) string { return "c " + id })
	revised := either(w, "SELECT article_id FROM news_revisions", "SELECT text_id FROM news_former_texts")
	for _, id := range column[string](w, revised) {
		want = append(want, "u "+id)
	}
	heard := mapped(w.heard(), func(e ArticleEvent) string { return e.Op + " " + e.After.ID })
	sorted := func(values []string) []string { return slices.Sorted(slices.Values(values)) }
	assert.Equal(w.t, sorted(ids), sorted(w.storedIDs()), "stored")
	assert.Equal(w.t, sorted(want), sorted(heard), "announced")
}

// numbers returns the ids from first to last.
func numbers(first, last int) (ids []string) {
	for number := first; number <= last; number++ {
		ids = append(ids, strconv.Itoa(number))
	}
	return ids
}

// openAlerts returns the summaries by cause, without the slug of the world's data set.
func (w *world) openAlerts() map[string]string {
	w.t.Helper()
	page, err := alert.List(w.t.Context(), w.db, alert.Open, db.Paging{Size: 100})
	require.NoError(w.t, err)
	summaries := map[string]string{}
	for _, a := range page.Content {
		summaries[strings.TrimPrefix(a.Cause, w.set.cause(""))] = a.Summary
	}
	return summaries
}
