package storefront

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/portal"
)

const (
	basketCookie   = "basket"
	basketLifetime = 30 * 24 * time.Hour
	// These keep the cookie under a browser's limit of 4,096 bytes.
	maxLines, maxPlaced = 50, 10
	maxQty              = 10_000
)

// basket belongs to a browser and not to an account, so it survives signing in. Nothing in it is trusted: it names
// products, and the API prices them.
type basket struct {
	lines []line
	// placed are the ids of the orders that were made from it and have not ended. Their lines stay until they are paid.
	placed []string
}

type line struct {
	productID string
	qty       int64
	// seenPrice is what the buyer last agreed to, so that a change can be pointed out.
	seenPrice int64
}

func basketOf(v *portal.Visit) basket { return parseBasket(v.Cookie(basketCookie)) }

func (b *basket) save(v *portal.Visit) { v.SetCookie(basketCookie, b.String(), basketLifetime) }

func (b *basket) String() string {
	entries := slices.Clone(b.placed)
	for _, l := range b.lines {
		entries = append(entries, fmt.Sprintf("%s.%d.%d", l.productID, l.qty, l.seenPrice))
	}
	return strings.Join(entries, "_")
}

// parseBasket keeps the entries that are whole.
func parseBasket(cookie string) (b basket) {
	for entry := range strings.SplitSeq(cookie, "_") {
		first, numbers, isLine := strings.Cut(entry, ".")
		id, isID := event.ParseID(first)
		l := line{productID: id}
		if isID && !isLine {
			b.notePlaced(id)
		} else if _, err := fmt.Sscanf(numbers, "%d.%d", &l.qty, &l.seenPrice); isID && err == nil {
			_ = b.put(l) // a line that it refuses was not written here
		}
	}
	return b
}

func (b *basket) index(productID string) int {
	return slices.IndexFunc(b.lines, func(l line) bool { return l.productID == productID })
}

func (b *basket) qtyOf(productID string) int64 {
	if i := b.index(productID); i >= 0 {
		return b.lines[i].qty
	}
	return 0
}

func checkQty(qty int64) error {
	if qty < 1 || qty > maxQty {
		return apperr.InvalidField("qty", "NOT_A_QUANTITY", "must be from 1 to 10,000")
	}
	return nil
}

// put adds a line, or replaces that of the same product.
func (b *basket) put(l line) error {
	if err := checkQty(l.qty); err != nil {
		return err
	}
	switch i := b.index(l.productID); {
	case i >= 0:
		b.lines[i] = l
	case len(b.lines) == maxLines:
		return apperr.New(apperr.Conflict, "BASKET_FULL", "the basket holds %d products; order or remove some first", maxLines)
	default:
		b.lines = append(b.lines, l)
	}
	return nil
}

func (b *basket) remove(productID string) {
	b.lines = slices.DeleteFunc(b.lines, func(l line) bool { return l.productID == productID })
}

// holds reports whether all of an order's units are still in the basket.
func (b *basket) holds(o order.WholeOrder) bool {
	return !slices.ContainsFunc(o.Items, func(item order.ShownItem) bool { return b.qtyOf(item.ProductID) < item.Qty })
}

func (b *basket) notePlaced(orderID string) {
	b.forget(orderID)
	b.placed = append(b.placed[max(len(b.placed)+1-maxPlaced, 0):], orderID)
}

func (b *basket) forget(orderID string) (wasPlaced bool) {
	before := len(b.placed)
	b.placed = slices.DeleteFunc(b.placed, func(id string) bool { return id == orderID })
	return len(b.placed) < before
}

// notePaid takes an order's units out, once. What was added after the order was placed stays.
func (b *basket) notePaid(o order.WholeOrder) (changed bool) {
	if !b.forget(o.ID) {
		return false
	}
	for _, item := range o.Items {
		if left := b.qtyOf(item.ProductID) - item.Qty; left > 0 {
			b.lines[b.index(item.ProductID)].qty = left
		} else {
			b.remove(item.ProductID)
		}
	}
	return true
}
