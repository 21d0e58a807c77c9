package shop_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestTheMailsOfAReturnNameItsUnitsAndItsFee(t *testing.T) {
	o := postOfficeOnSQLite(t)
	seller, buyer := newPerson(o.World, token.Owner), newPerson(o.World, token.Customer)
	buyer.patch(`{"language": "en"}`)
	storeID := o.OpenStore(seller.user())
	seller.call("PATCH", "/stores/"+storeID, `{"shipping": {"fee": 3000, "returnFee": 6000}}`)
	items := []order.BasketItem{shoptest.Item(o.AddProduct(storeID, 5000, 9), 3), shoptest.Item(o.AddProduct(storeID, 100, 9), 1)}
	basket := shoptest.JSON(o.World, order.Basket{StoreID: storeID, Items: items, Shipping: new(shoptest.Address())})
	id := webtest.Decode[order.Order](buyer.call("POST", "/orders", basket), http.StatusCreated).ID
	o.Settle()
	o.Request(id, o.Window(id, tossbox.Good))
	o.Settle()
	seller.call("POST", "/orders/"+id+"/ship", `{"carrier": "지어낸택배", "trackingNumber": "1"}`)

	items[0].Qty = 2
	request := shoptest.JSON(o.World, order.ReturnRequest{Items: items[:1], Reason: event.ChangedMind})
	asked := webtest.Decode[order.Return](buyer.call("POST", "/orders/"+id+"/returns", request), http.StatusCreated)
	o.Settle()
	seller.call("POST", "/returns/"+asked.ID+"/accept", `{}`)
	o.Settle()

	mailed := map[string]string{}
	for _, m := range o.smtp.Mails() {
		mailed[m.To] += m.Body + "\n"
	}
	assert.Contains(t, mailed[seller.email], "반품 상품: 모직 코트 × 2\n")
	assert.Contains(t, mailed[buyer.email], "Your refund is ₩4,000.\nReturn fee kept: ₩6,000\nGoods to return: 모직 코트 × 2\n")
	assert.Contains(t, mailed[buyer.email], "Items: 모직 코트 and 1 more")
	assert.Contains(t, mailed[seller.email], "상품: 모직 코트 외 1건")
}
