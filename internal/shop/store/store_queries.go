package store

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

var stores = db.Source[Store]{
	From: "stores",
	Columns: `id, owner_id, name, status, version, created_at, deleted_at, COALESCE(description, ''),
		COALESCE(profile, 'null'), COALESCE(shipping, 'null'), commission, suspended, COALESCE(suspension_reason, ''),
		COALESCE(bank_account, 'null'), bank_account_set_at`,
	Fields: func(s *Store) []any {
		return []any{
			&s.ID, &s.OwnerID, &s.Name, &s.Status, &s.Version, &s.CreatedAt, &s.DeletedAt, &s.Description,
			db.JSON(&s.Profile), db.JSON(&s.Shipping), db.JSON(&s.CommissionPercent), &s.Suspended, &s.SuspensionReason,
			db.JSON(&s.BankAccount), &s.BankAccountSetAt,
		}
	},
}

// Find returns a store, deleted or not.
func Find(ctx context.Context, q db.Querier, id string) (Store, error) {
	return oneStore(ctx, q, "WHERE id = ?", id)
}

func lockStore(ctx context.Context, tx *db.Tx, id string) (Store, error) {
	return oneStore(ctx, tx, "WHERE id = ? FOR UPDATE", id)
}

func oneStore(ctx context.Context, q db.Querier, clause, given string) (Store, error) {
	id, _ := event.ParseID(given) // an invalid id matches nothing
	found, err := stores.One(ctx, q, clause, id)
	return found, db.IfMissing(err, noSuchStore())
}

func noSuchStore() error {
	return apperr.New(apperr.NotFound, "STORE_NOT_FOUND", "there is no such store")
}

func insertStore(ctx context.Context, tx *db.Tx, s Store) error {
	return tx.InsertRows(ctx, `stores (id, owner_id, name, status, version, created_at, description, profile, shipping,
		commission, suspended, suspension_reason)`, [][]any{{
		s.ID, s.OwnerID, s.Name, s.Status, s.Version, s.CreatedAt, s.Description, db.JSON(&s.Profile),
		db.JSON(&s.Shipping), db.JSON(&s.CommissionPercent), s.Suspended, s.SuspensionReason,
	}})
}

func updateStore(ctx context.Context, tx *db.Tx, s Store) error {
	return tx.Exec(ctx, `UPDATE stores SET name = ?, status = ?, version = ?, deleted_at = ?, description = ?,
		profile = ?, shipping = ?, commission = ?, suspended = ?, suspension_reason = ?,
		bank_account = ?, bank_account_set_at = ? WHERE id = ?`,
		s.Name, s.Status, s.Version, s.DeletedAt, s.Description, db.JSON(&s.Profile), db.JSON(&s.Shipping),
		db.JSON(&s.CommissionPercent), s.Suspended, s.SuspensionReason, db.JSON(&s.BankAccount), s.BankAccountSetAt, s.ID)
}

// Walk visits every store, for the audit across services.
func Walk(ctx context.Context, q db.Querier, visit func([]Store) error) error {
	return db.Walk(ctx, q, stores, db.Filter{}, "id", func(s Store) string { return s.ID }, visit)
}

// unspacedName is what is searched, since people space Korean names as they please.
const unspacedName = "REPLACE(name, ' ', '')"

// Filter selects stores; a zero field matches all.
type Filter struct {
	OwnerID   string `query:"ownerUserId"`
	Status    Status `query:"status" enum:"ACTIVE,DELETED" default:"ACTIVE"`
	Words     string `query:"q" maxLength:"200" doc:"Each word must be part of the name or the id."`
	Suspended string `query:"suspended" enum:"true,false"`
}

// ListStores returns a page of the stores that viewer manages, newest first.
func (s *Service) ListStores(ctx context.Context, viewer token.User, f Filter, paging db.Paging) (db.Page[Store], error) {
	ownerID, err := web.OptionalUUIDField("ownerUserId", f.OwnerID)
	if err != nil {
		return db.Page[Store]{}, err
	}
	filter := db.Filter{}.AndIf(f.Status != "", "status = ?", f.Status).AndIf(ownerID != "", "owner_id = ?", ownerID).
		AndIf(!viewer.IsAdmin(), "owner_id = ?", viewer.OwnerID()).
		AndIf(f.Suspended != "", "suspended = ?", f.Suspended == "true").AndSearch(text.Name(f.Words), unspacedName, "id")
	return stores.Page(ctx, s.db, filter, "id DESC", paging)
}

// Names returns the names of those stores that exist, by id.
func (s *Service) Names(ctx context.Context, ids []string) (map[string]string, error) {
	return db.Pairs[string, string](ctx, s.db, "SELECT id, name FROM stores WHERE id IN (?)", db.List[string](ids))
}
