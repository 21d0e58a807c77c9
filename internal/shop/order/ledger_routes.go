package order

import (
	"context"
	"io"
	"net/http"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

type storePath struct {
	ID string `path:"storeId"`
}

type statementQuery struct {
	web.Paging
	web.Exporting
	ID    string `path:"storeId"`
	Month string `query:"month" doc:"Such as 2026-01. By default the current one."`
}

type salesQuery struct {
	web.Period
	ID string `path:"storeId"`
}

type balancesQuery struct {
	web.Paging
	Words string `query:"q" maxLength:"200" doc:"Words of the store's name, or part of its id."`
}

type entryRequest[T Transfer | ForgottenSale] struct {
	web.Idempotent
	ID   string `path:"storeId"`
	Body T
}

func (s *Service) addLedgerRoutes(api *web.API) {
	routes := web.Group{Prefix: "/api/v1", Tag: "Shop: what sellers are owed", Access: web.Users()}
	web.Handle(api, routes.Get("/stores/{storeId}/balance", "getBalance", "Show what a store is owed"),
		func(ctx context.Context, in *storePath) (StoreBalance, error) {
			return s.Balance(ctx, web.UserOf(ctx), in.ID)
		})
	web.HandleOrExport(api, routes.Get("/stores/{storeId}/statement", "getStatement",
		"List a month of a store's ledger, or with a format export all of it"), "statement",
		func(ctx context.Context, in *statementQuery) (Statement, error) {
			return s.Statement(ctx, web.UserOf(ctx), in.ID, in.Month, in.Window())
		},
		func(ctx context.Context, in *statementQuery, format sheet.Format, file io.Writer) error {
			_, err := sheet.Export(file, format, s.options.Zone, func(visit func([]StatementRow) error) error {
				return s.WalkStatement(ctx, web.UserOf(ctx), in.ID, in.Month, visit)
			})
			return err
		})
	web.Handle(api, routes.Get("/stores/{storeId}/sales", "getStoreSales", "List a store's sales by day"),
		func(ctx context.Context, in *salesQuery) (StoreSales, error) {
			return s.SalesOf(ctx, web.UserOf(ctx), in.ID, in.Period)
		})
	routes.Access = web.Admins()
	s.addPayoutRoutes(api, routes)
}

func (s *Service) addPayoutRoutes(api *web.API, routes web.Group) {
	web.Handle(api, routes.Get("/balances", "listBalances", "List what each store is owed"),
		func(ctx context.Context, in *balancesQuery) (db.Page[StoreBalance], error) {
			return s.ListBalances(ctx, in.Words, in.Window())
		})
	handleEntry(s, api, routes.Post("/stores/{storeId}/payouts", "recordPayout",
		"Record a transfer to a store", http.StatusCreated), s.RecordPayout)
	handleEntry(s, api, routes.Post("/stores/{storeId}/repayments", "recordRepayment",
		"Record money that a store has paid back, or undo a mistaken payout", http.StatusCreated), s.RecordRepayment)
	handleEntry(s, api, routes.Post("/stores/{storeId}/forgotten-sales", "recordForgottenSale",
		"Credit a store with an order that a restore has lost", http.StatusCreated), s.RecordForgottenSale)

	web.Handle(api, routes.Get("/books", "getBooks", "Say whether the books are held after a restore"),
		func(ctx context.Context, _ *web.None) (Hold, error) { return s.Books(ctx) })
	web.Handle(api, routes.Post("/books/hold", "holdBooks", "Hold the books after restoring a database server", http.StatusOK),
		func(ctx context.Context, _ *web.None) (Hold, error) { return s.HoldBooks(ctx) })
	web.Handle(api, routes.Post("/books/confirm", "confirmBooks", "Confirm that the books are up to date", http.StatusOK),
		func(ctx context.Context, _ *web.None) (Hold, error) { return s.ConfirmBooks(ctx) })
}

// handleEntry serves a route by which an admin adds to a store's ledger.
func handleEntry[T Transfer | ForgottenSale](s *Service, api *web.API, route web.Route,
	record func(context.Context, *db.Tx, Actor, string, T) (Entry, error)) {
	web.Handle(api, route, func(ctx context.Context, in *entryRequest[T]) (Entry, error) {
		store, err := s.managedStore(ctx, web.UserOf(ctx), in.ID)
		if err != nil {
			return Entry{}, err
		}
		return web.Idempotently(ctx, api, in.Idempotent, func(ctx context.Context, tx *db.Tx) (Entry, error) {
			return record(ctx, tx, actorOf(ctx), store.id, in.Body)
		})
	})
}
