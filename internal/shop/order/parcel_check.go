package order

import (
	"context"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// carriersDigits is the least that a carrier's number has. A seller who delivers by hand may repeat anything shorter.
const carriersDigits = 9

func (p Parcel) isCarriers() bool {
	return len(digit.FindAllString(p.TrackingNumber, carriersDigits)) == carriersDigits
}

// misdirected refuses, by order id, those of some orders whose new parcel also carries an order to another address,
// as after a label that was scanned twice. Orders for one address may share a box.
func misdirected(ctx context.Context, tx *db.Tx, shipping []Order) (map[string]*apperr.Error, error) {
	shipping = slices.DeleteFunc(slices.Clone(shipping), func(o Order) bool { return !o.sale.Parcel.isCarriers() })
	if len(shipping) == 0 {
		return nil, nil
	}
	holders, err := parcelHolders(ctx, tx, shipping)
	if err != nil {
		return nil, err
	}
	var sharing []Order
	for _, o := range shipping {
		if holder, taken := holders[o.sale.Parcel]; taken {
			sharing = append(sharing, o, holder)
		} else {
			holders[o.sale.Parcel] = o
		}
	}
	to, err := addressesOf(ctx, tx, sharing)
	refusals := map[string]*apperr.Error{}
	for pair := range slices.Chunk(sharing, 2) {
		o, holder := pair[0], pair[1]
		if a, b := to[o.ID], to[holder.ID]; a != nil && b != nil && (a.Postcode != b.Postcode || a.Address != b.Address) {
			refusals[o.ID] = apperr.New(apperr.Conflict, "PARCEL_GOES_ELSEWHERE",
				"the tracking number %s is that of order %s, which goes to another address", o.sale.Parcel.TrackingNumber, holder.ID)
		}
	}
	return refusals, err
}

// parcelHolders returns, by their parcels, the stores' other orders that are on their way. Only their ids are filled in.
func parcelHolders(ctx context.Context, tx *db.Tx, shipping []Order) (map[Parcel]Order, error) {
	storeIDs := event.IDs(shipping, func(o Order) string { return o.StoreID })
	where := db.Filter{}.And("fulfilling = TRUE AND store_id IN (?) AND fulfilment = ?",
		db.List[string](slices.Compact(slices.Sorted(slices.Values(storeIDs)))), event.Shipped)
	if len(shipping) == 1 {
		where = where.AndContains("sale", shipping[0].sale.Parcel.TrackingNumber)
	}
	sent, err := db.All(ctx, tx, func(o *Order) []any { return []any{&o.ID, db.JSON(&o.sale)} },
		"SELECT id, sale FROM orders"+where.Where(), where.Args()...)
	renumbered, holders := db.ByKey(shipping, func(o Order) string { return o.ID }), map[Parcel]Order{}
	for _, o := range sent {
		if renumbered[o.ID] == nil {
			holders[o.sale.Parcel] = Order{ID: o.ID, placement: placement{HasAddress: true}}
		}
	}
	return holders, err
}
