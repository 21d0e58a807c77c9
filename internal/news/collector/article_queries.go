package collector

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/tagging"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

var articles = db.Source[Article]{
	From: "articles a",
	Columns: "a.article_id, origin_id, source_id, written_at, modified_at, " +
		"title, content, source_url, created_at, updated_at",
	Fields: func(a *Article) []any {
		return []any{&a.ID, &a.OriginID, &a.SourceID, &a.WrittenAt, &a.ModifiedAt,
			&a.Title, &a.Content, &a.SourceURL, &a.CreatedAt, &a.UpdatedAt}
	},
}

var versions = db.Source[version]{
	From:    "news_versions v JOIN articles a ON a.article_id = v.article_id",
	Columns: articles.Columns + ", revisions, registered_at",
	Fields:  func(v *version) []any { return append(articles.Fields(&v.Article), &v.revisions, &v.registeredAt) },
}

var revisions = db.Source[Revision]{
	From: "news_revisions", Columns: "revision, title, content, modified_at, replaced_at",
	Fields: func(r *Revision) []any { return []any{&r.Number, &r.Title, &r.Content, &r.ModifiedAt, &r.ReplacedAt} },
}

var rejects = db.Source[Reject]{
	From: "news_rejects", Columns: "id, data_set, origin_id, reason, raw, run_id, created_at",
	Fields: func(r *Reject) []any {
		return []any{&r.ID, &r.DataSet, &r.OriginID, &r.Reason, &r.Raw, &r.RunID, &r.CreatedAt}
	},
}

// listOf returns one key of each row, as the argument of "IN (?)".
func listOf[T any](rows []T, key func(T) string) db.List[string] {
	keys := make(db.List[string], len(rows))
	for i, row := range rows {
		keys[i] = key(row)
	}
	return keys
}

func (s *Service) insertArticles(ctx context.Context, tx *db.Tx, added []addition) error {
	rows, bookkeeping := make([][]any, len(added)), make([][]any, len(added))
	for i, v := range added {
		rows[i] = []any{v.ID, v.OriginID, v.SourceID, v.WrittenAt, v.ModifiedAt,
			v.Title, v.Content, v.CreatedAt, v.UpdatedAt}
		bookkeeping[i] = []any{v.ID, 0, v.registeredAt, false, 0}
	}
	err := tx.InsertRows(ctx, "articles (article_id, origin_id, source_id, written_at, modified_at, "+
		"title, content, created_at, updated_at)", rows)
	if err != nil {
		return err
	}
	err = tx.InsertRows(ctx, "news_versions (article_id, revisions, registered_at, in_index, tag_version)", bookkeeping)
	if err != nil {
		return err
	}
	return s.announce(ctx, tx, added)
}

type correction struct {
	before, after version
}

func (s *Service) correctArticle(ctx context.Context, tx *db.Tx, c correction) error {
	before, after := &c.before, &c.after
	err := tx.Exec(ctx, "INSERT INTO news_revisions (article_id, revision, modified_at, replaced_at, title, content) "+
		"VALUES (?, ?, ?, ?, ?, ?)",
		before.ID, after.revisions, before.ModifiedAt, after.UpdatedAt, before.Title, before.Content)
	if err != nil {
		return err
	}
	err = tx.Exec(ctx, "UPDATE articles SET title = ?, content = ?, modified_at = ?, updated_at = ? WHERE article_id = ?",
		after.Title, after.Content, after.ModifiedAt, after.UpdatedAt, after.ID)
	if err != nil {
		return err
	}
	err = tx.Exec(ctx, `UPDATE news_versions SET revisions = ?, registered_at = ?, in_index = FALSE, tag_version = 0
		WHERE article_id = ?`, after.revisions, after.registeredAt, after.ID)
	if err != nil || !s.options.Publish {
		return err
	}
	return s.topic().Publish(ctx, s.bus, tx, eventOf(&after.Article, &before.Article), metaOf(after.ID))
}

// WholeArticle adds an article's earlier texts.
type WholeArticle struct {
	Article
	Revisions  []Revision          `json:"revisions" nullable:"false" doc:"Newest first."`
	Causes     []tagging.Cause     `json:"causes" nullable:"false" doc:"The words that caused each tag."`
	Correction *tagging.Correction `json:"correction,omitempty" doc:"The tags that an operator has set."`
}

// FindArticle returns one article with its revisions.
func (s *Service) FindArticle(ctx context.Context, id string) (whole WholeArticle, err error) {
	err = s.db.Snapshot(ctx, func(ctx context.Context, tx *db.Tx) error {
		if whole.Article, err = articles.One(ctx, tx, "WHERE article_id = ?", id); err != nil {
			return db.IfMissing(err, apperr.New(apperr.NotFound, "ARTICLE_NOT_FOUND", "there is no article %q", id))
		}
		tags, err := tagging.Of(ctx, tx, []tagging.Key{whole.key()})
		if err != nil {
			return err
		}
		whole.Tags, whole.Causes, whole.Correction = tags[whole.key()].Tags, tags[whole.key()].Causes, tags[whole.key()].Correction
		whole.Revisions, err = revisions.All(ctx, tx, "WHERE article_id = ? ORDER BY revision DESC", id)
		return err
	})
	return whole, err
}

// ListCorrected returns a page of the articles that have revisions and whose titles hold the words,
// the latest corrected first. Only those corrected at since or later count.
func (s *Service) ListCorrected(ctx context.Context, words string, since time.Time, paging db.Paging,
) (db.Page[Article], error) {
	filter := db.Filter{}.And("a.article_id IN (SELECT article_id FROM news_versions WHERE revisions > 0)").
		AndIf(!since.IsZero(), "modified_at >= ?", since).AndSearch(words, "title")
	return articles.Page(ctx, s.db, filter, "modified_at DESC, article_id DESC", paging)
}

// ListRejects returns a page of the rejected rows whose reason or text holds the words, newest first.
func (s *Service) ListRejects(ctx context.Context, words string, since time.Time, paging db.Paging,
) (db.Page[Reject], error) {
	filter := db.Filter{}.AndIf(!since.IsZero(), "created_at >= ?", since).AndSearch(words, "reason", "raw")
	return rejects.Page(ctx, s.db, filter, "id DESC", paging)
}
