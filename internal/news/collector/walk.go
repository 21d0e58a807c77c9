package collector

import (
	"context"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/query"
	"github.com/pabal-dev/pabal/internal/news/tagging"
)

// WalkArticles visits all that Search would find, a few at a time and by id. Unless since is zero, it leaves out those
// that were written and last corrected before then.
func (s *Service) WalkArticles(ctx context.Context, q Query, since time.Time, visit func([]Article) error) error {
	wanted, matches, err := s.readToWalk(ctx, q, tagging.Articles)
	if err != nil {
		return err
	}
	filter := wanted.period("written_at").AndIf(!since.IsZero(), "modified_at >= ?", since)
	return db.Walk(ctx, s.db, articles, filter, "article_id", articleKey, func(some []Article) error {
		some = slices.DeleteFunc(some, func(a Article) bool { return !matches(a.key(), a.Title, a.Content) })
		keys := make([]tagging.Key, len(some))
		for i := range some {
			keys[i] = some[i].key()
		}
		tags, err := tagging.Of(ctx, s.db, keys)
		for i, key := range keys {
			some[i].Tags = tags[key].Tags
		}
		if err != nil {
			return err
		}
		return visit(some)
	})
}

// WalkTexts is WalkArticles for the emergency texts, of which since leaves out those sent earlier.
func (s *Service) WalkTexts(ctx context.Context, q Query, since time.Time, visit func([]ShownText) error) error {
	wanted, matches, err := s.readToWalk(ctx, q, tagging.Texts)
	if err != nil {
		return err
	}
	filter := wanted.period("sent_at").AndIf(!since.IsZero(), "sent_at >= ?", since)
	return db.Walk(ctx, s.db, textRows, filter, "text_id", textKey, func(some []textRow) error {
		some = slices.DeleteFunc(some, func(t textRow) bool { return !matches(t.tagKey(), "", t.content) })
		keys, shown := make([]tagging.Key, len(some)), make([]ShownText, len(some))
		for i, t := range some {
			keys[i] = t.tagKey()
		}
		tags, err := tagging.Of(ctx, s.db, keys)
		for i, t := range some {
			shown[i] = t.shown(tags)
		}
		if err != nil {
			return err
		}
		return visit(shown)
	})
}

// readToWalk checks a query, and returns a test of a report's tags and words.
func (s *Service) readToWalk(ctx context.Context, q Query, medium tagging.Medium,
) (wanted search, matches func(key tagging.Key, title, content string) bool, err error) {
	var tagged tagging.Selection
	if wanted, err = q.read(ctx, s.db); err == nil && wanted.ByTags() {
		tagged, err = tagging.Select(ctx, s.db, wanted.Filter, medium)
	}
	return wanted, func(key tagging.Key, title, content string) bool {
		return tagged.Admits(key) && (wanted.words.IsEmpty() || wanted.words.Matches(query.Searched(title, content)))
	}, err
}
