package store

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/text"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// PublicStore is what anybody may see of a store.
type PublicStore struct {
	ID          string               `json:"storeId"`
	Name        string               `json:"name"`
	Description string               `json:"description" doc:"Plain text."`
	Profile     *Profile             `json:"profile,omitempty"`
	Shipping    *event.ShippingTerms `json:"shipping,omitempty" doc:"With these terms, an order needs an address."`
	Open        bool                 `json:"open" doc:"False while it takes no orders."`
}

func (s Store) public() PublicStore {
	return PublicStore{
		ID: s.ID, Name: s.Name, Description: s.Description, Profile: s.Profile, Shipping: s.Shipping, Open: !s.Suspended,
	}
}

func (s *Service) showProfile(ctx context.Context, in *storePath) (PublicStore, error) {
	store, err := Find(ctx, s.db, in.ID)
	if err == nil && store.Status == Deleted {
		return PublicStore{}, noSuchStore()
	}
	return store.public(), err
}

type directoryQuery struct {
	web.Paging
	Words string   `query:"q" maxLength:"200" doc:"Each word must be part of the name or the description."`
	IDs   []string `query:"ids" maxItems:"100" doc:"Only these stores, with commas between them."`
}

func (s *Service) listDirectory(ctx context.Context, in *directoryQuery) (_ db.Page[PublicStore], err error) {
	ids := make(db.List[string], len(in.IDs))
	for i, given := range in.IDs {
		if ids[i], err = web.UUIDField("ids", given); err != nil {
			return db.Page[PublicStore]{}, err
		}
	}
	filter := db.Filter{}.And("status = ? AND suspended = FALSE", Active).AndIf(len(ids) > 0, "id IN (?)", ids).
		AndSearch(text.Name(in.Words), unspacedName, "description")
	page, err := stores.Page(ctx, s.db, filter, "name, id", in.Window())
	shown := make([]PublicStore, len(page.Content))
	for i, store := range page.Content {
		shown[i] = store.public()
	}
	return db.WithContent(page, shown), err
}
