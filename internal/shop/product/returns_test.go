package product_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func (s shelf) add(fields string) string {
	s.T.Helper()
	return webtest.Decode[product.Product](s.create(fields), http.StatusCreated).ID
}

func (s shelf) restock(o event.Order, refundID string, items ...event.Item) {
	shoptest.Publish(s.World, event.OrderStockReturned, event.ReturnedStock{Order: o, RefundID: refundID, Items: items})
	s.Settle()
}

func (s shelf) cancel(o event.Order, refunded ...event.Item) {
	shoptest.Publish(s.World, event.OrderCancelled, event.CancelledOrder{Order: o, RefundedItems: refunded})
	s.Settle()
}

func (s shelf) out(o event.Order) []event.Item {
	found, err := product.ReservationsOf(s.T.Context(), s.DB, []string{o.OrderID})
	require.NoError(s.T, err)
	return found[0].Out()
}

// refusalOf places an order, and returns why it was refused, or "".
func (s shelf) refusalOf(o event.Order, items ...event.Item) event.CancelReason {
	s.ask(o, items...)
	for _, refusal := range shoptest.Published(s.World, event.StockReservationFailed, o.OrderID) {
		return refusal.Reason
	}
	return ""
}

func TestReturnedUnitsCountOnceInAnyOrder(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		s := newShelf(t, url)
		// Of 5 coats, 3 were refunded and 2 of those restocked.
		for _, steps := range []string{"return cancel paid", "cancel return paid", "paid return return cancel cancel return"} {
			s.run(t, steps, func(t *testing.T, s shelf) {
				coat, hat, o, refundID := s.AddProduct(s.storeID, 1000, 10), s.AddProduct(s.storeID, 1000, 1), newOrder(), event.NewID()
				s.ask(o, item(coat, 5), item(hat, 1))
				for step := range strings.FieldsSeq(steps) {
					map[string]func(){
						"return": func() { s.restock(o, refundID, item(coat, 1), item(coat, 1)) },
						"cancel": func() { s.cancel(o, item(coat, 3)) },
						"paid":   claim{shelf: s, order: o}.confirmed,
					}[step]()
					require.Empty(t, s.Audit())
				}
				assert.Equal(t, []int64{9, 1}, []int64{s.Product(coat).Stock, s.Product(hat).Stock})
				assert.Equal(t, []event.Item{item(coat, 1)}, s.out(o))
			})
		}
		s.run(t, "never more than was reserved", func(t *testing.T, s shelf) {
			coat, other, o := s.AddProduct(s.storeID, 1000, 10), s.AddProduct(s.storeID, 1000, 10), newOrder()
			s.ask(o, item(coat, 3))
			s.restock(o, event.NewID(), item(coat, 2), item(other, 1))
			s.restock(o, event.NewID(), item(coat, 2))
			s.cancel(o)
			assert.Equal(t, []int64{10, 10}, []int64{s.Product(coat).Stock, s.Product(other).Stock})
			assert.Empty(t, s.out(o))
			last := s.ledger(coat)[0]
			assert.Equal(t, []any{product.Return, int64(1), &o.OrderID}, []any{last.Kind, last.Delta, last.OrderID})
		})
		s.run(t, "no reservation", func(t *testing.T, s shelf) {
			o := newOrder()
			s.restock(o, event.NewID(), item(s.AddProduct(s.storeID, 1000, 1), 1))
			assert.Equal(t, 1, s.DeadAbout(o.OrderID))
		})
		assert.Empty(t, s.Audit())
	})
}

