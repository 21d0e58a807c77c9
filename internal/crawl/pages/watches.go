package pages

import (
	"cmp"
	"context"
	"net/url"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/watch"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
)

func (p pages) addWatches() {
	p.Page("crawl/watches", console.Show(service, "watches", p.watchList))
	p.Page("crawl/watches/new", console.Show(service, "new-watch", p.newWatch))
	p.Page("crawl/watches/{id}", console.Show(service, "watch", p.watch))
	p.Act("crawl/watches", service, p.createWatch)
	p.Act("crawl/watches/{id}", service, p.editWatch)
	p.Act("crawl/watches/{id}/test", service, func(v *console.Visit) error {
		tested, err := p.Watches.Test(v.Context(), v.ID())
		if err != nil {
			return err
		}
		return console.Answer(p.Console, v, "watch-tested", tested)
	})
	p.Act("crawl/watches/{id}/delete", service, func(v *console.Visit) error {
		return v.GoTo(p.Watches.Delete(v.Context(), v.ID()), console.Path+"crawl/watches", v.Say("The watch is deleted."))
	})
}

// filterView is a watch's filter in words, with the way to its list.
type filterView struct {
	Words string
	Query url.Values
	Link  string
}

func (p pages) describeFilter(v *console.Visit, c catalog.Criteria) (filterView, error) {
	var parts []string
	add := func(isSet bool, words string) {
		if isSet {
			parts = append(parts, words)
		}
	}
	query := criteriaQuery(c)
	names, err := p.Sellers.Names(v.Context(), []int64{c.SellerID})
	add(c.Brand != "", c.Brand)
	add(c.Words != "", "“"+c.Words+"”")
	add(c.SellerID != 0, cmp.Or(names[c.SellerID], v.Say("a seller that was deleted")))
	add(c.ItemNo != 0, v.Say("item %s", query.Get("item")))
	add(c.Option != "", v.Say("Option %s", c.Option))
	add(c.Type != "", v.Word(string(c.Type)))
	add(c.MinDropPercent > 0, v.Say("drops of %s%% or more", query.Get("minDropPercent")))
	add(c.MinDropPercent == 0 && c.Direction == catalog.Down, v.Say("Price drops"))
	add(c.Direction == catalog.Up, v.Say("Price rises"))
	add(c.MaxPrice > 0, v.Say("at %s or less", query.Get("maxPrice")))
	add(c.Currency != "", c.Currency)
	add(len(parts) == 0, v.Say("Every change"))
	return filterView{strings.Join(parts, " · "), query, console.Path + "crawl/changes?" + query.Encode()}, err
}

type watchView struct {
	crawler.Watch
	Described filterView
	Sent      console.Listing[watch.Sent]
}

func (p pages) watchList(v *console.Visit) (console.Listing[watchView], error) {
	page, err := p.Watches.List(v.Context(), v.Paging())
	views := make([]watchView, len(page.Content))
	for i := 0; i < len(views) && err == nil; i++ {
		views[i].Watch = page.Content[i]
		views[i].Described, err = p.describeFilter(v, views[i].Filter)
	}
	return console.ListOf(v, db.WithContent(page, views)), err
}

func (p pages) watch(v *console.Visit) (view watchView, err error) {
	if view.Watch, err = p.Watches.Get(v.Context(), v.ID()); err != nil {
		return view, err
	}
	if view.Described, err = p.describeFilter(v, view.Filter); err != nil {
		return view, err
	}
	sent, err := p.Watches.Sent(v.Context(), view.ID, v.Paging())
	view.Sent = console.ListOf(v, sent)
	return view, err
}

type newWatchView struct {
	Described filterView
	Preview   crawler.WatchPreview
}

func (p pages) newWatch(v *console.Visit) (view newWatchView, err error) {
	criteria, err := readCriteria(v.Query)
	if err == nil {
		view.Preview, err = p.PreviewWatch(v.Context(), criteria, v.Code)
	}
	if err == nil {
		view.Described, err = p.describeFilter(v, criteria)
	}
	return view, err
}

func (p pages) createWatch(v *console.Visit) error {
	criteria, err := readCriteria(v.Posted)
	if err != nil {
		return err
	}
	draft := watch.Draft[catalog.Criteria]{
		Name: v.Posted("name"), Filter: criteria, SlackURL: v.Posted("slackUrl"), Email: v.Posted("email"),
		WebhookURL: v.Posted("webhookUrl"), Language: v.Code, DigestCron: v.Posted("digestCron"),
	}
	created, _, err := console.AnswerOnce(p.Console, v,
		func(ctx context.Context, tx *db.Tx) (watch.Created[catalog.Criteria], error) {
			return p.Watches.Create(ctx, tx, draft)
		})
	if err == nil && created.WebhookURL != nil { // its secret is shown only now
		return console.Answer(p.Console, v, "watch-created", created)
	}
	return v.GoTo(err, console.Path+"crawl/watches/"+strconv.FormatInt(created.ID, 10), v.Say("The watch is on."))
}

// editWatch saves what was edited. An address is shown hidden, so one that was left alone is never sent back.
func (p pages) editWatch(v *console.Visit) error {
	_, err := p.Watches.Edit(v.Context(), v.ID(), watch.Change[catalog.Criteria]{
		Name: v.Edited("name"), SlackURL: v.Edited("slackUrl"), Email: v.Edited("email"), WebhookURL: v.Edited("webhookUrl"),
		DigestCron: v.Edited("digestCron"), Status: (*watch.Status)(v.Edited("status")),
	})
	return v.GoBack(err, v.Say("Saved."))
}
