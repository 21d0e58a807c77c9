package sellers

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/crawl/sources"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

var sellerRows = db.Source[Seller]{
	From: "crawl_sellers",
	Columns: `crawl_sellers.id, login, name, last_success_at, consecutive_failures, listed_nothing, login_changed_at,
		crawl_sellers.created_at, crawl_sellers.updated_at, folded_login, source, url, host, one_page,
		crawl_sellers.status, own,
		COALESCE(price_selector, ''), COALESCE(sold_out_selector, ''), pricing, listed_at, prices_read_at, stock_read_at`,
	Fields: func(s *Seller) []any {
		return []any{&s.ID, &s.Login, &s.Name, &s.LastSuccessAt, &s.ConsecutiveFailures,
			&s.LossUnconfirmed, &s.LoginChangedAt, &s.CreatedAt, &s.UpdatedAt, &s.key, &s.Source, &s.URL, &s.Host,
			&s.onePage, &s.Status, &s.Own, &s.PriceSelector, &s.SoldOutSelector, db.JSON(&s.pricing),
			&s.ListedAt, &s.PricesReadAt, &s.StockReadAt}
	},
}

// Rows says how sellers are read, for a query that joins them to another table.
func Rows() db.Source[Seller] { return sellerRows }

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
	Words   string `query:"q" maxLength:"200" doc:"Each word must occur in the login, the address or the name."`
	Failing bool   `query:"failing" doc:"Only those whose last run did not succeed."`
	// Own selects only the user's own shops.
	Own bool
}

// List returns a page of sellers, newest first.
func (s *Service) List(ctx context.Context, f Filter, paging db.Paging) (db.Page[Seller], error) {
	filter := db.Filter{}.AndIf(f.Failing, "consecutive_failures > 0").AndIf(f.Own, "own = TRUE").
		AndSearch(f.Words, "login", "name", "url")
	return sellerRows.Page(ctx, s.db, filter, "id DESC", paging)
}

// Walk visits every seller, a few at a time, oldest first.
func (s *Service) Walk(ctx context.Context, visit func([]Seller) error) error {
	return db.Walk(ctx, s.db, sellerRows, db.Filter{}, "id", func(s Seller) int64 { return s.ID }, visit)
}

// Lookup returns the seller with a login or an address or, failing that, with that number as its id.
func (s *Service) Lookup(ctx context.Context, typed string) (Seller, error) {
	keys := db.List[string]{text.Fold(strings.TrimSpace(typed))}
	if named, err := s.Draft(Naming(typed)); err == nil {
		keys = append(keys, named.key)
	}
	seller, err := sellerRows.One(ctx, s.db, "WHERE folded_login IN (?) ORDER BY id LIMIT 1", keys)
	if id, notNumber := strconv.ParseInt(typed, 10, 64); errors.Is(err, db.ErrNotFound) && notNumber == nil {
		return Find(ctx, s.db, id)
	}
	return seller, db.IfMissing(err, sellerNotFound(typed))
}

// Draft checks a new seller, and stores nothing.
func (s *Service) Draft(edit Edit) (Seller, error) {
	seller := Seller{Status: Tracked}
	err := seller.apply(edit, s.site)
	return seller, err
}

// Add registers a seller. A shop can be registered once, however its login or address is spelt.
func (s *Service) Add(ctx context.Context, tx *db.Tx, edit Edit) (Seller, error) {
	seller, inserted, err := s.ensureSeller(ctx, tx, edit)
	if err == nil && !inserted {
		err = duplicateSeller(seller.Label())
	}
	return seller, err
}

const newSellerColumns = `crawl_sellers (login, folded_login, name, source, url, host, status, own,
	price_selector, sold_out_selector, created_at, updated_at)`

func (s Seller) newRow(now time.Time) []any {
	return []any{s.Login, s.key, s.Name, s.Source, s.URL, s.Host, s.Status, s.Own,
		db.NullIfZero(s.PriceSelector), db.NullIfZero(s.SoldOutSelector), now, now}
}

