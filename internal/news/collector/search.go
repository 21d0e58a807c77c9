package collector

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/query"
	"github.com/pabal-dev/pabal/internal/news/tagging"
	"github.com/pabal-dev/pabal/internal/news/textindex"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Query selects articles and texts, as a person typed it. An empty field matches all.
type Query struct {
	Words     string   `query:"q" doc:"Words that must occur, whole or as part of a word. It takes a phrase in double quotes, OR, -word and brackets."`
	From      string   `query:"from" doc:"The first Korean day on which it was written."`
	To        string   `query:"to" doc:"The last such day."`
	Region    string   `query:"region" doc:"A code or a name. It includes what lies within."`
	Kinds     []string `query:"kind,explode" doc:"Any of these. Repeat it, or use commas."`
	Incidents bool     `query:"incidents" doc:"Only the reports of incidents."`
}

// search is a Query that has been checked.
type search struct {
	tagging.Filter
	words query.Query
}

func (q Query) read(ctx context.Context, from db.Querier) (s search, err error) {
	first, err := ParseDay("from", q.From)
	if err != nil {
		return s, err
	}
	last, err := ParseDay("to", q.To)
	if err == nil && last != "" && first > last {
		err = apperr.InvalidField("to", "TO_BEFORE_FROM", "%s is before from, %s", last, first)
	}
	if err != nil {
		return s, err
	}
	if s.words, err = query.Parse(q.Words); err != nil {
		return s, apperr.InField("q", err)
	}
	s.Filter, err = tagging.ReadFilter(ctx, from, q.Region, q.Kinds)
	if s.Incidents = q.Incidents; first != "" {
		s.Since = first.start()
	}
	if last != "" {
		s.Until = last.end()
	}
	return s, err
}

// period is the search's days, as a condition on a column.
func (s search) period(column string) db.Filter {
	return db.Filter{}.AndIf(!s.Since.IsZero(), column+" >= ?", s.Since).AndIf(!s.Until.IsZero(), column+" < ?", s.Until)
}

// latest returns the latest few of the articles, or of the texts, that match, and counts them all.
func (s search) latest(ctx context.Context, tx *db.Tx, name DataSet, few int) ([]tagging.Hit, int64, error) {
	set := name.described()
	switch {
	case !s.words.IsEmpty():
		found := ranking{needed: few}
		err := s.each(ctx, tx, name, found.add)
		return found.latest(), found.total, err
	case s.ByTags():
		return tagging.Latest(ctx, tx, s.Filter, set.medium, few)
	}
	at := set.timeColumn
	hits := db.Source[tagging.Hit]{From: set.table, Columns: at + ", " + set.tagKey,
		Fields: func(h *tagging.Hit) []any { return []any{&h.At, &h.Key} }}
	page, err := hits.Page(ctx, tx, s.period(at), at+" DESC, "+set.keyOrder+" DESC", db.Paging{Size: few})
	return page.Content, page.TotalElements, err
}

// each visits every article, or every text, that matches a search with words, in no order.
func (s search) each(ctx context.Context, tx *db.Tx, name DataSet, visit func(tagging.Hit)) (err error) {
	var tagged tagging.Selection
	if s.ByTags() {
		if tagged, err = tagging.Select(ctx, tx, s.Filter, name.described().medium); err != nil {
			return err
		}
	}
	return s.eachAmong(ctx, tx, name, tagged, visit)
}

// eachAmong is each for the reports that the search's tags have selected.
func (s search) eachAmong(ctx context.Context, tx *db.Tx, name DataSet, tagged tagging.Selection,
	visit func(tagging.Hit)) error {
	if tagged != nil && len(tagged) == 0 {
		return nil
	}
	keep := func(h tagging.Hit) {
		if !h.At.Before(s.Since) && (s.Until.IsZero() || h.At.Before(s.Until)) && tagged.Admits(h.Key) {
			visit(h)
		}
	}
	if name == Texts {
		return s.scanTexts(ctx, tx, tagged, keep)
	}
	err := searchIndex(ctx, tx, s.words, func(d textindex.Document) {
		keep(tagging.Hit{Key: tagging.ArticleKey(d.ID), At: time.UnixMicro(d.Micros)})
	})
	if err != nil {
		return err
	}
	unindexed := db.Filter{}.And("in_index = FALSE")
	return db.Walk(ctx, tx, versions, unindexed, "v.article_id", versionKey, func(some []version) error {
		for _, v := range some {
			if s.words.Matches(v.searchText()) {
				keep(tagging.Hit{Key: v.key(), At: v.WrittenAt})
			}
		}
		return nil
	})
}

// scanTexts reads the texts themselves, which are short and have no index. Unless tagged is nil, it reads only those.
func (s search) scanTexts(ctx context.Context, tx *db.Tx, tagged tagging.Selection, visit func(tagging.Hit)) error {
	scan := func(some []textRow) {
		for _, t := range some {
			if s.words.Matches(query.Normalise(t.content)) {
				visit(tagging.Hit{Key: t.tagKey(), At: t.sentAt})
			}
		}
	}
	if tagged == nil {
		return db.Walk(ctx, tx, searchedTexts, s.period("sent_at"), "text_id", textKey, func(some []textRow) error {
			scan(some)
			return nil
		})
	}
	for keys := range slices.Chunk(slices.Collect(maps.Keys(tagged)), 256) {
		some, err := searchedTexts.All(ctx, tx, "WHERE text_id IN (?)", tagging.TextIDs(keys))
		if err != nil {
			return err
		}
		scan(some)
	}
	return nil
}

// keys returns all that a search with words finds among the articles and the texts.
func (s search) keys(ctx context.Context, tx *db.Tx) (keys []tagging.Key, err error) {
	add := func(h tagging.Hit) { keys = append(keys, h.Key) }
	err = errors.Join(s.each(ctx, tx, Articles, add), s.each(ctx, tx, Texts, add))
	return keys, err
}

// incidents returns, in order, the ids of the incidents of which a search with words finds a report.
func (s search) incidents(ctx context.Context, tx *db.Tx) ([]int64, error) {
	var ids []int64
	s.Incidents = true
	for _, set := range dataSets {
		tagged, err := tagging.Select(ctx, tx, s.Filter, set.medium)
		if err == nil {
			err = s.eachAmong(ctx, tx, set.name, tagged, func(h tagging.Hit) { ids = append(ids, tagged[h.Key]) })
		}
		if err != nil {
			return nil, err
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids), nil
}

// ranking counts a search's matches, and keeps only as many of the latest as its page needs.
type ranking struct {
	needed int
	total  int64
	kept   []tagging.Hit
	// floor is the time before which a match is known to be too old to be needed.
	floor time.Time
}

func (r *ranking) add(h tagging.Hit) {
	if r.total++; h.At.Before(r.floor) {
		return
	}
	if r.kept = append(r.kept, h); len(r.kept)/2 > max(r.needed, 512) {
		r.floor = r.latest()[r.needed-1].At
	}
}

// latest returns the matches that are needed, the latest first.
func (r *ranking) latest() []tagging.Hit {
	slices.SortFunc(r.kept, func(a, b tagging.Hit) int {
		if order := b.At.Compare(a.At); order != 0 {
			return order
		}
		return cmp.Compare(b.Key, a.Key)
	})
	r.kept = r.kept[:min(len(r.kept), r.needed)]
	return r.kept
}
