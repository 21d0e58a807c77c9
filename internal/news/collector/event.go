package collector

import (
	"context"
	"encoding/json"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// ArticleEvent is Debezium's schemaless JSON form of a change to table articles, so that a
// consumer written for Debezium works without it.
type ArticleEvent struct {
	Before *ArticleRow `json:"before"`
	After  *ArticleRow `json:"after"`
	Source EventSource `json:"source"`
	// Transaction is always null.
	Transaction *struct{} `json:"transaction"`
	// Op is "c" for a new article and "u" for a corrected one.
	Op     string `json:"op"`
	Millis int64  `json:"ts_ms"`
}

// ArticleRow is an article under its column names.
type ArticleRow struct {
	ID         string  `json:"article_id"`
	OriginID   string  `json:"origin_id"`
	SourceID   string  `json:"source_id"`
	WrittenAt  string  `json:"written_at"`
	ModifiedAt string  `json:"modified_at"`
	Title      string  `json:"title"`
	Content    string  `json:"content"`
	SourceURL  *string `json:"source_url"`
	CreatedAt  string  `json:"created_at"`
	UpdatedAt  string  `json:"updated_at"`
}

// EventSource says where a change was made.
type EventSource struct {
	Connector string `json:"connector"`
	Name      string `json:"name"`
	Table     string `json:"table"`
	Snapshot  string `json:"snapshot"`
	Millis    int64  `json:"ts_ms"`
}

func (a *Article) row() *ArticleRow {
	stamp := func(t time.Time) string { return t.UTC().Format("2006-01-02T15:04:05.000000Z") }
	return &ArticleRow{
		ID: a.ID, OriginID: a.OriginID, SourceID: a.SourceID, Title: a.Title, Content: a.Content,
		SourceURL: a.SourceURL, WrittenAt: stamp(a.WrittenAt), ModifiedAt: stamp(a.ModifiedAt),
		CreatedAt: stamp(a.CreatedAt), UpdatedAt: stamp(a.UpdatedAt),
	}
}

// eventOf returns the event of a corrected article, or of a new one if before is nil.
func eventOf(after, before *Article) ArticleEvent {
	millis := after.UpdatedAt.UnixMilli()
	event := ArticleEvent{
		After: after.row(), Op: "c", Millis: millis,
		Source: EventSource{Connector: "pabal", Name: "pabal", Table: "articles", Snapshot: "false", Millis: millis},
	}
	if before != nil {
		event.Before, event.Op = before.row(), "u"
	}
	return event
}

// metaOf needs no encoder, as an id holds nothing that JSON would escape.
func metaOf(id string) bus.Meta {
	return bus.Meta{Key: `{"article_id":"` + id + `"}`, Subject: id, Bare: true}
}

func (s *Service) topic() bus.Topic[ArticleEvent] { return bus.Topic[ArticleEvent](s.options.Topic) }

// addition is a new article.
type addition struct {
	version
	// event is set if it was drafted before the transaction.
	event *bus.Draft
}

func (s *Service) draftEvent(a *addition) error {
	draft, err := s.topic().Draft(eventOf(&a.Article, nil), metaOf(a.ID))
	a.event = &draft
	return err
}

// announce publishes the events of new articles. While nobody is owed them, it stores them without a second copy of
// the text.
func (s *Service) announce(ctx context.Context, tx *db.Tx, added []addition) error {
	if !s.options.Publish || len(added) == 0 {
		return nil
	}
	metas := make([]bus.Meta, len(added))
	for i := range added {
		metas[i] = metaOf(added[i].ID)
	}
	recorded, err := s.topic().RecordIfUnowed(ctx, tx, FirstEvents(), metas)
	if s.eventsWereOwed.Store(!recorded); recorded || err != nil {
		return err
	}
	for _, a := range added {
		if a.event == nil {
			if err := s.draftEvent(&a); err != nil {
				return err
			}
		}
		if err := a.event.Publish(ctx, s.bus, tx); err != nil {
			return err
		}
	}
	return nil
}

// FirstEvents rebuilds the event with which an article was first stored. Neither articles nor revisions are ever deleted.
func FirstEvents() bus.PayloadSource {
	return bus.PayloadSource{Table: "articles", Rebuild: rebuildFirstEvents}
}

var firstVersions = db.Source[Article]{
	From: "articles a LEFT JOIN news_revisions r ON r.article_id = a.article_id AND r.revision = 1",
	Columns: "a.article_id, origin_id, source_id, written_at, written_at, " +
		"COALESCE(r.title, a.title), COALESCE(r.content, a.content), source_url, created_at, created_at",
	Fields: articles.Fields,
}

func rebuildFirstEvents(ctx context.Context, q db.Querier, ids []string) (map[string]json.RawMessage, error) {
	first, err := firstVersions.All(ctx, q, "WHERE a.article_id IN (?)", db.List[string](ids))
	payloads := make(map[string]json.RawMessage, len(first))
	for i := 0; i < len(first) && err == nil; i++ {
		payloads[first[i].ID], err = json.Marshal(eventOf(&first[i], nil))
	}
	return payloads, err
}
