package order

import (
	"context"
	"io"
	"net/http"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

type exportQuery struct {
	web.Exporting
	Filter
}

type shipmentsRequest struct {
	web.Uploading
	Carrier string `query:"carrier" maxLength:"50" doc:"For the rows that name none."`
}

func (s *Service) addFileRoutes(api *web.API, routes web.Group) {
	addExport(api, s, routes.Get("/export", "exportOrders", "Export your stores' orders"), "orders", s.WalkOrders)
	addExport(api, s, routes.Get("/export/lines", "exportOrderLines", "Export your stores' orders, a row for each line"),
		"order-lines", s.WalkLines)
	addExport(api, s, routes.Get("/export/parcels", "exportParcels", "Export the addresses of the orders to send"),
		"parcels", s.WalkParcels)
	web.HandleUpload(api, routes.Post("/shipments", "importShipments", "Ship the orders of a spreadsheet", http.StatusOK),
		func(ctx context.Context, _ *shipmentsRequest) error { return s.checkSeller(ctx, web.UserOf(ctx)) },
		func(ctx context.Context, in *shipmentsRequest, file sheet.File) (ShipmentSummary, error) {
			return s.ImportShipments(ctx, actorOf(ctx), file, ShipmentOptions{Carrier: in.Carrier, DryRun: in.DryRun})
		})
}

func addExport[T any](api *web.API, s *Service, route web.Route, name string,
	walk func(context.Context, token.User, Filter, func([]T) error) error) {
	web.HandleExport(api, route, name, func(ctx context.Context, in *exportQuery, format sheet.Format, file io.Writer) error {
		viewer := web.UserOf(ctx)
		err := s.checkSeller(ctx, viewer)
		if err == nil && in.StoreID != "" {
			_, err = s.managedStore(ctx, viewer, in.StoreID)
		}
		if err == nil {
			_, err = sheet.Export(file, format, s.options.Zone,
				func(visit func([]T) error) error { return walk(ctx, viewer, in.Filter, visit) })
		}
		return err
	})
}

// checkSeller refuses a user who has no store and is no admin.
func (s *Service) checkSeller(ctx context.Context, user token.User) error {
	if user.IsAdmin() {
		return nil
	}
	_, err := gates.One(ctx, s.db, "WHERE owner_id = ? LIMIT 1", user.OwnerID())
	return db.IfMissing(err, apperr.New(apperr.Forbidden, "FORBIDDEN", "only a store's owner may do this"))
}
