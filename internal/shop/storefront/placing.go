package storefront

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"reflect"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/portal"
	"github.com/pabal-dev/pabal/internal/shop/product"
)

const (
	// recentOrders is how far back a buyer's unpaid orders at one store are looked for.
	recentOrders = 20
	// The stock of a cancelled order is awaited for so many turns.
	releaseTurns, releaseTurn = 60, 50 * time.Millisecond
)

// orderAndPay leads to the payment of exactly one order for what is wanted, however often it is called. An unpaid order
// for the same is taken up again, and one that the buyer has since changed is cancelled, so that neither holds stock.
func orderAndPay(v *portal.Visit, b basket, wanted order.Basket) error {
	if window, err := paymentWindow(v); err != nil {
		return err
	} else if !window.Ready {
		return apperr.New(apperr.Unavailable, "PAYMENTS_NOT_CONFIGURED", "this shop takes no payments yet")
	}
	recent, err := portal.Get[db.Page[order.WholeOrder]](v, portal.Order.At("/orders").With("userId", v.User().ID).
		With("storeId", wanted.StoreID).Paged(db.Paging{Size: recentOrders}))
	if err != nil {
		return err
	}
	var taken string
	for _, o := range recent.Content {
		if !o.Unpaid() || !slices.Contains(b.placed, o.ID) && !overlaps(o, wanted) {
			continue
		}
		s, err := standingOf(v, o)
		switch {
		case err != nil:
			return err
		case s.State == confirming || s.State == paid:
			return console.Detour{Location: orderPath(o.ID) + "/result"}
		case taken == "" && s.State != ended && isFor(o, wanted) && hasTimeLeft(o, v.Now()):
			taken = o.ID
		default:
			if err := release(v, o); err != nil {
				return err
			}
			b.forget(o.ID)
		}
	}
	if taken == "" {
		if taken, err = place(v, wanted, recent.Content); err != nil {
			return err
		}
	}
	b.notePlaced(taken)
	b.save(v)
	return v.GoTo(nil, orderPath(taken)+"/pay#open", "")
}

// place gives both requests of a double tap one key. A form that is sent again after its order has ended gets another.
func place(v *portal.Visit, wanted order.Basket, earlier []order.WholeOrder) (orderID string, _ error) {
	body, err := json.Marshal(wanted)
	if err != nil {
		return "", err
	}
	key := v.Posted("key") + string(body)
	if len(earlier) > 0 {
		key += earlier[0].ID
	}
	placed, err := portal.Post[order.WholeOrder](v, portal.Order.At("/orders").Once(digest(key)), wanted)
	return placed.ID, err
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:16])
}

func unitsIn(o order.WholeOrder, productID string) int64 {
	if i := slices.IndexFunc(o.Items, func(item order.ShownItem) bool { return item.ProductID == productID }); i >= 0 {
		return o.Items[i].Qty
	}
	return 0
}

func overlaps(o order.WholeOrder, wanted order.Basket) bool {
	return slices.ContainsFunc(wanted.Items, func(item order.BasketItem) bool { return unitsIn(o, item.ProductID) > 0 })
}

func isFor(o order.WholeOrder, wanted order.Basket) bool {
	differs := func(item order.BasketItem) bool { return unitsIn(o, item.ProductID) != item.Qty }
	return len(o.Items) == len(wanted.Items) && !slices.ContainsFunc(wanted.Items, differs) &&
		reflect.DeepEqual(o.Shipping, wanted.Shipping) && (o.TotalAmount == nil || *o.TotalAmount == *wanted.ExpectedTotal)
}

// hasTimeLeft reports whether more than half of an unpaid order's time to pay remains.
func hasTimeLeft(o order.WholeOrder, now time.Time) bool {
	return o.ExpiresAt.Sub(now) > now.Sub(o.CreatedAt)
}

// release cancels an unpaid order, and waits a little for its stock to come back. Or else the order that replaces it
// could be refused for want of the buyer's own units, or for the purchase limit.
func release(v *portal.Visit, o order.WholeOrder) error {
	stock := func() (int64, error) {
		p, err := portal.Get[product.Product](v, portal.Product.At("/products/%s", o.Items[0].ProductID))
		return p.Stock, err
	}
	before, unknown := stock()
	if err := cancel(v, o.ID); err != nil {
		return err
	}
	for turn := 0; unknown == nil && o.TotalAmount != nil && turn < releaseTurns; turn++ {
		var now int64
		if now, unknown = stock(); now > before {
			break
		}
		select {
		case <-time.After(releaseTurn):
		case <-v.Context().Done():
			return v.Context().Err()
		}
	}
	return nil
}

func cancel(v *portal.Visit, orderID string) error {
	_, err := portal.Post[portal.None](v, portal.Order.At("/orders/%s/cancel", orderID), portal.None{})
	return err
}

// state is where the paying of an order stands.
type state string

const (
	reserving  state = "reserving"
	payable    state = "payable"
	confirming state = "confirming"
	paid       state = "paid"
	ended      state = "ended"
)

// standing is an order with its payment, which knows an outcome first.
type standing struct {
	order.WholeOrder
	Payment payment.WholePayment
	State   state
}

func standingOf(v *portal.Visit, o order.WholeOrder) (s standing, err error) {
	s.WholeOrder = o
	if o.PaymentID != nil && o.Status != order.Paid {
		s.Payment, err = portal.Get[payment.WholePayment](v, portal.Payment.At("/payments/%s", *o.PaymentID))
	}
	switch status := s.Payment.Status; {
	case o.Status == order.Cancelled, o.Refunding, status == payment.Failed, status == payment.Cancelled,
		s.Payment.CancelReason != nil:
		s.State = ended
	case o.Status == order.Paid, status == payment.Completed:
		s.State = paid
	case status == payment.Requested:
		s.State = confirming
	case !v.Now().Before(*o.ExpiresAt):
		s.State = ended
	case status == payment.Waiting:
		s.State = payable
	default:
		s.State = reserving
	}
	return s, err
}
