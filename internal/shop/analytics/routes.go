package analytics

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

type daysQuery struct {
	web.Paging
	From string `query:"from" doc:"The first day, such as 2026-01-10."`
	To   string `query:"to" doc:"The last day, which is included."`
}

// AddRoutes serves /api/v1/statistics.
func (s *Service) AddRoutes(api *web.API) {
	routes := web.Group{Prefix: "/api/v1", Tag: "Shop: statistics", Access: web.Admins()}
	web.Handle(api, routes.Get("/statistics/daily", "listDailyStatistics", "List each day's sales"),
		func(ctx context.Context, in *daysQuery) (db.Page[event.Day], error) {
			return s.ListDays(ctx, in.From, in.To, in.Window())
		})
}
