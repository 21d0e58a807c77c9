package product

import (
	"context"
	"io"
	"net/http"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

// maxUploadedChanges keeps one seller's import from holding up the other stores' sales, as it does on SQLite.
const maxUploadedChanges = 20_000

type importRequest struct {
	web.Uploading
	StoreID string    `query:"storeId" required:"true"`
	Stock   StockRule `query:"stock" enum:"set,keep" doc:"Needed if a file that is no export has another stock than a product."`
}

type exportQuery struct {
	web.Exporting
	StoreID string `query:"storeId" required:"true"`
}

func (s *Service) addFileRoutes(api *web.API, routes web.Group) {
	web.HandleUpload(api, routes.Post("/import", "importProducts", "Add and update a store's products from a sheet", http.StatusOK),
		func(ctx context.Context, in *importRequest) error {
			return s.CheckManagesStore(ctx, web.UserOf(ctx), in.StoreID)
		},
		func(ctx context.Context, in *importRequest, file sheet.File) (ImportSummary, error) {
			return s.Import(ctx, in.StoreID, file, ImportOptions{
				Stock: in.Stock, DryRun: in.DryRun, UserID: web.UserOf(ctx).ID, MaxChanges: maxUploadedChanges,
			})
		})
	web.HandleExport(api, routes.Get("/export", "exportProducts", "Export a store's products"), "products",
		func(ctx context.Context, in *exportQuery, format sheet.Format, file io.Writer) error {
			if err := s.CheckManagesStore(ctx, web.UserOf(ctx), in.StoreID); err != nil {
				return err
			}
			_, err := sheet.Export(file, format, s.options.Zone, func(visit func([]ExportedProduct) error) error {
				return s.WalkExport(ctx, Filter{StoreID: in.StoreID}, format, visit)
			})
			return err
		})
}

// CheckManagesStore refuses all but a store's owner and admins. Import and WalkExport leave that to their callers.
func (s *Service) CheckManagesStore(ctx context.Context, user token.User, storeID string) error {
	storeID, err := web.UUIDField("storeId", storeID)
	if err != nil {
		return err
	}
	if err := s.syncStore(ctx, storeID); err != nil {
		return err
	}
	store, err := knownStores.One(ctx, s.db, "WHERE id = ?", storeID)
	if err != nil {
		return err
	}
	return checkAccess(user, store.ownerID)
}
