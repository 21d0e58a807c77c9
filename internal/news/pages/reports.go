package pages

import (
	"context"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/news/regions"
	"github.com/pabal-dev/pabal/internal/news/tagging"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

func (p pages) addReports() {
	p.Page("news/articles", console.Show(service, "articles", p.articles))
	p.Page("news/articles/{id}", console.Show(service, "article", p.article))
	p.Act("news/articles/{id}/tags", service, p.correctTags)
	p.Act("news/articles/{id}/tags/reset", service, func(v *console.Visit) error {
		_, err := p.collector.Tags.Correct(v.Context(), v.PathID(), nil)
		return v.GoBack(err, v.Say("Saved."))
	})
	p.Page("news/texts", console.Show(service, "texts", p.texts))
	p.Page("news/texts/{id}", console.Show(service, "text", func(v *console.Visit) (collector.ShownText, error) {
		v.Words() // bounds what is highlighted
		return p.collector.FindText(v.Context(), v.ID())
	}))
	addExport(p, "articles", p.collector.WalkArticles)
	addExport(p, "texts", p.collector.WalkTexts)
}

func addExport[T interface{ Row() R }, R any](p pages, name string,
	walk func(context.Context, collector.Query, time.Time, func([]T) error) error) {
	p.Download(name, service, func(v *console.Visit, format sheet.Format, file io.Writer) (err error) {
		q := queryOf(v)
		q.Words = v.Query("q") // the walk refuses one that is too long
		_, err = collector.Export(file, format, p.Zone, func(visit func([]T) error) error {
			return walk(v.Context(), q, time.Time{}, visit)
		})
		return err
	})
}

type reportList struct {
	console.Listing[collector.Report]
	filters
	PerDay console.Chart
}

// articles lists the emergency texts too.
func (p pages) articles(v *console.Visit) (list reportList, _ error) {
	q := queryOf(v)
	found, err := p.collector.SearchReports(v.Context(), q, v.Paging())
	if err != nil {
		return list, err
	}
	last, _ := collector.ParseDay("to", q.To) // the search has validated it
	days, err := p.collector.CountByDay(v.Context(), last, console.ChartedDays)
	if err != nil {
		return list, err
	}
	bars := console.Map(days, func(d collector.DayCount) console.Bar {
		return console.Bar{Label: string(d.Day), Value: d.Articles}
	})
	bars[len(bars)-1].Unfinished = last == ""
	list.Listing, list.PerDay = console.ListOf(v, found.Page), v.BarChart(v.Say("All articles per day"), bars, v.InUnits)
	list.filters, err = filtersOf(p, v, q, found)
	return list, err
}

type textList struct {
	console.Listing[collector.ShownText]
	filters
}

func (p pages) texts(v *console.Visit) (list textList, _ error) {
	q := queryOf(v)
	found, err := p.collector.SearchTexts(v.Context(), q, v.Paging())
	if err == nil {
		list.Listing = console.ListOf(v, found.Page)
		list.filters, err = filtersOf(p, v, q, found)
	}
	return list, err
}

type articleView struct {
	collector.WholeArticle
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
	view, title, content := articleView{WholeArticle: whole}, whole.Title, whole.Content
	for _, earlier := range whole.Revisions {
		view.Corrections = append(view.Corrections, correction{earlier, title, content})
		title, content = earlier.Title, earlier.Content
	}
	traced, err := bus.TracedSubjects(v.Context(), p.DB, whole.ID)
	view.Traced = traced[whole.ID]
	return view, err
}

// Because returns the words that caused a tag.
func (a articleView) Because(tag string) (words []string) {
	for _, cause := range a.Causes {
		if cause.Tag == tag {
			words = append(words, cause.Words)
		}
	}
	return words
}

// Typed returns the tags as the form of a correction shows them, by the names of its inputs.
func (a articleView) Typed() map[string]string {
	return map[string]string{
		"regions": strings.Join(console.Map(a.Regions, func(r regions.Region) string { return r.Name }), ", "),
		"kinds":   strings.Join(a.Kinds, ", "), "incident": strconv.FormatBool(a.IncidentID != nil),
	}
}

// correctTags sets only what was edited. The rest goes on following the rules.
func (p pages) correctTags(v *console.Visit) error {
	list := func(name string) *[]string {
		if typed := v.Edited(name); typed != nil {
			return new(strings.FieldsFunc(strings.TrimRight(*typed, ", "), func(r rune) bool { return r == ',' }))
		}
		return nil
	}
	c := tagging.Correction{Regions: list("regions"), Kinds: list("kinds")}
	if typed := v.Edited("incident"); typed != nil {
		c.Incident = new(*typed == "true")
	}
	_, err := p.collector.Tags.Correct(v.Context(), v.PathID(), &c)
	return v.GoBack(err, v.Say("Saved."))
}
