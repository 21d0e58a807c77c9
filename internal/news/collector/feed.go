package collector

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/gorilla/feeds"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/tagging"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// feedLength is about two days of articles, for a reader that looks once a day.
const feedLength = 100

type feedQuery struct {
	Query
	Token string `query:"token" doc:"A feed token, for readers that cannot send a header."`
}

// Values returns the query as the parameters of an address.
func (q Query) Values() url.Values {
	values := url.Values{}
	for name, value := range map[string]string{
		"q": strings.Join(strings.Fields(q.Words), " "), "from": q.From, "to": q.To, "region": q.Region,
		"kind": strings.Join(q.Kinds, ","), "incidents": map[bool]string{true: "true"}[q.Incidents],
	} {
		if value != "" {
			values.Set(name, value)
		}
	}
	return values
}

// feed writes the latest reports as Atom. Their text is marked as text, so that no reader takes angle brackets for HTML.
func (s *Service) feed(ctx context.Context, in *feedQuery) (string, error) {
	latest, err := s.SearchReports(ctx, in.Query, db.Paging{Size: feedLength})
	if err != nil {
		return "", err
	}
	filters := in.Values()
	words := filters.Get("q")
	feed := &feeds.AtomFeed{
		Xmlns: "http://www.w3.org/2005/Atom", Id: "urn:pabal:news:feed:" + url.QueryEscape(words),
		Title:  "Yonhap disaster news",
		Author: &feeds.AtomAuthor{AtomPerson: feeds.AtomPerson{Name: "Yonhap News Agency"}},
	}
	if about := strings.Fields(filters.Get("region") + " " + filters.Get("kind") + " " + words); len(about) > 0 {
		feed.Title += ": " + strings.Join(about, " ")
	}
	if filters.Del("q"); len(filters) > 0 { // a feed of words alone keeps the id that readers know it by
		feed.Id += ":" + url.QueryEscape(filters.Encode())
	}
	var updated time.Time
	for _, r := range latest.Content {
		entry, changedAt := s.entryOf(r)
		if feed.Entries = append(feed.Entries, entry); changedAt.After(updated) {
			updated = changedAt
		}
	}
	feed.Updated = cmp.Or(updated, s.db.Now()).Format(time.RFC3339)
	return feeds.ToXML(feed)
}

func (s *Service) entryOf(r Report) (_ *feeds.AtomEntry, changedAt time.Time) {
	// A reader resolves a relative link against the feed's own address, which is right behind any proxy.
	linkTo := func(key tagging.Key) []feeds.AtomLink {
		return []feeds.AtomLink{{Href: cmp.Or(s.options.ConsoleURL, "/console/") + key.Path(), Rel: "alternate"}}
	}
	if a := r.Article; a != nil {
		return &feeds.AtomEntry{
			Id: "urn:pabal:news:article:" + a.ID, Title: a.Title, Links: linkTo(a.key()),
			Published: a.WrittenAt.Format(time.RFC3339), Updated: a.ModifiedAt.Format(time.RFC3339),
			Content: &feeds.AtomContent{Type: "text", Content: a.Content},
		}, a.UpdatedAt
	}
	t, sentAt := r.Text, r.Text.SentAt.Format(time.RFC3339)
	return &feeds.AtomEntry{
		Id: fmt.Sprint("urn:pabal:news:text:", t.ID), Title: t.Level + ": " + text.Line(text.Excerpt(t.Content, 150)),
		Links: linkTo(tagging.TextKey(t.ID)), Published: sentAt, Updated: sentAt,
		Author:  &feeds.AtomAuthor{AtomPerson: feeds.AtomPerson{Name: "Ministry of the Interior and Safety"}},
		Content: &feeds.AtomContent{Type: "text", Content: t.Content},
	}, t.SentAt
}
