package shop_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

// specimens are a paid, a waiting and a cancelled order of one product, and a deleted store.
type specimens struct {
	storeID, coat, paid, waiting, cancelled, deletedStore string
	// returned has been sent, and has one return that is refunded and one that is open.
	returned, openReturn string
}

// breedSpecimens audits after every single message: work in flight is no finding.
func breedSpecimens(w *shoptest.World) (s specimens) {
	settle := func() {
		for due := w.Due(); len(due) > 0; due = w.Due() {
			if !strings.HasPrefix(due[0].Subscription, "notification.") {
				require.Empty(w.T, w.Audit(), "before %s", due[0].Subscription)
			}
			w.Deliver(due[0])
		}
		require.Empty(w.T, w.Audit())
	}
	owner := w.Owner()
	s.storeID, s.deletedStore = w.OpenStore(owner), w.OpenStore(owner)
	s.coat = w.AddProduct(s.storeID, 1000, 9)
	w.AddProduct(s.deletedStore, 1000, 9)
	w.Settle()
	for _, id := range []*string{&s.paid, &s.cancelled, &s.waiting} {
		*id = w.Place(shoptest.Customer(), s.storeID, shoptest.Item(s.coat, 1))
		if settle(); id != &s.waiting {
			w.Request(*id, w.Window(*id, tossbox.Good))
			settle()
		}
	}
	buyer, units := shoptest.Customer(), fmt.Sprintf(`{"items": [{"productId": %q, "qty": 1}], "reason": "DEFECTIVE"}`, s.coat)
	basket := order.Basket{StoreID: s.storeID, Items: []order.BasketItem{shoptest.Item(s.coat, 3)}, Shipping: new(shoptest.Address())}
	s.returned = webtest.Decode[order.Order](w.Call(buyer, "POST", "/orders", shoptest.JSON(w, basket)), http.StatusCreated).ID
	w.Settle()
	w.Request(s.returned, w.Window(s.returned, tossbox.Good))
	w.Settle()
	w.Call(owner, "POST", "/orders/"+s.returned+"/ship", `{"carrier": "지어낸택배", "trackingNumber": "1"}`)
	askToReturn := func() string {
		return webtest.Decode[order.Return](w.Call(buyer, "POST", "/orders/"+s.returned+"/returns", units), http.StatusCreated).ID
	}
	w.Call(owner, "POST", "/returns/"+askToReturn()+"/accept", `{"restock": true}`)
	s.openReturn = askToReturn()
	w.Call(owner, "POST", "/orders/"+s.cancelled+"/cancel", "")
	w.Place(shoptest.Customer(), s.storeID, shoptest.Item(s.coat, 99))
	for _, request := range []string{"DELETE /api/v1/stores/%s", "POST /api/v1/stores/%s/restore", "DELETE /api/v1/stores/%s"} {
		require.Less(w.T, w.Admin.Do(fmt.Sprintf(request, s.deletedStore), "").Code, 300)
		settle()
	}
	return s
}

