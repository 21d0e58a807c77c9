package product

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

var products = db.Source[Product]{
	From: "products",
	Columns: `id, store_id, sku, name, price, stock, status, hidden, version, created_at, updated_at, owner_id, movements,
		category, group_name, options, max_per_customer, suspended, store_suspended`,
	Fields: func(p *Product) []any {
		return []any{&p.ID, &p.StoreID, &p.SKU, &p.Name, &p.Price, &p.Stock, &p.Status, &p.Hidden, &p.Version,
			&p.CreatedAt, &p.UpdatedAt, &p.ownerID, &p.movements,
			&p.Category, &p.Group, db.JSON(&p.Options), &p.MaxPerCustomer, &p.Suspended, &p.StoreSuspended}
	},
}

var ledger = db.Source[Movement]{
	From: "stock_ledger", Columns: "product_id, seq, kind, delta, stock_after, order_id, user_id, reason, created_at",
	Fields: func(m *Movement) []any {
		return []any{&m.ProductID, &m.Sequence, &m.Kind, &m.Delta, &m.StockAfter, &m.OrderID, &m.UserID,
			&m.Reason, &m.CreatedAt}
	},
}

var ledgerInto = "stock_ledger (" + ledger.Columns + ")"

func findProduct(ctx context.Context, q db.Querier, id string) (Product, error) {
	return oneProduct(ctx, q, "WHERE id = ?", id)
}

// storedID returns an id as it is stored. An invalid one becomes "", which matches nothing.
func storedID(given string) string {
	id, _ := event.ParseID(given)
	return id
}

func oneProduct(ctx context.Context, q db.Querier, clause, given string) (Product, error) {
	found, err := products.One(ctx, q, clause, storedID(given))
	return found, db.IfMissing(err, errNoProduct())
}

// lockForChange locks a product that user may change, and returns it with its details.
func lockForChange(ctx context.Context, tx *db.Tx, user token.User, id string) (Product, error) {
	p, err := oneProduct(ctx, tx, "WHERE id = ? FOR UPDATE", id)
	if err == nil {
		err = p.checkChangeBy(user)
	}
	if err != nil {
		return p, err
	}
	return withDetails(ctx, tx, p)
}

func productsOfGroup(ctx context.Context, q db.Querier, key groupKey) ([]Product, error) {
	return products.All(ctx, q, "WHERE group_name = ? AND store_id = ? AND "+notStaged+" ORDER BY id", key.name, key.storeID)
}

// lockInOrder locks in id order, as every lock of several rows must, to avoid deadlocks.
func lockInOrder(ctx context.Context, tx *db.Tx, ids []string) ([]Product, error) {
	return products.All(ctx, tx, "WHERE id IN (?) ORDER BY id FOR UPDATE", db.List[string](ids))
}

func lockProducts(ctx context.Context, tx *db.Tx, ids []string) (map[string]*Product, error) {
	locked, err := lockInOrder(ctx, tx, ids)
	return byID(locked), err
}

func byID(some []Product) map[string]*Product {
	return db.ByKey(some, func(p Product) string { return p.ID })
}

const productsInto = `products (id, store_id, owner_id, sku, name, search_text, price, stock, movements,
	status, hidden, retired, version, created_at, updated_at,
	category, group_name, options, max_per_customer, store_suspended, variant_key, sold_out)`

// values returns a row for productsInto.
func (p Product) values(variantKey *string) []any {
	return []any{p.ID, p.StoreID, p.ownerID, p.SKU, p.Name, p.searchText(), p.Price, p.Stock, p.movements,
		p.Status, false, false, p.Version, p.CreatedAt, p.UpdatedAt,
		p.Category, p.Group, p.storedOptions(), p.MaxPerCustomer, p.StoreSuspended, variantKey, p.Stock == 0}
}

func (p Product) storedOptions() db.Column {
	if len(p.Options) == 0 {
		return nil
	}
	return db.JSON(&p.Options)
}

func insertProduct(ctx context.Context, tx *db.Tx, p Product) error {
	if err := tx.InsertRows(ctx, productsInto, [][]any{p.values(nil)}); err != nil {
		return refuseTakenSKU(err)
	}
	return saveDetails(ctx, tx, Product{}, p)
}

func updateProduct(ctx context.Context, tx *db.Tx, before, p Product) error {
	err := tx.Exec(ctx, `UPDATE products SET sku = ?, name = ?, search_text = ?, price = ?, status = ?, category = ?,
		group_name = ?, options = ?, max_per_customer = ?, suspended = ?, version = ?, updated_at = ? WHERE id = ?`,
		p.SKU, p.Name, p.searchText(), p.Price, p.Status, p.Category,
		p.Group, p.storedOptions(), p.MaxPerCustomer, p.Suspended, p.Version, p.UpdatedAt, p.ID)
	if err != nil {
		return refuseTakenSKU(err)
	}
	return saveDetails(ctx, tx, before, p)
}

// saveDetails stores the variant's key in a statement of its own, so that a duplicate is not taken for one of the sku.
func saveDetails(ctx context.Context, tx *db.Tx, before, p Product) error {
	if p.Description != before.Description {
		if err := saveDescriptions(ctx, tx, p); err != nil {
			return err
		}
	}
	if valueOf(p.variantKey()) == valueOf(before.variantKey()) {
		return nil
	}
	return saveVariantKey(ctx, tx, p)
}

func saveVariantKey(ctx context.Context, tx *db.Tx, p Product) error {
	err := tx.Exec(ctx, "UPDATE products SET variant_key = ? WHERE id = ?", p.variantKey(), p.ID)
	if db.IsDuplicate(err) {
		return errOptionsTaken()
	}
	return err
}

func refuseTakenSKU(err error) error {
	if db.IsDuplicate(err) {
		return apperr.New(apperr.Conflict, "SKU_TAKEN", "another product of this store has that sku")
	}
	return err
}

// record stores movements of locked products, and the stock that each product's last one leaves.
func (s *Service) record(ctx context.Context, tx *db.Tx, movements ...Movement) error {
	rows, opening, last := make([][]any, len(movements)), map[string]int64{}, map[string]int{}
	for i, m := range movements {
		if _, moved := last[m.ProductID]; !moved {
			opening[m.ProductID] = m.StockAfter - m.Delta
		}
		rows[i], last[m.ProductID] = ledger.Fields(&m), i
	}
	for i, m := range movements {
		if i != last[m.ProductID] {
			continue
		}
		err := tx.UpdateRow(ctx, "products", m.ProductID, "stock, movements, updated_at", m.StockAfter, m.Sequence, m.CreatedAt)
		if soldOut, wasSoldOut := m.StockAfter == 0, opening[m.ProductID] == 0; err == nil && soldOut != wasSoldOut {
			err = tx.Exec(ctx, "UPDATE products SET sold_out = ? WHERE id = ?", soldOut, m.ProductID)
		}
		if err != nil {
			return err
		}
		s.stock.Changed(tx, m.ProductID)
	}
	return tx.InsertRows(ctx, ledgerInto, rows)
}
