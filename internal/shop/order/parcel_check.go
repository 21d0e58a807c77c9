package order

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// carriersDigits is the least that a carrier's number has. A seller who delivers by hand may repeat anything shorter.
const carriersDigits = 9

var (
	digit      = regexp.MustCompile(`[0-9]`)
	separators = strings.NewReplacer("-", "", " ", "")
)

// trackingKey is the same for every way of typing one tracking number.
func trackingKey(number string) string { return strings.ToUpper(separators.Replace(number)) }

func (p Parcel) isCarriers() bool {
	return len(digit.FindAllString(p.TrackingNumber, carriersDigits)) == carriersDigits
}

// label is what one box has on it.
type label struct{ storeID, carrier, trackingKey string }

func (o Order) label() label {
	return label{o.StoreID, o.sale.Parcel.Carrier, trackingKey(o.sale.Parcel.TrackingNumber)}
}

// misdirected refuses, by order id, those of some orders whose new parcel also carries an order to another address,
// as after a label that was scanned twice. Orders for one address may share a box.
func misdirected(ctx context.Context, tx *db.Tx, shipping []Order) (map[string]*apperr.Error, error) {
	renumbered := db.ByKey(shipping, func(o Order) string { return o.ID })
	shipping = slices.DeleteFunc(slices.Clone(shipping), func(o Order) bool { return !o.sale.Parcel.isCarriers() })
	if len(shipping) == 0 {
		return nil, nil
	}
	sent, err := sentUnderNumbersOf(ctx, tx, shipping)
	if err != nil {
		return nil, err
	}
	sent = slices.DeleteFunc(sent, func(o Order) bool { return renumbered[o.ID] != nil })
	holders := db.ByKey(sent, Order.label)
	var sharing []Order
	for _, o := range shipping {
		if holder := holders[o.label()]; holder != nil {
			sharing = append(sharing, o, *holder)
		} else {
			holders[o.label()] = &o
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

// sentUnderNumbersOf returns the orders that are on their way under the tracking numbers of some. Until tx ends, their
// sellers ship nothing else. The lock is each seller's own row as a customer, since the store's would hold up buyers.
func sentUnderNumbersOf(ctx context.Context, tx *db.Tx, shipping []Order) (sent []Order, _ error) {
	var sellers, keys []string
	for _, o := range shipping {
		sellers, keys = append(sellers, o.storeOwnerID), append(keys, o.label().trackingKey)
	}
	if err := lockCustomers(ctx, tx, slices.Compact(slices.Sorted(slices.Values(sellers)))...); err != nil {
		return nil, err
	}
	for some := range slices.Chunk(keys, namedAtOnce) {
		found, err := orders.All(ctx, tx, "WHERE tracking_key IN (?) AND fulfilment = ?", db.List[string](some), event.Shipped)
		if err != nil {
			return nil, err
		}
		sent = append(sent, found...)
	}
	return sent, nil
}
