package catalog

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// adopt makes a product the seller's, with its history. The caller saves it.
func (w Writer) adopt(ctx context.Context, p *Product) error {
	if w.Tally.Adopted == nil {
		w.Tally.Adopted = map[int64]int{}
	}
	w.Tally.Adopted[p.SellerID]++
	p.SellerID = w.SellerID
	return w.Tx.Exec(ctx, "UPDATE crawl_changes SET seller_id = ? WHERE item_no = ?", w.SellerID, p.ItemNo)
}

// AdoptAll makes the matching products the seller's, with their history.
func (w Writer) AdoptAll(ctx context.Context, filter db.Filter) error {
	return w.walkLocked(ctx, listedProducts, filter, func(some []Product) error {
		numbers := numbersOf(some)
		if err := w.Tx.Exec(ctx, "UPDATE crawl_changes SET seller_id = ? WHERE item_no IN (?)", w.SellerID, numbers); err != nil {
			return err
		}
		return w.Tx.Exec(ctx, "UPDATE crawl_products SET seller_id = ?, updated_at = ? WHERE item_no IN (?)", w.SellerID, w.Tx.Now(), numbers)
	})
}
