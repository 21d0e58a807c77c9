package collector

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/query"
	"github.com/pabal-dev/pabal/internal/news/textindex"
)

// A search scans the articles that are not indexed yet, so indexing can wait until there are minSegment of them. That
// keeps segments few, without merging.
const (
	minSegment = 200
	maxSegment = 1000
)

// requestIndexing queues the tagger, and the indexer once a segment's worth of articles waits. They work behind the
// sweep, so that it is not slowed.
func (s *Service) requestIndexing(ctx context.Context, tx *db.Tx) error {
	if err := s.Tags.Request(ctx, tx); err != nil {
		return err
	}
	last, err := db.Values[string](ctx, tx,
		"SELECT article_id FROM news_versions WHERE in_index = FALSE LIMIT 1 OFFSET ?", minSegment-1)
	if err != nil || len(last) == 0 {
		return err
	}
	return indexRequested.Publish(ctx, s.bus, tx, struct{}{}, bus.Meta{Key: orderingKey})
}

// Resume queues whatever tagging and indexing an upgrade, or a command that has ended, has left undone.
func (s *Service) Resume(ctx context.Context) error { return s.db.Write(ctx, s.requestIndexing) }

// CatchUp does that work here and now, for a command that may have no server beside it.
func (s *Service) CatchUp(ctx context.Context) error {
	return errors.Join(s.Tags.CatchUp(ctx), s.Index(ctx))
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

type storedSegment struct {
	id int64
	textindex.Segment
}

var segments = db.Source[storedSegment]{
	From: "news_index_segments", Columns: "id, documents",
	Fields: func(s *storedSegment) []any { return []any{&s.id, &s.Documents} },
}

// segmentsAtOnce bounds the postings that a search holds in memory.
const segmentsAtOnce = 32

// searchIndex visits the indexed articles whose current text matches a query.
func searchIndex(ctx context.Context, tx *db.Tx, words query.Query, visit func(textindex.Document)) error {
	// Segments never change, so a corrected article's earlier texts are still in them.
	current, err := db.Pairs[string, int](ctx, tx, "SELECT article_id, revisions FROM news_versions WHERE revisions > 0")
	if err != nil {
		return err
	}
	visitCurrent := func(d textindex.Document) {
		if d.Version == current[d.ID] {
			visit(d)
		}
	}
	id := func(s storedSegment) int64 { return s.id }
	// One batch is searched while the next is read. visit still has one caller at a time.
	var searching errgroup.Group
	searching.SetLimit(1)
	err = db.Walk(ctx, tx, segments, db.Filter{}, "id", id, func(stored []storedSegment) error {
		for some := range slices.Chunk(stored, segmentsAtOnce) {
			postings, err := readPostings(ctx, tx, words.Terms, some[0].id, some[len(some)-1].id)
			if err != nil {
				return err
			}
			searching.Go(func() (err error) {
				for _, segment := range some {
					segment.Postings = postings[segment.id]
					err = cmp.Or(err, segment.Search(words.Terms, words.Accepts, visitCurrent))
				}
				return err
			})
		}
		return nil
	})
	return errors.Join(err, searching.Wait())
}

// readPostings returns the postings of the words' characters in the segments first to last, by segment.
func readPostings(ctx context.Context, tx *db.Tx, words []string, first, last int64) (map[int64]map[rune][]byte, error) {
	type posting struct {
		segment   int64
		character rune
		positions []byte
	}
	found, err := db.All(ctx, tx, func(p *posting) []any { return []any{&p.segment, &p.character, &p.positions} },
		"SELECT segment_id, code_point, positions FROM news_index_postings "+
			"WHERE code_point IN (?) AND segment_id BETWEEN ? AND ?",
		db.List[rune](strings.Join(words, "")), first, last)
	bySegment := map[int64]map[rune][]byte{}
	for _, p := range found {
		if bySegment[p.segment] == nil {
			bySegment[p.segment] = map[rune][]byte{}
		}
		bySegment[p.segment][p.character] = p.positions
	}
	return bySegment, err
}
