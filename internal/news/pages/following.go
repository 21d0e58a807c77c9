package pages

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/watch"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/news/tagging"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// addFollowing serves the two ways to hear of what a search will find: a watch and a feed.
func (p pages) addFollowing() {
	console.WatchPages[tagging.WatchFilter]{
		Service: service, Start: "news/incidents",
		Watches: func() *watch.Watches[tagging.WatchFilter] { return p.collector.Tags.Watches },
		Read:    readWatch, Describe: describeWatch, Preview: p.collector.PreviewWatch,
	}.AddTo(p.Console)
	p.Act("news/feeds", service, p.makeFeed)
}

func readWatch(get func(name string) string) (tagging.WatchFilter, error) {
	kinds := strings.FieldsFunc(get("kind"), func(r rune) bool { return r == ',' })
	return tagging.WatchFilter{Words: get("q"), Region: get("region"), Kinds: kinds}, nil
}

func describeWatch(v *console.Visit, w tagging.WatchFilter) (console.WatchedList, error) {
	list := console.WatchedList{
		Page: "news/incidents", Query: collector.Query{Words: w.Words, Region: w.Region, Kinds: w.Kinds}.Values(),
	}
	kinds := console.Map(w.Kinds, func(kind string) string { return kindIn(v.Code, kind) })
	parts := slices.DeleteFunc([]string{w.Region, strings.Join(kinds, ", "), w.Words}, func(s string) bool { return s == "" })
	if w.Incidents != nil && !*w.Incidents {
		list.Page, parts = "news/articles", append(parts, v.Say("Also what is no incident"))
	}
	list.Words = cmp.Or(strings.Join(parts, " · "), v.Say("Every incident"))
	return list, nil
}

// makeFeed issues a token that opens only feeds, and shows the feed's address with it.
func (p pages) makeFeed(v *console.Visit) error {
	address := url.Values{}
	for _, name := range []string{"q", "region", "kind", "incidents"} {
		if value := v.Posted(name); value != "" {
			address.Set(name, value)
		}
	}
	about := strings.Fields(address.Get("region") + " " + address.Get("kind") + " " + address.Get("q"))
	issued, err := p.Tokens.Create(v.Context(), text.Line(text.Excerpt(strings.Join(append([]string{"feed"}, about...), " "), 90)), token.Feed)
	if err != nil {
		return err
	}
	address.Set("token", issued.Secret)
	return console.Answer(v, "feed-made", v.Origin()+"/api/collector/feed.atom?"+address.Encode())
}
