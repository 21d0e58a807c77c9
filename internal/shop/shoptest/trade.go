package shoptest

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/shop/contact"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

// Trade plays sellers, buyers and an admin at random, after their orders are paid. It knows the shop only by its API,
// so it runs against one process or seven. It remembers what it was told, and CheckAtRest holds the shop to that.
type Trade struct {
	T      testing.TB
	Random *rand.Rand
	Toss   *tossbox.Site
	// Send makes a call, such as "POST /orders", of the service that serves it.
	Send func(service string, who token.User, route, body string) (status int, answer []byte)
	Note func(format string, args ...any)

	Stores []*TradeStore
	Orders []*TradeOrder
}

// TradeStore is a store of a Trade. Its terms do not change.
type TradeStore struct {
	ID    string
	Owner token.User
	Terms event.Terms
	// Products are what it sells, with their opening stock as Qty.
	Products []event.Line
	paidOut  int64
}

// TradeOrder is an order of a Trade, and what has been promised about it.
type TradeOrder struct {
	Name, ID, PaymentKey string
	Store                *TradeStore
	Customer             token.User
	Total                int64
	// ByHand is what a person has returned because Toss refused to.
	ByHand int64

	prices, bought, refunded, restocked map[string]int64
	returns                             []order.Return
	// promised is the sum of the refunds that the shop accepted, and forItems the part of it that was for units.
	promised, forItems, atDashboard int64
	shipping                        int64
	shipped, cancelled, closed      bool
	customersChoice                 bool
}

// Operator is an admin who needs no account.
func Operator() token.User { return token.User{ID: token.OperatorUserID, Role: token.ShopAdmin} }

func pick[T any](t *Trade, choices ...T) T { return choices[t.Random.IntN(len(choices))] }

// try makes a call that may be refused for the state that it meets.
func try[Answer, Body any](t *Trade, service string, who token.User, route string, body Body) (answer Answer, done bool) {
	t.T.Helper()
	encoded, err := json.Marshal(body)
	require.NoError(t.T, err)
	status, content := t.Send(service, who, route, strings.TrimPrefix(string(encoded), "null"))
	if status == http.StatusConflict {
		return answer, false
	}
	require.Less(t.T, status, http.StatusMultipleChoices, "%s: %s", route, content)
	require.NoError(t.T, json.Unmarshal(content, &answer))
	return answer, true
}

type noBody *struct{}

func get[Answer any](t *Trade, service, path string) Answer {
	t.T.Helper()
	answer, _ := try[Answer](t, service, Operator(), "GET "+path, noBody(nil))
	return answer
}

// Open opens a store for an owner, with two products.
func (t *Trade) Open(owner token.User, terms event.Terms) {
	draft := map[string]json.RawMessage{}
	require.NoError(t.T, json.Unmarshal([]byte(JSON(&World{T: t.T}, terms)), &draft))
	draft["name"], draft["ownerUserId"] = []byte(`"봄날 상회"`), []byte(strconv.Quote(owner.ID))
	opened, _ := try[store.Store](t, store.Name, Operator(), "POST /stores", draft)
	s := &TradeStore{ID: opened.ID, Owner: owner, Terms: terms}
	for _, price := range []int64{1_990, 12_345} {
		added, _ := try[product.Product](t, product.Name, owner, "POST /products",
			product.Draft{StoreID: s.ID, Name: "모직 코트", Price: price, Stock: 100})
		s.Products = append(s.Products, event.Line{Item: event.Item{ProductID: added.ID, Qty: added.Stock}, Price: price})
	}
	t.Stores = append(t.Stores, s)
}

// Place places an order, which the caller then pays.
func (t *Trade) Place() *TradeOrder {
	o := &TradeOrder{
		Name: fmt.Sprint("order ", len(t.Orders)+1), Store: pick(t, t.Stores...), Customer: Customer(),
		prices: map[string]int64{}, bought: map[string]int64{}, refunded: map[string]int64{}, restocked: map[string]int64{},
	}
	basket := order.Basket{StoreID: o.Store.ID}
	for _, p := range o.Store.Products[t.Random.IntN(len(o.Store.Products)):] {
		o.prices[p.ProductID], o.bought[p.ProductID] = p.Price, 1+t.Random.Int64N(3)
		basket.Items = append(basket.Items, Item(p.ProductID, o.bought[p.ProductID]))
		o.Total += p.Price * o.bought[p.ProductID]
	}
	if terms := o.Store.Terms.Shipping; terms != nil {
		basket.Shipping = new(Address())
		if o.Total < terms.FreeAbove {
			o.shipping = terms.Fee
		}
		if t.Random.IntN(3) == 0 {
			basket.Shipping.Postcode, o.shipping = "63122", o.shipping+terms.RemoteFee
		}
	}
	o.Total += o.shipping
	basket.ExpectedTotal = &o.Total
	placed, _ := try[order.WholeOrder](t, order.Name, o.Customer, "POST /orders", basket)
	o.ID, t.Orders = placed.ID, append(t.Orders, o)
	t.Note("%s is placed, for %d won", o.Name, o.Total)
	return o
}

// Address is an invented address on the mainland.
func Address() contact.Address {
	return contact.Address{
		Recipient: "한가을", Phone: "010-5550-0142", Postcode: "04524", Address: "서울 중구 지어낸길 77", AddressDetail: "302호",
	}
}
