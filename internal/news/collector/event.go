package collector

import (
	"context"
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

// change is an article's new version, with the event that announces it.
type change struct {
	version
	event bus.Draft
}

// changeTo drafts the event of a corrected article, or of a new one if before is nil.
func (s *Service) changeTo(after version, before *Article) (c change, err error) {
	if c.version = after; !s.options.Publish {
		return c, nil
	}
	millis := after.UpdatedAt.UnixMilli()
	event := ArticleEvent{
		After: after.row(), Op: "c", Millis: millis,
		Source: EventSource{Connector: "pabal", Name: "pabal", Table: "articles", Snapshot: "false", Millis: millis},
	}
	if before != nil {
		event.Before, event.Op = before.row(), "u"
	}
	// An id holds nothing that JSON would escape.
	meta := bus.Meta{Key: `{"article_id":"` + after.ID + `"}`, Subject: after.ID, Bare: true}
	c.event, err = bus.Topic[ArticleEvent](s.options.Topic).Draft(event, meta)
	return c, err
}

func (s *Service) publish(ctx context.Context, tx *db.Tx, c change) error {
	if !s.options.Publish {
		return nil
	}
	return c.event.Publish(ctx, s.bus, tx)
}
