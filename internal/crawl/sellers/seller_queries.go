package sellers

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

var sellerRows = db.Source[Seller]{
	From: "crawl_sellers",
	Columns: `id, login, name, last_success_at, consecutive_failures,
		listed_nothing, login_changed_at, created_at, updated_at`,
	Fields: func(s *Seller) []any {
		return []any{&s.ID, &s.Login, &s.Name, &s.LastSuccessAt, &s.ConsecutiveFailures,
			&s.LossUnconfirmed, &s.LoginChangedAt, &s.CreatedAt, &s.UpdatedAt}
	},
}

// Find returns a seller.
func Find(ctx context.Context, q db.Querier, id int64) (Seller, error) {
	seller, err := sellerRows.One(ctx, q, "WHERE id = ?", id)
	return seller, db.IfMissing(err, sellerNotFound(id))
}

// Lock returns a seller, locked.
func Lock(ctx context.Context, tx *db.Tx, id int64) (Seller, error) {
	seller, err := sellerRows.One(ctx, tx, "WHERE id = ? FOR UPDATE", id)
	return seller, db.IfMissing(err, sellerNotFound(id))
}

// Filter selects sellers; a zero field matches all.
type Filter struct {
	Words   string `query:"q" maxLength:"200" doc:"Each word must occur in the login or the name."`
	Failing bool   `query:"failing" doc:"Only those whose last run did not succeed."`
}

// List returns a page of sellers, newest first.
func (s *Service) List(ctx context.Context, f Filter, paging db.Paging) (db.Page[Seller], error) {
	filter := db.Filter{}.AndIf(f.Failing, "consecutive_failures > 0").AndSearch(f.Words, "login", "name")
	return sellerRows.Page(ctx, s.db, filter, "id DESC", paging)
}

// Lookup returns the seller with a login or, failing that, with that number as its id.
func (s *Service) Lookup(ctx context.Context, loginOrID string) (Seller, error) {
	seller, err := sellerRows.One(ctx, s.db, "WHERE folded_login = ?", text.Fold(strings.TrimSpace(loginOrID)))
	if id, notNumber := strconv.ParseInt(loginOrID, 10, 64); errors.Is(err, db.ErrNotFound) && notNumber == nil {
		return Find(ctx, s.db, id)
	}
	return seller, db.IfMissing(err, sellerNotFound(loginOrID))
}

// Add registers a seller. Logins are unique whatever their case.
func Add(ctx context.Context, tx *db.Tx, login, name string) (Seller, error) {
	seller, inserted, err := ensureSeller(ctx, tx, login, name)
	if err == nil && !inserted {
		err = duplicateSeller(seller.Login)
	}
	return seller, err
}

// ensureSeller returns the seller with a login, locked, and registers it if it is new.
func ensureSeller(ctx context.Context, tx *db.Tx, login, name string) (seller Seller, inserted bool, err error) {
	if err := seller.apply(Edit{Login: &login, Name: &name}); err != nil {
		return seller, false, err
	}
	folded := text.Fold(seller.Login)
	inserted, err = tx.InsertIfNew(ctx,
		"INSERT INTO crawl_sellers (login, folded_login, name, created_at, updated_at) VALUES (?, ?, ?, ?, ?)",
		seller.Login, folded, seller.Name, tx.Now(), tx.Now())
	if err != nil {
		return seller, false, err
	}
	seller, err = sellerRows.One(ctx, tx, "WHERE folded_login = ? FOR UPDATE", folded)
	return seller, inserted, err
}

// Edit renames a seller. Under a new login it keeps its products and their history, and
// delists none of them until that login has shown itself to be the same shop.
func (s *Service) Edit(ctx context.Context, id int64, edit Edit) (Seller, error) {
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Seller, error) {
		seller, err := Lock(ctx, tx, id)
		if err != nil {
			return seller, err
		}
		formerLogin := seller.Login
		if err := seller.apply(edit); err != nil {
			return seller, err
		}
		if seller.Login != formerLogin {
			if err := noteNewLogin(ctx, tx, &seller, formerLogin); err != nil {
				return seller, err
			}
		}
		err = saveSeller(ctx, tx, &seller)
		return seller, err
	})
}

// noteNewLogin records a change of login. During a run only its case may change, or the run would read two shops.
func noteNewLogin(ctx context.Context, tx *db.Tx, seller *Seller, formerLogin string) error {
	busy, err := db.Value[bool](ctx, tx, "SELECT EXISTS (SELECT 1 FROM crawl_runs WHERE busy_seller_id = ?)", seller.ID)
	if err != nil {
		return err
	}
	if busy && !seller.HasLogin(formerLogin) {
		return apperr.New(apperr.Conflict, "SELLER_IN_USE",
			"seller %d has an unfinished run; wait for it or cancel it, and then change the login", seller.ID)
	}
	return tx.Exec(ctx, "UPDATE crawl_sellers SET login_changed_at = ?, listed_nothing = FALSE WHERE id = ?",
		tx.Now(), seller.ID)
}

// updateLoginCase adopts the case in which a login was typed this time, since the site may accept only one spelling. It does
// nothing once the seller has products or an unfinished run.
func updateLoginCase(ctx context.Context, tx *db.Tx, seller Seller, typed string) error {
	login, err := readLogin(typed)
	if err != nil || login == seller.Login {
		return err
	}
	inUse, err := db.Value[bool](ctx, tx, `SELECT EXISTS (SELECT 1 FROM crawl_products WHERE seller_id = ?)
		OR EXISTS (SELECT 1 FROM crawl_runs WHERE busy_seller_id = ?)`, seller.ID, seller.ID)
	if err != nil || inUse {
		return err
	}
	if seller.Name == seller.Login {
		seller.Name = login
	}
	seller.Login = login
	return saveSeller(ctx, tx, &seller)
}

func saveSeller(ctx context.Context, tx *db.Tx, seller *Seller) error {
	seller.UpdatedAt = tx.Now()
	err := tx.Exec(ctx, "UPDATE crawl_sellers SET login = ?, folded_login = ?, name = ?, updated_at = ? WHERE id = ?",
		seller.Login, text.Fold(seller.Login), seller.Name, seller.UpdatedAt, seller.ID)
	if db.IsDuplicate(err) {
		return duplicateSeller(seller.Login)
	}
	return err
}

// Names returns the names of some sellers, by id.
func (s *Service) Names(ctx context.Context, ids []int64) (map[int64]string, error) {
	return db.Pairs[int64, string](ctx, s.db, "SELECT id, name FROM crawl_sellers WHERE id IN (?)", db.List[int64](ids))
}
