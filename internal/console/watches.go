package console

import (
	"context"
	"fmt"
	"net/url"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/watch"
	"github.com/pabal-dev/pabal/internal/platform/lang"
)

// WatchPages is what an application adds to the pages that list, make and change its watches.
type WatchPages[F any] struct {
	// Service names the application. The pages are under SERVICE/watches.
	Service string
	// Start is the page of the list that watches are usually made from, and Example the filter of a new one.
	Start   string
	Example url.Values
	// Watches is called only in a process that runs the service.
	Watches func() *watch.Watches[F]
	// Read reads a filter. get is the visit's Query or Posted.
	Read     func(get func(name string) string) (F, error)
	Describe func(*Visit, F) (WatchedList, error)
	Preview  func(context.Context, F, lang.Code) (watch.Preview, error)
}

// WatchedList is a watch's filter in words, with the way to its list.
type WatchedList struct {
	Words string
	// Page is the list's path, and Query what WatchPages.Read takes.
	Page  string
	Query url.Values
}

// Link is the list's address.
func (l WatchedList) Link() string { return Path + l.Page + "?" + l.Query.Encode() }

// Base is the path of the list of watches.
func (p WatchPages[F]) Base() string { return p.Service + "/watches" }

// NewLink is the address at which a watch of the example is made.
func (p WatchPages[F]) NewLink() string { return NewWatchLink(p.Service, p.Example) }

// NewWatchLink is the address at which a watch with a filter is made.
func NewWatchLink(service string, filter url.Values) string {
	return Path + service + "/watches/new?" + filter.Encode()
}

// AddTo serves the pages.
func (p WatchPages[F]) AddTo(c *Console) {
	c.Page(p.Base(), Show(p.Service, "watches", p.list))
	c.Page(p.Base()+"/new", Show(p.Service, "new-watch", p.draft))
	c.Page(p.Base()+"/{id}", Show(p.Service, "watch", p.one))
	c.Act(p.Base(), p.Service, func(v *Visit) error { return p.create(c, v) })
	c.Act(p.Base()+"/{id}", p.Service, p.edit)
	c.Act(p.Base()+"/{id}/test", p.Service, func(v *Visit) error {
		tested, err := p.Watches().Test(v.Context(), v.ID())
		if err != nil {
			return err
		}
		return Answer(v, "watch-tested", tested)
	})
	c.Act(p.Base()+"/{id}/delete", p.Service, func(v *Visit) error {
		return v.GoTo(p.Watches().Delete(v.Context(), v.ID()), Path+p.Base(), v.Say("The watch is deleted."))
	})
}

type watchView[F any] struct {
	watch.Watch[F]
	Base      string
	Described WatchedList
	Sent      Listing[watch.Sent]
	Preview   watch.Preview
	Secret    string
}

type watchList[F any] struct {
	WatchPages[F]
	Listing[watchView[F]]
}

func (p WatchPages[F]) list(v *Visit) (watchList[F], error) {
	page, err := p.Watches().List(v.Context(), v.Paging())
	views := make([]watchView[F], len(page.Content))
	for i := 0; i < len(views) && err == nil; i++ {
		views[i], err = p.view(v, page.Content[i])
	}
	return watchList[F]{p, ListOf(v, db.WithContent(page, views))}, err
}

func (p WatchPages[F]) view(v *Visit, w watch.Watch[F]) (watchView[F], error) {
	described, err := p.Describe(v, w.Filter)
	return watchView[F]{Watch: w, Base: p.Base(), Described: described}, err
}

func (p WatchPages[F]) one(v *Visit) (view watchView[F], _ error) {
	found, err := p.Watches().Get(v.Context(), v.ID())
	if err == nil {
		view, err = p.view(v, found)
	}
	if err != nil {
		return view, err
	}
	sent, err := p.Watches().Sent(v.Context(), found.ID, v.Paging())
	view.Sent = ListOf(v, sent)
	return view, err
}

func (p WatchPages[F]) draft(v *Visit) (view watchView[F], _ error) {
	filter, err := p.Read(v.Query)
	if err != nil {
		return view, err
	}
	preview, err := p.Preview(v.Context(), filter, v.Code)
	if err == nil {
		view, err = p.view(v, watch.Watch[F]{Filter: filter})
	}
	view.Preview = preview
	return view, err
}

func (p WatchPages[F]) create(c *Console, v *Visit) error {
	filter, err := p.Read(v.Posted)
	if err != nil {
		return err
	}
	draft := watch.Draft[F]{
		Name: v.Posted("name"), Filter: filter, SlackURL: v.Posted("slackUrl"), Email: v.Posted("email"),
		WebhookURL: v.Posted("webhookUrl"), Language: v.Code, DigestCron: v.Posted("digestCron"),
	}
	created, _, err := AnswerOnce(c, v, func(ctx context.Context, tx *db.Tx) (watch.Created[F], error) {
		return p.Watches().Create(ctx, tx, draft)
	})
	if err == nil && created.WebhookURL != nil { // its secret is shown only now
		return Answer(v, "watch-created", watchView[F]{Watch: created.Watch, Base: p.Base(), Secret: created.Secret})
	}
	return v.GoTo(err, fmt.Sprint(Path, p.Base(), "/", created.ID), v.Say("The watch is on."))
}

// edit saves what was edited. An address is shown hidden, so one that was left alone is never sent back.
func (p WatchPages[F]) edit(v *Visit) error {
	_, err := p.Watches().Edit(v.Context(), v.ID(), watch.Change[F]{
		Name: v.Edited("name"), SlackURL: v.Edited("slackUrl"), Email: v.Edited("email"), WebhookURL: v.Edited("webhookUrl"),
		DigestCron: v.Edited("digestCron"), Status: (*watch.Status)(v.Edited("status")),
	})
	return v.GoBack(err, v.Say("Saved."))
}