func TestEachAuditCheckFindsPlantedDamage(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		w := shoptest.New(t, url)
		s := breedSpecimens(w)
		const agree = "shop.order-payment-and-stock-agree"
		stranger := event.NewID()
		damages := []struct {
			name, check, row, statement string
			args                        []any
		}{
			{"stock", "shop.stock-equals-its-ledger", "products " + s.coat, "UPDATE products SET stock = stock + 1 WHERE id = ?", []any{s.coat}},
			{"a release that returned nothing", "shop.reservation-equals-its-ledger", "reservations " + s.paid, "UPDATE reservations SET status = 'RELEASED' WHERE order_id = ?", []any{s.paid}},
			{"a lost reservation", "shop.ledger-has-its-reservation", "stock_ledger of order " + s.paid, "DELETE FROM reservations WHERE order_id = ?", []any{s.paid}},
			{"a line's price", "shop.order-total-equals-its-lines", "orders " + s.paid, "UPDATE order_lines SET price = 999 WHERE order_id = ?", []any{s.paid}},
			{"no total", "shop.order-total-equals-its-lines", "orders " + s.paid, "UPDATE orders SET total_amount = NULL WHERE id = ?", []any{s.paid}},
			{"an old unpaid order", "shop.no-order-is-overdue", "orders " + s.waiting, "UPDATE orders SET created_at = ? WHERE id = ?", []any{w.Clock.Now().AddDate(0, 0, -1), s.waiting}},
			{"a flag that expiry goes by", "shop.unpaid-order-can-expire", "orders " + s.waiting, "UPDATE orders SET unpaid = FALSE WHERE id = ?", []any{s.waiting}},
			{"no proof", "shop.completed-payment-has-proof", "payments " + w.Payment(s.paid).ID, "UPDATE payments SET approved_at = NULL WHERE order_id = ?", []any{s.paid}},
			{"no refund", "shop.ended-payment-holds-no-money", "payments " + w.Payment(s.cancelled).ID, "UPDATE payments SET refunded_at = NULL WHERE order_id = ?", []any{s.cancelled}},
			{"a forgotten request", "shop.no-payment-is-overdue", "payments " + w.Payment(s.waiting).ID, "UPDATE payments SET status = 'PAYMENT_REQUEST' WHERE order_id = ?", []any{s.waiting}},
			{"a ledger's row", "shop.store-ledger-equals-its-orders", "order_ledger of store " + s.storeID, "UPDATE order_ledger SET amount = amount + 1 WHERE order_id = ?", []any{s.paid}},
			{"a lost ledger", "shop.store-ledger-equals-its-orders", "order_ledger of store " + s.storeID, "DELETE FROM order_ledger", nil},
			{"no fulfilment", "shop.paid-order-has-fulfilment", "orders " + s.paid, "UPDATE orders SET fulfilment = NULL WHERE id = ?", []any{s.paid}},
			{"an order that never closes", "shop.paid-order-has-fulfilment", "orders " + s.returned, "UPDATE orders SET due_at = NULL WHERE id = ?", []any{s.returned}},
			{"closed with a return open", "shop.open-return-has-an-open-order", "order_returns " + s.openReturn, "UPDATE orders SET fulfilment = 'CLOSED' WHERE id = ?", []any{s.returned}},
			{"accepted without a refund", "shop.refunds-stay-within-their-order", "orders " + s.returned, "UPDATE order_returns SET status = 'ACCEPTED'", nil},
			{"too many units back", "shop.refunds-stay-within-their-order", "orders " + s.returned, "UPDATE order_returns SET items = REPLACE(items, '\"qty\":1', '\"qty\":3')", nil},
			{"a refund that never went back", "shop.refunds-stay-within-their-order", "orders " + s.returned, "UPDATE orders SET refunded_amount = 0 WHERE id = ?", []any{s.returned}},
			{"a refund that the order lacks", agree, "orders " + s.paid, "UPDATE payments SET refunded_amount = 1 WHERE order_id = ?", []any{s.paid}},
			{"restocked against the seller's word", agree, "orders " + s.returned, "UPDATE orders SET sale = REPLACE(sale, '\"restock\":true', '\"restock\":false') WHERE id = ?", []any{s.returned}},
			{"paid without money", agree, "orders " + s.paid, "UPDATE payments SET status = 'PAYMENT_WAIT' WHERE order_id = ?", []any{s.paid}},
			{"paid without stock", agree, "orders " + s.paid, "UPDATE reservations SET status = 'RESERVED' WHERE order_id = ?", []any{s.paid}},
			{"paid another amount", agree, "orders " + s.paid, "UPDATE payments SET amount = 999 WHERE order_id = ?", []any{s.paid}},
			{"money for an unpaid order", agree, "orders " + s.waiting, "UPDATE payments SET status = 'PAYMENT_COMPLETED' WHERE order_id = ?", []any{s.waiting}},
			{"a stalled order", agree, "orders " + s.waiting, "UPDATE orders SET status = 'ORDER_CREATED' WHERE id = ?", []any{s.waiting}},
			{"cancelled with stock", agree, "orders " + s.cancelled, "UPDATE reservations SET status = 'CONFIRMED' WHERE order_id = ?", []any{s.cancelled}},
			{"cancelled with money", agree, "orders " + s.cancelled, "UPDATE payments SET status = 'PAYMENT_COMPLETED', cancel_reason = NULL WHERE order_id = ?", []any{s.cancelled}},
			{"stock of no order", "shop.nothing-lacks-its-order", "reservations of order " + s.paid, "DELETE FROM orders WHERE id = ?", []any{s.paid}},
			{"money of no order", "shop.nothing-lacks-its-order", "payments of order " + stranger, "UPDATE payments SET order_id = ? WHERE order_id = ?", []any{stranger, s.paid}},
			{"a deleted store sells", "shop.deleted-store-is-shut", "stores " + s.deletedStore, "UPDATE products SET status = 'SELLING' WHERE store_id = ?", []any{s.deletedStore}},
			{"a deleted store's open order", "shop.deleted-store-is-shut", "stores " + s.deletedStore, "UPDATE orders SET store_id = ? WHERE unpaid = TRUE", []any{s.deletedStore}},
			{"an active store is hidden", "shop.deleted-store-is-shut", "stores " + s.storeID, "UPDATE products SET hidden = TRUE WHERE id = ?", []any{s.coat}},
		}
		untried := map[string]audit.Check{}
		for _, check := range w.Checks {
			if !strings.HasPrefix(check.Name, "bus.") {
				untried[check.Name] = check
			}
		}
		checks, undo := maps.Clone(untried), errors.New("undo the damage")
		for _, damage := range damages {
			delete(untried, damage.check)
			t.Run(damage.name, func(t *testing.T) {
				var rows []string
				require.ErrorIs(t, w.DB.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
					found := func(row, _ string, _ ...any) { rows = append(rows, row) }
					return cmp.Or(tx.Exec(ctx, damage.statement, damage.args...), checks[damage.check].Run(ctx, tx, found), undo)
				}), undo)
				assert.Contains(t, rows, damage.row)
			})
		}
		assert.Empty(t, slices.Collect(maps.Keys(untried)), "every check has its damage")
	})
}
