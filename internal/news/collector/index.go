package collector

import (
	"context"
	"maps"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/textindex"
)

// A search scans the articles that are not indexed yet, so indexing can wait until there are minSegment of them. That
// keeps segments few, without merging.
const (
	minSegment = 200
	maxSegment = 1000
)

// requestIndexing queues the indexer once a segment's worth of articles waits, so that the sweep is not slowed.
func (s *Service) requestIndexing(ctx context.Context, tx *db.Tx) error {
	last, err := db.Values[string](ctx, tx,
		"SELECT article_id FROM news_versions WHERE in_index = FALSE LIMIT 1 OFFSET ?", minSegment-1)
	if err != nil || len(last) == 0 {
		return err
	}
	return indexRequested.Publish(ctx, s.bus, tx, struct{}{}, bus.Meta{Key: orderingKey})
}

func (s *Service) indexOnRequest(ctx context.Context, _ *bus.Lease, _ struct{}) (db.Work, error) {
	return nil, s.Index(ctx)
}

// Index brings the search index up to date. It is safe beside sweeps and other indexers.
func (s *Service) Index(ctx context.Context) error {
	for {
		waiting, err := versions.All(ctx, s.db, "WHERE in_index = FALSE ORDER BY v.article_id LIMIT ?", maxSegment)
		if err != nil || len(waiting) < minSegment {
			return err
		}
		var builder textindex.Builder
		for _, v := range waiting {
			builder.Add(v.document(), v.searchText())
		}
		segment := builder.Segment()
		store := func(ctx context.Context, tx *db.Tx) error { return storeSegment(ctx, tx, waiting, segment) }
		if err := s.db.Write(ctx, store); err != nil {
			return err
		}
	}
}

func (v *version) document() textindex.Document {
	return textindex.Document{ID: v.ID, Version: v.revisions, Micros: v.WrittenAt.UnixMicro()}
}

// storeSegment stores nothing if an article was corrected or indexed since it was read.
func storeSegment(ctx context.Context, tx *db.Tx, indexed []version, segment textindex.Segment) error {
	ids := listOf(indexed, versionKey)
	current, err := db.Values[int](ctx, tx,
		"SELECT revisions FROM news_versions WHERE article_id IN (?) AND NOT in_index ORDER BY article_id FOR UPDATE", ids)
	if err != nil || !slices.EqualFunc(current, indexed, func(n int, v version) bool { return n == v.revisions }) {
		return err
	}
	segmentID, err := tx.InsertID(ctx, "INSERT INTO news_index_segments (documents) VALUES (?)", segment.Documents)
	if err != nil {
		return err
	}
	var rows [][]any
	for _, character := range slices.Sorted(maps.Keys(segment.Postings)) {
		rows = append(rows, []any{character, segmentID, segment.Postings[character]})
	}
	if err := tx.InsertRows(ctx, "news_index_postings (code_point, segment_id, positions)", rows); err != nil {
		return err
	}
	return tx.Exec(ctx, "UPDATE news_versions SET in_index = TRUE WHERE article_id IN (?)", ids)
}