// ensureSeller returns the seller that an edit names, locked, and registers it if it is new.
func (s *Service) ensureSeller(ctx context.Context, tx *db.Tx, edit Edit) (seller Seller, inserted bool, err error) {
	if seller, err = s.Draft(edit); err != nil {
		return seller, false, err
	}
	inserted, err = tx.InsertIfNew(ctx, "INSERT INTO "+newSellerColumns+" VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
		seller.newRow(tx.Now())...)
	if err != nil {
		return seller, false, err
	}
	seller, err = sellerRows.One(ctx, tx, "WHERE folded_login = ? FOR UPDATE", seller.key)
	return seller, inserted, err
}

// Edit changes a seller. Under a new login or address it keeps its products and their history, and
// delists none of them until that has shown itself to be the same shop.
func (s *Service) Edit(ctx context.Context, id int64, edit Edit) (Seller, error) {
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Seller, error) {
		former, err := Lock(ctx, tx, id)
		if err == nil && former.Status == Deleting {
			err = former.Refusal()
		}
		seller := former
		if err == nil {
			err = seller.apply(edit, s.site)
		}
		if err == nil && seller.Label() != former.Label() {
			err = noteNewLogin(ctx, tx, seller, former)
		}
		if err == nil && (seller.PriceSelector != former.PriceSelector || seller.SoldOutSelector != former.SoldOutSelector) {
			// An unchanged page may now read differently.
			err = tx.Exec(ctx, "UPDATE crawl_pages SET etag = NULL, last_modified = NULL, changed = TRUE WHERE seller_id = ?", id)
		}
		if err != nil {
			return seller, err
		}
		err = saveSeller(ctx, tx, &seller)
		return seller, err
	})
}

// Refusal says why a seller that is not ACTIVE cannot be crawled.
func (s Seller) Refusal() error {
	if s.Status == Deleting {
		return apperr.New(apperr.Conflict, "SELLER_BEING_DELETED", "seller %d is being deleted", s.ID)
	}
	return apperr.New(apperr.Conflict, "SELLER_NOT_ACTIVE", "seller %d is paused; resume it first", s.ID)
}

// NoteSource records what a run has found out about a shop.
func NoteSource(ctx context.Context, tx *db.Tx, id int64, found sources.Detection, pricing source.Pricing) error {
	return tx.Exec(ctx, "UPDATE crawl_sellers SET source = ?, one_page = ?, pricing = ? WHERE id = ?",
		found.Kind, found.OnePage, db.JSON(&pricing), id)
}

// noteNewLogin records a change of login or address. During a run only its spelling may change, or the run would read
// two shops.
func noteNewLogin(ctx context.Context, tx *db.Tx, seller, former Seller) error {
	busy, err := db.Value[bool](ctx, tx, "SELECT EXISTS (SELECT 1 FROM crawl_runs WHERE busy_seller_id = ?)", seller.ID)
	if err != nil {
		return err
	}
	if busy && seller.key != former.key {
		return apperr.New(apperr.Conflict, "SELLER_IN_USE",
			"seller %d has an unfinished run; wait for it or cancel it, and then change the login", seller.ID)
	}
	if seller.URL != nil && seller.key != former.key && seller.Kind() == source.Pages && seller.ListedAt != nil {
		return apperr.InvalidField("url", "PAGES_CANNOT_MOVE",
			"cannot change, as this shop's products are known by their pages; add the new address as a new seller")
	}
	if seller.URL != nil && seller.ListedAt == nil { // a corrected address may be of another kind
		return tx.Exec(ctx, "UPDATE crawl_sellers SET source = NULL, one_page = FALSE WHERE id = ?", seller.ID)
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
	err := tx.Exec(ctx, `UPDATE crawl_sellers SET login = ?, folded_login = ?, name = ?, url = ?, host = ?, status = ?,
		own = ?, price_selector = ?, sold_out_selector = ?, updated_at = ? WHERE id = ?`,
		seller.Login, seller.key, seller.Name, seller.URL, seller.Host, seller.Status, seller.Own,
		db.NullIfZero(seller.PriceSelector), db.NullIfZero(seller.SoldOutSelector), seller.UpdatedAt, seller.ID)
	if db.IsDuplicate(err) {
		return duplicateSeller(seller.Label())
	}
	return err
}

// Names returns the names of some sellers, by id.
func (s *Service) Names(ctx context.Context, ids []int64) (map[int64]string, error) {
	return db.Pairs[int64, string](ctx, s.db, "SELECT id, name FROM crawl_sellers WHERE id IN (?)", db.List[int64](ids))
}
