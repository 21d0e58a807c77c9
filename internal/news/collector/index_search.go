package collector

import (
	"context"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/textindex"
)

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

// searchIndex visits the indexed articles whose current text holds every word.
func searchIndex(ctx context.Context, tx *db.Tx, words []string, visit func(textindex.Document)) error {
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
	return db.Walk(ctx, tx, segments, db.Filter{}, "id", id, func(stored []storedSegment) error {
		for some := range slices.Chunk(stored, segmentsAtOnce) {
			postings, err := readPostings(ctx, tx, words, some[0].id, some[len(some)-1].id)
			if err != nil {
				return err
			}
			for _, segment := range some {
				segment.Postings = postings[segment.id]
				if err := segment.Search(words, visitCurrent); err != nil {
					return err
				}
			}
		}
		return nil
	})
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