func TestPurchaseLimit(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		s := newShelf(t, url)
		customer := event.NewID()
		again := func() event.Order { return event.Order{OrderID: event.NewID(), UserID: customer} }
		s.run(t, "counts what earlier orders still hold", func(t *testing.T, s shelf) {
			coat, first, second := s.AddProduct(s.storeID, 1000, 20), again(), again()
			require.Empty(t, s.refusalOf(first, item(coat, 2)))
			require.Equal(t, http.StatusOK, s.edit(coat, `{"maxPerCustomer": 3}`).Code)
			assert.Equal(t, event.OverPurchaseLimit, s.refusalOf(again(), item(coat, 1), item(coat, 1)))
			assert.Empty(t, s.refusalOf(newOrder(), item(coat, 3)), "another customer")
			assert.Empty(t, s.refusalOf(second, item(coat, 1)))
			assert.Empty(t, s.refusalOf(second, item(coat, 1)), "a repeated event")
			s.restock(first, event.NewID(), item(coat, 1))
			s.cancel(second)
			assert.Equal(t, event.OverPurchaseLimit, s.refusalOf(again(), item(coat, 3)))
			assert.Empty(t, s.refusalOf(again(), item(coat, 2)))
			require.Equal(t, http.StatusOK, s.edit(coat, `{"maxPerCustomer": null}`).Code)
			assert.Empty(t, s.refusalOf(again(), item(coat, 5)))
		})
		s.run(t, "is shared by the sizes that have one", func(t *testing.T, s shelf) {
			const shoe = `"name": "운동화", "price": 1000, "stock": 50, "group": "운동화", `
			var sizes []string
			for _, size := range []string{"250", "260", "270", "280"} {
				sizes = append(sizes, s.add(shoe+`"maxPerCustomer": 1, "options": {"사이즈": "`+size+`"}`))
			}
			assert.Empty(t, s.refusalOf(again(), item(s.add(shoe+`"options": {"사이즈": "300"}`), 9)))
			assert.Equal(t, event.OverPurchaseLimit, s.refusalOf(again(), item(sizes[0], 1), item(sizes[1], 1)))

			stop, stopOther := s.Run(), s.Beside().Run()
			shoptest.CallAtOnce(12, func(i int) (none webtest.Answer) {
				shoptest.Publish(s.World, event.OrderCreated,
					event.NewOrder{Order: again(), StoreID: s.storeID, Items: []event.Item{item(sizes[i%4], 1)}})
				return none
			})
			s.UntilIdle()
			stop()
			stopOther()
			var left int64
			for _, id := range sizes {
				left += s.Product(id).Stock
			}
			assert.EqualValues(t, 4*50-1, left)
		})
		shoptest.Publish(s.World, event.UserDeleted, event.Leaver{UserID: customer, Version: 2})
		s.Settle()
		assert.Zero(t, dbtest.Count(t, s.DB, "reservations WHERE user_id = ?", customer))
	})
}

func TestWhatIsNotOnSaleIsUnavailableAndUnseen(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		s := newShelf(t, url)
		s.storeID, s.owner = s.AnnounceStore()
		coat := s.add(`"sku": "C-1", "name": "코트", "price": 1000, "stock": 50, "status": "DRAFT", "options": {"색상": "남색", "사이즈": "M"}`)
		expect := func(onSale bool) {
			t.Helper()
			assert.Equal(t, map[bool]event.CancelReason{false: event.ProductUnavailable}[onSale], s.refusalOf(newOrder(), item(coat, 1)))
			assert.Equal(t, onSale, s.Call(shoptest.Customer(), "GET", "/products/"+coat, "").Code == http.StatusOK)
			assert.Equal(t, onSale, strings.Contains(s.Call(shoptest.Customer(), "GET", "/products", "").Body.String(), coat))
			assert.Equal(t, http.StatusOK, s.Call(s.owner, "GET", "/products/"+coat, "").Code)
		}
		expect(false)
		s.edit(coat, `{"status": "SELLING"}`)
		o := newOrder()
		s.ask(o, item(coat, 1))
		assert.Equal(t, []event.Line{{Item: item(coat, 1), Name: "코트", Price: 1000, SKU: "C-1", Variant: "색상: 남색, 사이즈: M"}},
			shoptest.Published(s.World, event.StockReserved, o.OrderID)[0].ReservedItems)
		assert.Equal(t, "C-1", shoptest.Published(s.World, event.ProductCreated, coat)[0].SKU)

		store := func(version int64, suspended bool) event.Store {
			return event.Store{StoreID: s.storeID, OwnerID: s.owner.ID, Name: "봄날 상회", Version: version, Suspended: suspended}
		}
		shoptest.Publish(s.World, event.StoreUpdated, store(3, true))
		s.Settle()
		shoptest.Publish(s.World, event.StoreUpdated, store(2, false))
		s.Settle()
		expect(false)
		assert.True(t, s.Product(s.AddProduct(s.storeID, 1000, 1)).StoreSuspended)
		shoptest.Publish(s.World, event.StoreUpdated, store(4, false))
		s.Settle()
		expect(true)

		assert.Equal(t, http.StatusForbidden, s.edit(coat, `{"suspended": true}`).Code)
		assert.Equal(t, http.StatusOK, s.Admin.Do("PATCH /api/v1/products/"+coat, `{"suspended": true}`).Code)
		assert.Equal(t, http.StatusForbidden, s.edit(coat, `{"suspended": false}`).Code)
		draft := s.add(`"name": "모자", "price": 1000, "stock": 1, "status": "DRAFT"`)
		shoptest.Publish(s.World, event.StoreDeleted, store(5, false))
		s.Settle()
		shoptest.Publish(s.World, event.StoreRestored, store(6, false))
		s.Settle()
		expect(false)
		assert.Equal(t, event.Drafted, s.Product(draft).Status)
		s.Admin.Do("PATCH /api/v1/products/"+coat, `{"suspended": false}`)
		expect(true)
	})
}
