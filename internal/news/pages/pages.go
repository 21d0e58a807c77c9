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
			console.Item("By place", "news/places", service), console.Item("Incidents", "news/incidents", service),
			console.Item("Articles", "news/articles", service), console.Item("Emergency texts", "news/texts", service),
			console.Item("Watches", "news/watches", service), console.Item("Revisions", "news/revisions", service),
			console.Item("Runs", "news/runs", service), console.Item("Rejected rows", "news/rejected", service),
		},
		Lead: []console.Part{console.Show(service, "news-lead", pages{c, s}.lead).Still()},
		Health: []console.Part{console.Show(service, "news-health", func(v *console.Visit) (collector.Summary, error) {
			return s.Summarise(v.Context())
		})},
		Funcs: template.FuncMap{"diff": diff, "wanted": wanted, "kindIn": kindIn, "placeIn": placeIn},
		Statuses: map[string]console.Meaning{
			"REGULAR": console.Plain("Regular"), "BACKFILL": console.Plain("Backfill"),
			"ARTICLES": console.Plain("Articles"), "TEXTS": console.Plain("Emergency texts"),
		},
		Labels: map[string]console.Phrase{
			"startDate": console.Phrase("First day"), "region": console.Phrase("Place"), "kind": console.Phrase("Kind"),
			"regions": console.Phrase("Places"), "kinds": console.Phrase("Kinds"),
		},
	}
}

func (p pages) addPages() {
	p.addPlaces()
	p.addReports()
	p.addFollowing()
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
	// PausedUntil is when a data set's quota returns. Each of its unfinished runs waits for that.
	PausedUntil map[collector.DataSet]*time.Time
	// Traced are the runs whose events are still kept.
	Traced map[string]bool
	// Pruned means that the list is empty only because its runs are past the retention.
	Pruned bool
}

func (p pages) sweeps(v *console.Visit) (sweepList, error) {
	status, kind := collector.RunStatus(v.Query("status")), collector.RunKind(v.Query("kind"))
	filter := collector.RunFilter{Status: status, Kind: kind, DataSet: collector.DataSet(v.Query("dataSet")), Words: v.Words()}
	page, err := p.collector.ListRuns(v.Context(), filter, v.Paging())
	if err != nil {
		return sweepList{}, err
	}
	list := sweepList{Listing: console.ListOf(v, page), Enabled: p.collector.Enabled()}
	if page.TotalElements == 0 && filter == (collector.RunFilter{}) {
		list.Pruned, err = p.collector.HasSwept(v.Context())
		return list, err
	}
	list.PausedUntil = map[collector.DataSet]*time.Time{}
	for _, set := range []collector.DataSet{collector.Articles, collector.Texts} {
		if list.PausedUntil[set], err = p.collector.PausedUntilOf(v.Context(), set); err != nil {
			return list, err
		}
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
