package collector

import (
	"net/url"
	"strings"
	"time"

	"github.com/gorilla/feeds"
)

// feedLength is about two days of articles, for a reader that looks once a day.
const feedLength = 100

// atomFeed writes articles as Atom. Their text is marked as text, so that no reader takes angle
// brackets for HTML.
func atomFeed(words string, latest []Article, now time.Time) (string, error) {
	words = strings.Join(strings.Fields(words), " ")
	feed := &feeds.AtomFeed{
		Xmlns: "http://www.w3.org/2005/Atom", Id: "urn:pabal:news:feed:" + url.QueryEscape(words),
		Title:  "Yonhap disaster news",
		Author: &feeds.AtomAuthor{AtomPerson: feeds.AtomPerson{Name: "Yonhap News Agency"}},
	}
	if words != "" {
		feed.Title += ": " + words
	}
	var updated time.Time
	for _, article := range latest {
		feed.Entries = append(feed.Entries, &feeds.AtomEntry{
			Id: "urn:pabal:news:article:" + article.ID, Title: article.Title,
			Published: article.WrittenAt.Format(time.RFC3339), Updated: article.ModifiedAt.Format(time.RFC3339),
			Content: &feeds.AtomContent{Type: "text", Content: article.Content},
		})
		if article.UpdatedAt.After(updated) {
			updated = article.UpdatedAt
		}
	}
	if updated.IsZero() {
		updated = now
	}
	feed.Updated = updated.Format(time.RFC3339)
	return feeds.ToXML(feed)
}
