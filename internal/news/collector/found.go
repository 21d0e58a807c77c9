package collector

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/watch"
	"github.com/pabal-dev/pabal/internal/news/tagging"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/lang"
)

// Found is a page of what a search has found.
type Found[T any] struct {
	db.Page[T]
	CollectedFrom *Day    `json:"collectedFrom" doc:"The day of the earliest report that is stored."`
	Notice        *string `json:"notice" doc:"Set if from or to lies before that day."`
}

// ShownText is an emergency text with its incident.
type ShownText struct {
	Text
	IncidentID *int64 `json:"incidentId" doc:"null if it reports none."`
}

// Report is an article or an emergency text. Just one of the two is set.
type Report struct {
	Article *Article
	Text    *ShownText
}

func (a *Article) key() tagging.Key { return tagging.ArticleKey(a.ID) }

func textKey(t textRow) int64 { return t.id }

func (t textRow) tagKey() tagging.Key { return tagging.TextKey(t.id) }

func (t textRow) shown(tags map[tagging.Key]tagging.Explained) ShownText {
	return ShownText{NewText(t.id, t.sentAt, t.content, t.level, t.recipients, t.kind), tags[t.tagKey()].IncidentID}
}

var searchedTexts = db.Source[textRow]{
	From: "news_texts", Columns: "text_id, sent_at, content",
	Fields: func(t *textRow) []any { return []any{&t.id, &t.sentAt, &t.content} },
}

// Search returns a page of articles, the latest written first.
func (s *Service) Search(ctx context.Context, q Query, paging db.Paging) (Found[Article], error) {
	return find(ctx, s, q, paging, func(r Report) Article { return *r.Article }, Articles)
}

// SearchTexts returns a page of emergency texts, the latest sent first.
func (s *Service) SearchTexts(ctx context.Context, q Query, paging db.Paging) (Found[ShownText], error) {
	return find(ctx, s, q, paging, func(r Report) ShownText { return *r.Text }, Texts)
}

// SearchReports returns a page of articles and texts together, the latest first.
func (s *Service) SearchReports(ctx context.Context, q Query, paging db.Paging) (Found[Report], error) {
	return find(ctx, s, q, paging, func(r Report) Report { return r }, Articles, Texts)
}

// find searches one data set, or both.
func find[T any](ctx context.Context, s *Service, q Query, paging db.Paging, as func(Report) T, names ...DataSet,
) (found Found[T], err error) {
	err = s.db.Snapshot(ctx, func(ctx context.Context, tx *db.Tx) error {
		wanted, err := q.read(ctx, tx)
		if err != nil {
			return err
		}
		all := ranking{needed: int(min((int64(min(paging.Page, math.MaxInt32))+1)*int64(paging.Size), math.MaxInt32))}
		for _, name := range names {
			hits, total, err := wanted.latest(ctx, tx, name, all.needed)
			if all.kept, all.total = append(all.kept, hits...), all.total+total; err != nil {
				return err
			}
		}
		page := db.PageOfFirst(all.latest(), all.total, paging)
		reports, err := readReports(ctx, tx, page.Content)
		content := make([]T, len(reports))
		for i, r := range reports {
			content[i] = as(r)
		}
		if err != nil {
			return err
		}
		found, err = withCoverage(ctx, tx, db.WithContent(page, content), wanted, names...)
		return err
	})
	return found, err
}

// withCoverage says so if a search reaches before what has been collected, where finding nothing means nothing.
func withCoverage[T any](ctx context.Context, q db.Querier, page db.Page[T], wanted search, names ...DataSet,
) (Found[T], error) {
	found := Found[T]{Page: page}
	for _, name := range names {
		set := name.described()
		earliest, err := db.Value[*time.Time](ctx, q, "SELECT MIN("+set.timeColumn+") FROM "+set.table)
		if err != nil {
			return found, err
		}
		if earliest != nil && (found.CollectedFrom == nil || dayOf(*earliest) < *found.CollectedFrom) {
			found.CollectedFrom = new(dayOf(*earliest))
		}
	}
	if first := found.CollectedFrom; first != nil &&
		(!wanted.Since.IsZero() && wanted.Since.Before(first.start()) || !wanted.Until.IsZero() && wanted.Until.Before(first.end())) {
		found.Notice = new(fmt.Sprintf("nothing from before %s has been collected; a backfill reads earlier days", *first))
	}
	return found, nil
}

// readReports returns the reports of some hits, in their order and with their tags.
func readReports(ctx context.Context, q db.Querier, hits []tagging.Hit) ([]Report, error) {
	keys := make([]tagging.Key, len(hits))
	for i, h := range hits {
		keys[i] = h.Key
	}
	someArticles, articlesErr := articles.All(ctx, q, "WHERE article_id IN (?)", tagging.ArticleIDs(keys))
	someTexts, textsErr := textRows.All(ctx, q, "WHERE text_id IN (?)", tagging.TextIDs(keys))
	tags, tagsErr := tagging.Of(ctx, q, keys)
	if err := errors.Join(articlesErr, textsErr, tagsErr); err != nil {
		return nil, err
	}
	byKey := make(map[tagging.Key]Report, len(hits))
	for _, a := range someArticles {
		a.Tags = tags[a.key()].Tags
		byKey[a.key()] = Report{Article: &a}
	}
	for _, t := range someTexts {
		byKey[t.tagKey()] = Report{Text: new(t.shown(tags))}
	}
	var reports []Report
	for _, key := range keys {
		if r, stored := byKey[key]; stored {
			reports = append(reports, r)
		}
	}
	return reports, nil
}

// FindText returns one emergency text.
func (s *Service) FindText(ctx context.Context, id int64) (ShownText, error) {
	found, err := readReports(ctx, s.db, []tagging.Hit{{Key: tagging.TextKey(id)}})
	if err != nil || len(found) == 0 {
		return ShownText{}, cmp.Or(err, error(apperr.New(apperr.NotFound, "TEXT_NOT_FOUND", "there is no emergency text %d", id)))
	}
	return *found[0].Text, nil
}

// Incidents returns a page of the incidents that have a matching report, the one last reported first.
func (s *Service) Incidents(ctx context.Context, q Query, paging db.Paging) (found Found[tagging.Incident], err error) {
	q.Incidents = true
	err = s.db.Snapshot(ctx, func(ctx context.Context, tx *db.Tx) error {
		var (
			page db.Page[tagging.Incident]
			ids  []int64
		)
		wanted, err := q.read(ctx, tx)
		switch {
		case err != nil:
		case wanted.words.IsEmpty():
			page, err = tagging.Incidents(ctx, tx, wanted.Filter, paging)
		default:
			if ids, err = wanted.incidents(ctx, tx); err == nil {
				page, err = tagging.IncidentsAmong(ctx, tx, ids, paging)
			}
		}
		if err == nil {
			found, err = withCoverage(ctx, tx, page, wanted, Articles, Texts)
		}
		return err
	})
	return found, err
}

// PreviewWatch applies a watch's filter to the incidents of the last week.
func (s *Service) PreviewWatch(ctx context.Context, w tagging.WatchFilter, language lang.Code) (watch.Preview, error) {
	q := Query{Words: w.Words, Region: w.Region, Kinds: w.Kinds, From: string(dayOf(s.db.Now().AddDate(0, 0, -7)))}
	found, err := s.Incidents(ctx, q, db.Paging{Size: 10})
	preview := watch.Preview{Count: int(found.TotalElements)}
	for _, i := range found.Content {
		preview.First = append(preview.First, i.Match(language))
	}
	return preview, err
}
