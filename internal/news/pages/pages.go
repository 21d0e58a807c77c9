package console

import (
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/news/collector"
)

const newsService = "news"

func (c *console) addNews() {
	c.page("news/articles", show(newsService, "articles", c.articles))
	c.page("news/articles/{id}", show(newsService, "article", c.article))
	export(c, "articles", newsService, func(v *visit, each func([]collector.Article) error) error {
		return c.News.WalkFound(v.ctx(), articleQuery(v), each)
	})
	c.page("news/revisions", show(newsService, "revisions", func(v *visit) (listing[collector.Article], error) {
		page, err := c.News.ListCorrected(v.ctx(), v.words(), v.since(), v.paging())
		return listOf(v, page), err
	}))
	c.page("news/rejected", show(newsService, "rejected", c.rejectedRows))

	c.page("news/runs", show(newsService, "news-runs", c.sweeps))
	c.act("news/runs", newsService, func(v *visit) error {
		from, err := collector.ParseDay("startDate", v.form("startDate"))
		if err == nil {
			_, err = c.News.Collect(v.ctx(), from)
		}
		return v.goTo(err, Path+"news/runs", v.say("The sweep is queued."))
	})
}

type sweepList struct {
	listing[collector.Run]
	Enabled bool
	// PausedUntil is when the quota returns. Every unfinished run waits for that.
	PausedUntil *time.Time
	// Traced are the runs whose events are still kept.
	Traced map[string]bool
	// Pruned means that the list is empty only because its runs are past the retention.
	Pruned bool
}

func (c *console) sweeps(v *visit) (sweepList, error) {
	filter := collector.RunFilter{Status: collector.RunStatus(v.Query("status")), Kind: collector.RunKind(v.Query("kind")), Words: v.words()}
	page, err := c.News.ListRuns(v.ctx(), filter, v.paging())
	if err != nil {
		return sweepList{}, err
	}
	list := sweepList{listing: listOf(v, page), Enabled: c.News.Enabled()}
	if page.TotalElements == 0 && filter == (collector.RunFilter{}) {
		list.Pruned, err = c.News.HasSwept(v.ctx())
		return list, err
	}
	if list.PausedUntil, err = c.News.PausedUntil(v.ctx()); err != nil {
		return list, err
	}
	list.Traced, err = bus.TracedSubjects(v.ctx(), c.DB, pluck(page.Content, func(r collector.Run) string { return r.ID })...)
	return list, err
}

type rejectList struct {
	listing[collector.Reject]
	KeptRuns map[string]bool
}

func (c *console) rejectedRows(v *visit) (rejectList, error) {
	page, err := c.News.ListRejects(v.ctx(), collector.RejectFilter{Words: v.words(), Since: v.since()}, v.paging())
	if err != nil {
		return rejectList{}, err
	}
	kept, err := c.News.KeptRuns(v.ctx(), pluck(page.Content, func(r collector.Reject) string { return r.RunID }))
	return rejectList{listOf(v, page), kept}, err
}

type articleView struct {
	collector.Article
	// Corrections come newest first.
	Corrections []correction
	// Traced means that its events are still kept.
	Traced bool
}

// correction is an earlier text of an article, with the one that replaced it.
type correction struct {
	collector.Revision
	NextTitle, NextContent string
}

func (c *console) article(v *visit) (articleView, error) {
	v.words() // bounds what is highlighted
	whole, err := c.News.FindArticle(v.ctx(), v.r.PathValue("id"))
	if err != nil {
		return articleView{}, err
	}
	view, title, content := articleView{Article: whole.Article}, whole.Title, whole.Content
	for _, earlier := range whole.Revisions {
		view.Corrections = append(view.Corrections, correction{earlier, title, content})
		title, content = earlier.Title, earlier.Content
	}
	traced, err := bus.TracedSubjects(v.ctx(), c.DB, whole.ID)
	view.Traced = traced[whole.ID]
	return view, err
}

func articleQuery(v *visit) collector.Query {
	return collector.Query{Words: v.words(), From: v.Query("from"), To: v.Query("to")}
}

type articleList struct {
	listing[collector.Article]
	PerDay chart
}

func (c *console) articles(v *visit) (articleList, error) {
	query := articleQuery(v)
	page, err := c.News.Search(v.ctx(), query, v.paging())
	if err != nil {
		return articleList{}, err
	}
	last, _ := collector.ParseDay("to", query.To) // Search has read it
	days, err := c.News.CountByDay(v.ctx(), last, chartedDays)
	if err != nil {
		return articleList{}, err
	}
	bars := pluck(days, func(d collector.DayCount) bar { return bar{label: string(d.Day), value: d.Articles} })
	bars[len(bars)-1].unfinished = last == ""
	return articleList{listOf(v, page), v.barChart(v.say("All articles per day"), bars, v.inUnits)}, nil
}
