package collector

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/watch"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/news/tagging"
)

type listQuery struct {
	web.Paging
	Query
}

type articlePath struct {
	ID string `path:"articleId"`
}

type correctionRequest struct {
	ID   string `path:"articleId"`
	Body tagging.Correction
}

type textPath struct {
	ID int64 `path:"textId"`
}

type incidentPath struct {
	ID int64 `path:"incidentId"`
}

type countsQuery struct {
	Query
	By []string `query:"by,explode" doc:"Any of region, province, kind and month, with commas. With none, there is one row."`
}

func (s *Service) addReadingRoutes(api *web.API, routes web.Group) {
	web.Handle(api, routes.Get("/articles", "listArticles", "List and search articles"),
		func(ctx context.Context, in *listQuery) (Found[Article], error) {
			return s.Search(ctx, in.Query, in.Window())
		})
	web.Handle(api, routes.Get("/articles/{articleId}", "getArticle", "Show an article with its revisions"),
		func(ctx context.Context, in *articlePath) (WholeArticle, error) { return s.FindArticle(ctx, in.ID) })
	web.Handle(api, routes.Patch("/articles/{articleId}/tags", "correctTags", "Correct an article's tags, for good"),
		func(ctx context.Context, in *correctionRequest) (tagging.Explained, error) {
			return s.Tags.Correct(ctx, in.ID, &in.Body)
		})
	web.HandleEmpty(api, routes.Delete("/articles/{articleId}/tags", "resetTags", "Give an article's tags back to the rules"),
		func(ctx context.Context, in *articlePath) error {
			_, err := s.Tags.Correct(ctx, in.ID, nil)
			return err
		})

	web.Handle(api, routes.Get("/texts", "listTexts", "List and search emergency texts"),
		func(ctx context.Context, in *listQuery) (Found[ShownText], error) {
			return s.SearchTexts(ctx, in.Query, in.Window())
		})
	web.Handle(api, routes.Get("/texts/{textId}", "getText", "Show an emergency text"),
		func(ctx context.Context, in *textPath) (ShownText, error) { return s.FindText(ctx, in.ID) })
	web.Handle(api, routes.Get("/incidents", "listIncidents", "List incidents"),
		func(ctx context.Context, in *listQuery) (Found[tagging.Incident], error) {
			return s.Incidents(ctx, in.Query, in.Window())
		})
	web.Handle(api, routes.Get("/incidents/{incidentId}", "getIncident", "Show an incident with its reports"),
		func(ctx context.Context, in *incidentPath) (tagging.Incident, error) {
			return s.Tags.FindIncident(ctx, in.ID)
		})
	web.Handle(api, routes.Get("/counts", "countNews", "Count incidents, articles and texts by place, kind and month"),
		func(ctx context.Context, in *countsQuery) (Found[tagging.Count], error) {
			return s.Counts(ctx, in.Query, in.By)
		})

	feed := routes.Get("/feed.atom", "getNewsFeed", "Follow the latest 100 articles and texts in a feed reader")
	web.HandleText(api, feed.For(web.FeedReaders()), "application/atom+xml", s.feed)
	watch.AddRoutes(api, routes, s.Tags.Watches)
}
