package order

import (
	"context"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/contact"
)

type orderAddress struct {
	orderID string
	contact.Address
}

var addresses = db.Source[orderAddress]{
	From: "order_addresses", Columns: "order_id, recipient, phone, postcode, address, address_detail, memo",
	Fields: func(a *orderAddress) []any {
		return []any{&a.orderID, &a.Recipient, &a.Phone, &a.Postcode, &a.Address.Address, &a.AddressDetail, &a.Memo}
	},
}

func queueAddress(tx *db.Tx, orderID string, to contact.Address) {
	tx.QueueRows("order_addresses ("+addresses.Columns+")", addresses.Fields(&orderAddress{orderID, to}))
}

// addressesOf returns the addresses of those orders that have one.
func addressesOf(ctx context.Context, q db.Querier, some []Order) (map[string]*contact.Address, error) {
	ids := IDs(slices.DeleteFunc(slices.Clone(some), func(o Order) bool { return !o.placement.HasAddress }))
	if len(ids) == 0 {
		return nil, nil
	}
	found, err := addresses.All(ctx, q, "WHERE order_id IN (?)", db.List[string](ids))
	byOrder := make(map[string]*contact.Address, len(found))
	for i := range found {
		byOrder[found[i].orderID] = &found[i].Address
	}
	return byOrder, err
}
