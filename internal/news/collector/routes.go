package collector

import (
	"context"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/gorilla/feeds"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
)

const prefix = "/api/collector"

type backfillRequest struct {
	web.Idempotent
	Body struct {
		StartDate string `json:"startDate" minLength:"1" doc:"A Korean day, such as 2026-01-10. Everything registered from then on is read."`
	}
}

type backfillReply struct {
	Location string `header:"Location"`
	Body     Run
}

type runQuery struct {
	web.Paging
	RunFilter
}

type runPath struct {
	ID string `path:"runId"`
}

type articleQuery struct {
	web.Paging
	Query
}

type articlePath struct {
	ID string `path:"articleId"`
}

type feedQuery struct {
	Words string `query:"q"`
	Token string `query:"token" doc:"A feed token, for readers that cannot send a header."`
}

// AddRoutes serves /api/collector.
func (s *Service) AddRoutes(api *web.API) {
	routes := web.Group{Prefix: prefix, Tag: "News"}

	web.HandleWhole(api, routes.Post("/backfill", "backfillNews", "Queue a sweep from a day on", http.StatusAccepted),
		func(ctx context.Context, in *backfillRequest) (*backfillReply, error) {
			from, err := ParseDay("startDate", in.Body.StartDate)
			if err != nil {
				return nil, err
			}
			start := func(ctx context.Context, tx *db.Tx) (Run, error) { return s.Start(ctx, tx, from) }
			run, err := web.Idempotently(ctx, api, in.Idempotent, start)
			return &backfillReply{Location: prefix + "/runs/" + run.ID, Body: run}, err
		})
	web.Handle(api, routes.Get("/runs", "listCollectorRuns", "List sweeps"),
		func(ctx context.Context, in *runQuery) (db.Page[Run], error) {
			return s.ListRuns(ctx, in.RunFilter, in.Window())
		})
	web.Handle(api, routes.Get("/runs/{runId}", "getCollectorRun", "Show a sweep"),
		func(ctx context.Context, in *runPath) (Run, error) { return s.FindRun(ctx, in.ID) })

	web.Handle(api, routes.Get("/articles", "listArticles", "List and search articles"),
		func(ctx context.Context, in *articleQuery) (db.Page[Article], error) {
			return s.Search(ctx, in.Query, in.Window())
		})
	web.Handle(api, routes.Get("/articles/{articleId}", "getArticle", "Show an article with its revisions"),
		func(ctx context.Context, in *articlePath) (WholeArticle, error) { return s.FindArticle(ctx, in.ID) })
	web.Handle(api, routes.Get("/rejected", "listRejectedRows", "List the rows that were set aside"),
		func(ctx context.Context, in *web.Paging) (db.Page[Reject], error) {
			return s.ListRejects(ctx, "", time.Time{}, in.Window())
		})

	feed := routes.Get("/feed.atom", "getNewsFeed", "Follow the latest 100 articles in a feed reader").For(web.FeedReaders())
	web.HandleText(api, feed, "application/atom+xml", func(ctx context.Context, in *feedQuery) (string, error) {
		latest, err := s.Search(ctx, Query{Words: in.Words}, db.Paging{Size: feedLength})
		if err != nil {
			return "", err
		}
		return atomFeed(in.Words, latest.Content, s.db.Now())
	})
}

// feedLength is about two days of articles, for a reader that looks once a day.
const feedLength = 100

// atomFeed writes articles as Atom. Their text is marked as text, so that no reader takes angle
// brackets for HTML.
func atomFeed(words string, latest []Article, now time.Time) (string, error) {
	words = strings.Join(strings.Fields(words), " ")
	feed := &feeds.AtomFeed{
		Xmlns: "http://www.w3.org/2005/Atom", Id: "urn:pabal:news:feed:" + url.QueryEscape(words),
		Title:  "Yonhap disaster news",
		Author: &feeds.AtomAuthor{AtomPerson: feeds.AtomPerson{Name: "Yonhap News Agency"}},
	}
	if words != "" {
		feed.Title += ": " + words
	}
	var updated time.Time
	for _, article := range latest {
		feed.Entries = append(feed.Entries, &feeds.AtomEntry{
			Id: "urn:pabal:news:article:" + article.ID, Title: article.Title,
			Published: article.WrittenAt.Format(time.RFC3339), Updated: article.ModifiedAt.Format(time.RFC3339),
			Content: &feeds.AtomContent{Type: "text", Content: article.Content},
		})
		if article.UpdatedAt.After(updated) {
			updated = article.UpdatedAt
		}
	}
	if updated.IsZero() {
		updated = now
	}
	feed.Updated = updated.Format(time.RFC3339)
	return feeds.ToXML(feed)
}
