package collector

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/textindex"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const maxQueryLength = 200

// Query selects articles, as a person typed it. An empty field matches all.
type Query struct {
	Words string `query:"q" doc:"Each word must occur in the title or the content, whole or as part of a word."`
	From  string `query:"from" doc:"The first Korean day on which it was written."`
	To    string `query:"to" doc:"The last such day."`
}

// Search returns a page of articles, the latest written first.
func (s *Service) Search(ctx context.Context, query Query, paging db.Paging) (page db.Page[Article], err error) {
	from, to, err := query.days()
	if err != nil {
		return page, err
	}
	if utf8.RuneCountInString(query.Words) > maxQueryLength {
		return page, apperr.InvalidField("q", "TOO_MANY_CHARACTERS",
			"is over the limit of %d characters", maxQueryLength)
	}
	words := strings.Fields(text.Fold(query.Words))
	if len(words) == 0 {
		return articles.Page(ctx, s.db, writtenBetween(from, to), "written_at DESC, article_id DESC", paging)
	}
	err = s.db.Snapshot(ctx, func(ctx context.Context, tx *db.Tx) error {
		found := ranking{needed: (paging.Page + 1) * paging.Size}
		if err := findWords(ctx, tx, words, from, to, &found); err != nil {
			return err
		}
		page, err = readPage(ctx, tx, db.PageOfFirst(found.latest(), found.total, paging))
		return err
	})
	return page, err
}

// WalkFound visits all that Search would find, a few at a time and by id.
func (s *Service) WalkFound(ctx context.Context, query Query, visit func([]Article) error) error {
	from, to, err := query.days()
	if err != nil {
		return err
	}
	words := strings.Fields(text.Fold(query.Words))
	return db.Walk(ctx, s.db, articles, writtenBetween(from, to), "article_id", articleKey, func(some []Article) error {
		return visit(slices.DeleteFunc(some, func(a Article) bool { return len(words) > 0 && !a.containsAll(words) }))
	})
}

func writtenBetween(from, to Day) db.Filter {
	return db.Filter{}.AndIf(from != "", "written_at >= ?", from.start()).AndIf(to != "", "written_at < ?", to.end())
}

func (a *Article) containsAll(foldedWords []string) bool {
	folded := a.searchText()
	return !slices.ContainsFunc(foldedWords, func(word string) bool { return !strings.Contains(folded, word) })
}

func (q Query) days() (from, to Day, err error) {
	if from, err = ParseDay("from", q.From); err != nil {
		return "", "", err
	}
	if to, err = ParseDay("to", q.To); err == nil && to != "" && from > to {
		err = apperr.InvalidField("to", "TO_BEFORE_FROM", "%s is before from, %s", to, from)
	}
	return from, to, err
}

// findWords searches the index, and scans the articles that are not in it yet.
func findWords(ctx context.Context, tx *db.Tx, words []string, from, to Day, found *ranking) error {
	earliest, limit := int64(math.MinInt64), int64(math.MaxInt64)
	if from != "" {
		earliest = from.start().UnixMicro()
	}
	if to != "" {
		limit = to.end().UnixMicro()
	}
	keep := func(d textindex.Document) {
		if d.Micros >= earliest && d.Micros < limit {
			found.add(d)
		}
	}
	if err := searchIndex(ctx, tx, words, keep); err != nil {
		return err
	}
	unindexed := db.Filter{}.And("in_index = FALSE")
	return db.Walk(ctx, tx, versions, unindexed, "v.article_id", versionKey, func(some []version) error {
		for _, v := range some {
			if v.containsAll(words) {
				keep(v.document())
			}
		}
		return nil
	})
}

func readPage(ctx context.Context, tx *db.Tx, found db.Page[textindex.Document]) (db.Page[Article], error) {
	ids := listOf(found.Content, func(d textindex.Document) string { return d.ID })
	content, err := articles.All(ctx, tx, "WHERE article_id IN (?) ORDER BY written_at DESC, article_id DESC", ids)
	return db.WithContent(found, content), err
}

// ranking counts a search's matches, and keeps only as many of the latest as its page needs.
type ranking struct {
	needed int
	total  int64
	kept   []textindex.Document
}

func (r *ranking) add(d textindex.Document) {
	r.total++
	if r.kept = append(r.kept, d); len(r.kept)/2 > max(r.needed, 512) {
		r.latest()
	}
}

// latest returns the matches that are needed, the latest written first.
func (r *ranking) latest() []textindex.Document {
	slices.SortFunc(r.kept, func(a, b textindex.Document) int {
		if a.Micros != b.Micros {
			return cmp.Compare(b.Micros, a.Micros)
		}
		return cmp.Compare(b.ID, a.ID)
	})
	r.kept = r.kept[:min(len(r.kept), r.needed)]
	return r.kept
}
