package shop_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/contact"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestAnAddressStaysInTheRecordsThatTheLawKeeps(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		o := newPostOffice(t, url)
		var (
			logs, spans record
			traces      string
			buyer       person
		)
		paidTo, abandonedTo := shoptest.Address(), shoptest.Address()
		abandonedTo.Phone, abandonedTo.Address = "010-5550-0199", "서울 중구 버려진길 9"
		collector := o.Listen(func(_ http.ResponseWriter, r *http.Request) { _, _ = io.Copy(&spans, r.Body) })
		o.Watched(&logs, collector, func(w *shoptest.World) {
			owner := w.Owner()
			storeID := w.OpenStore(owner)
			coat := w.AddProduct(storeID, 12_000, 9)
			buyer = newPerson(w, token.Customer)
			act := func(who token.User, path, body string) (ids struct{ OrderID, ReturnID string }) {
				answer := w.Call(who, "POST", path, body, "Idempotency-Key", event.NewID())
				require.Less(t, answer.Code, 300, answer.Body.String())
				require.NoError(t, json.Unmarshal(answer.Body.Bytes(), &ids))
				w.Settle()
				return ids
			}
			place := func(to contact.Address) string {
				act(buyer.user(), "/users/me/addresses", shoptest.JSON(w, to))
				basket := order.Basket{StoreID: storeID, Items: []order.BasketItem{shoptest.Item(coat, 2)}, Shipping: &to}
				return act(buyer.user(), "/orders", shoptest.JSON(w, basket)).OrderID
			}
			act(buyer.user(), "/orders/"+place(abandonedTo)+"/cancel", "")
			id := place(paidTo)
			w.Request(id, w.Window(id, tossbox.Good))
			w.Settle()
			act(owner, "/orders/"+id+"/ship", `{"carrier": "지어낸택배", "trackingNumber": "1"}`)
			asked := act(buyer.user(), "/orders/"+id+"/returns",
				fmt.Sprintf(`{"items": [{"productId": %q, "qty": 1}], "reason": "DEFECTIVE", "note": "연락은 %s"}`, coat, paidTo.Phone))
			act(owner, "/returns/"+asked.ReturnID+"/accept", "")
			buyer.leave().Refused(http.StatusConflict, "HAS_OPEN_ORDERS")
			w.Settle()
			act(buyer.user(), "/orders/"+id+"/close", "")
			traces = w.Admin.Do("GET /api/v1/ops/traces/"+id+"?size=100", "").Body.String()
			assert.Equal(t, paidTo, *webtest.Get[order.WholeOrder](w.Admin.As(owner), "/api/v1/orders/"+id).Shipping)

			require.Equal(t, http.StatusNoContent, buyer.leave().Code)
			w.Settle()
		})
		assert.Empty(t, o.Holding(buyer.email, buyer.name, abandonedTo.Phone, abandonedTo.Address))
		assert.Equal(t, []string{"order_addresses.address", "order_addresses.phone", "order_addresses.recipient", "order_returns.note"},
			o.Holding(paidTo.Recipient, paidTo.Phone, paidTo.Address))
		assert.Contains(t, logs.kept.String(), "POST /api/v1/orders/{orderId}/ship")
		assert.Contains(t, spans.kept.String(), "order.refund.requested")
		assert.Contains(t, traces, "order.refund.requested")
		for _, personal := range []string{paidTo.Recipient, "010-5550", "지어낸길", "버려진길"} {
			assert.NotContains(t, logs.kept.String()+spans.kept.String()+traces, personal)
		}
	})
}
