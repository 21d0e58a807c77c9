// Package pages is the console's section for the news.
package pages

import (
	"embed"
	"html/template"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/news/collector"
)

//go:embed templates ko.toml
var files embed.FS

const service = "news"

type pages struct {
	*console.Console
	collector *collector.Service
}

// Add adds the pages. s is nil in a process without the collector, which asks a peer to render them.
func Add(c *console.Console, s *collector.Service) console.Section {
	pages{c, s}.addPages()
	return console.Section{
		Name: console.Phrase("News"), Files: files, Readable: []string{service},
		Menu: []console.MenuItem{
			console.Item("Articles", "news/articles", service), console.Item("Revisions", "news/revisions", service),
			console.Item("Runs", "news/runs", service), console.Item("Rejected rows", "news/rejected", service),
		},
		Health: []console.Part{console.Show(service, "news-health", func(v *console.Visit) (collector.Summary, error) {
			return s.Summarise(v.Context())
		})},
		Funcs:    template.FuncMap{"diff": diff},
		Statuses: map[string]console.Meaning{"REGULAR": console.Plain("Regular"), "BACKFILL": console.Plain("Backfill")},
		Labels:   map[string]console.Phrase{"startDate": console.Phrase("First day")},
	}
}

func (p pages) addPages() {
	p.Page("news/articles", console.Show(service, "articles", p.articles))
	p.Page("news/articles/{id}", console.Show(service, "article", p.article))
	console.Export(p.Console, "articles", service, func(v *console.Visit, each func([]collector.Article) error) error {
		return p.collector.WalkFound(v.Context(), articleQuery(v), each)
	})
	p.Page("news/revisions", console.Show(service, "revisions", p.revisions))
	p.Page("news/rejected", console.Show(service, "rejected", p.rejectedRows))

	p.Page("news/runs", console.Show(service, "news-runs", p.sweeps))
	p.Act("news/runs", service, func(v *console.Visit) error {
		from, err := collector.ParseDay("startDate", v.Posted("startDate"))
		if err == nil {
			_, err = p.collector.Collect(v.Context(), from)
		}
		return v.GoTo(err, console.Path+"news/runs", v.Say("The sweep is queued."))
	})
}

func (p pages) revisions(v *console.Visit) (console.Listing[collector.Article], error) {
	page, err := p.collector.ListCorrected(v.Context(), v.Words(), v.Since(), v.Paging())
	return console.ListOf(v, page), err
}

type sweepList struct {
	console.Listing[collector.Run]
	Enabled bool
	// PausedUntil is when the quota returns. Every unfinished run waits for that.
	PausedUntil *time.Time
	// Traced are the runs whose events are still kept.
	Traced map[string]bool
	// Pruned means that the list is empty only because its runs are past the retention.
	Pruned bool
}

func (p pages) sweeps(v *console.Visit) (sweepList, error) {
	status, kind := collector.RunStatus(v.Query("status")), collector.RunKind(v.Query("kind"))
	filter := collector.RunFilter{Status: status, Kind: kind, Words: v.Words()}
	page, err := p.collector.ListRuns(v.Context(), filter, v.Paging())
	if err != nil {
		return sweepList{}, err
	}
	list := sweepList{Listing: console.ListOf(v, page), Enabled: p.collector.Enabled()}
	if page.TotalElements == 0 && filter == (collector.RunFilter{}) {
		list.Pruned, err = p.collector.HasSwept(v.Context())
		return list, err
	}
	if list.PausedUntil, err = p.collector.PausedUntil(v.Context()); err != nil {
		return list, err
	}
	ids := console.Map(page.Content, func(r collector.Run) string { return r.ID })
	list.Traced, err = bus.TracedSubjects(v.Context(), p.DB, ids...)
	return list, err
}

type rejectList struct {
	console.Listing[collector.Reject]
	KeptRuns map[string]bool
}

func (p pages) rejectedRows(v *console.Visit) (rejectList, error) {
	page, err := p.collector.ListRejects(v.Context(), v.Words(), v.Since(), v.Paging())
	if err != nil {
		return rejectList{}, err
	}
	runIDs := console.Map(page.Content, func(r collector.Reject) string { return r.RunID })
	kept, err := p.collector.KeptRuns(v.Context(), runIDs)
	return rejectList{console.ListOf(v, page), kept}, err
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

func (p pages) article(v *console.Visit) (articleView, error) {
	v.Words() // bounds what is highlighted
	whole, err := p.collector.FindArticle(v.Context(), v.PathID())
	if err != nil {
		return articleView{}, err
	}
	view, title, content := articleView{Article: whole.Article}, whole.Title, whole.Content
	for _, earlier := range whole.Revisions {
		view.Corrections = append(view.Corrections, correction{earlier, title, content})
		title, content = earlier.Title, earlier.Content
	}
	traced, err := bus.TracedSubjects(v.Context(), p.DB, whole.ID)
	view.Traced = traced[whole.ID]
	return view, err
}

func articleQuery(v *console.Visit) collector.Query {
	return collector.Query{Words: v.Words(), From: v.Query("from"), To: v.Query("to")}
}

type articleList struct {
	console.Listing[collector.Article]
	PerDay console.Chart
}

func (p pages) articles(v *console.Visit) (articleList, error) {
	query := articleQuery(v)
	page, err := p.collector.Search(v.Context(), query, v.Paging())
	if err != nil {
		return articleList{}, err
	}
	last, _ := collector.ParseDay("to", query.To) // Search has validated it
	days, err := p.collector.CountByDay(v.Context(), last, console.ChartedDays)
	if err != nil {
		return articleList{}, err
	}
	bars := console.Map(days, func(d collector.DayCount) console.Bar {
		return console.Bar{Label: string(d.Day), Value: d.Articles}
	})
	bars[len(bars)-1].Unfinished = last == ""
	return articleList{console.ListOf(v, page), v.BarChart(v.Say("All articles per day"), bars, v.InUnits)}, nil
}
