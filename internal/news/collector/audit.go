package collector

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/query"
	"github.com/pabal-dev/pabal/internal/news/safetydata"
	"github.com/pabal-dev/pabal/internal/news/textindex"
)

// Checks returns the collector's invariants.
func (s *Service) Checks() []audit.Check {
	return []audit.Check{
		audit.Query("news.article-has-its-revisions", "articles",
			"its bookkeeping is missing, or counts other revisions than are kept",
			`SELECT a.article_id FROM articles a LEFT JOIN news_versions v ON v.article_id = a.article_id
			WHERE v.revisions IS NULL
				OR v.revisions <> (SELECT COUNT(*) FROM news_revisions r WHERE r.article_id = a.article_id)`),
		audit.Query("news.no-article-is-lost", "articles", "it was collected, but is missing",
			`SELECT v.article_id FROM news_versions v
			WHERE NOT EXISTS (SELECT 1 FROM articles a WHERE a.article_id = v.article_id)`),
		{Name: "news.article-is-stored-and-announced-once", Run: s.checkArticles},
		{Name: "news.article-is-indexed-once", Run: checkIndex},
		{Name: "news.text-is-no-missing-person-notice", Run: checkTexts},
		{Name: "news.unfinished-run-is-queued", Run: checkRunsAreQueued},
	}
}

func (s *Service) checkArticles(ctx context.Context, tx *db.Tx, found audit.Found) error {
	return db.Walk(ctx, tx, versions, db.Filter{}, "v.article_id", versionKey, func(some []version) error {
		// Fewer events than texts is fine: events are pruned, and can be switched off.
		announced, err := bus.CountBySubject(ctx, tx, s.options.Topic, listOf(some, versionKey)...)
		if err != nil {
			return err
		}
		for _, v := range some {
			if announced[v.ID] > v.revisions+1 {
				found("articles "+v.ID, "it has had %d texts, but %d events", v.revisions+1, announced[v.ID])
			}
			if isBlank(v.Title) || isBlank(v.Content) {
				found("articles "+v.ID, "its title or content is blank")
			}
			if err := checkNoDuplicate(ctx, tx, v, found); err != nil {
				return err
			}
		}
		return nil
	})
}

// checkNoDuplicate checks that an article with a date in its id, which marks a reused number, is not a second copy.
func checkNoDuplicate(ctx context.Context, tx *db.Tx, v version, found audit.Found) error {
	if v.ID == v.OriginID {
		return nil
	}
	day := dayOf(v.WrittenAt)
	duplicates, err := db.Values[string](ctx, tx,
		"SELECT article_id FROM articles WHERE origin_id = ? AND article_id <> ? AND written_at >= ? AND written_at < ?",
		v.OriginID, v.ID, day.start(), day.end())
	for _, duplicate := range duplicates {
		found("articles "+v.ID, "article %s has the same number and day", duplicate)
	}
	return err
}

func checkIndex(ctx context.Context, tx *db.Tx, found audit.Found) error {
	entries := map[string]int{}
	if err := searchIndex(ctx, tx, query.Query{}, func(d textindex.Document) { entries[d.ID]++ }); err != nil {
		found("news_index_segments", "%v", err)
		return tx.Err()
	}
	type expectation struct {
		id      string
		entries int
	}
	expectations := db.Source[expectation]{
		From: "news_versions", Columns: "article_id, CASE WHEN in_index THEN 1 ELSE 0 END",
		Fields: func(e *expectation) []any { return []any{&e.id, &e.entries} },
	}
	id := func(e expectation) string { return e.id }
	return db.Walk(ctx, tx, expectations, db.Filter{}, "article_id", id, func(some []expectation) error {
		for _, e := range some {
			if entries[e.id] != e.entries {
				found("articles "+e.id, "the search index holds its text %d times, not %d", entries[e.id], e.entries)
			}
		}
		return nil
	})
}

func checkTexts(ctx context.Context, tx *db.Tx, found audit.Found) error {
	id := func(t textRow) int64 { return t.id }
	return db.Walk(ctx, tx, textRows, db.Filter{}, "text_id", id, func(some []textRow) error {
		for _, t := range some {
			if safetydata.IsMissingPersonNotice(t.content) {
				found("news_texts "+t.number(), "it reads like a notice of a missing person, which must not be kept")
			}
		}
		return nil
	})
}

func checkRunsAreQueued(ctx context.Context, tx *db.Tx, found audit.Found) error {
	stranded, err := strandedRuns(ctx, tx)
	for _, run := range stranded {
		found("news_runs "+run.ID, "it is unfinished with no pending message; the job %s queues it again", CollectJob)
	}
	return err
}
