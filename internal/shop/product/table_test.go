package product_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

const noRow product.ReservationStatus = ""

// claim is an order for 2 units of a product that began with 5.
type claim struct {
	shelf
	order     event.Order
	productID string
}

func (c claim) created() { c.ask(c.order, item(c.productID, 2)) }

func (c claim) createdForTooMany() { c.ask(c.order, item(c.productID, 6)) }

func (c claim) confirmed() {
	shoptest.Publish(c.World, event.OrderStockConfirmed, event.ConfirmedStock{Order: c.order})
	c.Settle()
}

// cancelled names another quantity, which must not be believed.
func (c claim) cancelled() {
	shoptest.Publish(c.World, event.OrderCancelled, event.CancelledOrder{Order: c.order, Items: []event.Item{item(c.productID, 99)}})
	c.Settle()
}

func (c claim) status() product.ReservationStatus {
	found, err := product.ReservationsOf(c.T.Context(), c.DB, []string{c.order.OrderID})
	require.NoError(c.T, err)
	if len(found) == 0 {
		return noRow
	}
	return found[0].Status
}

func TestEveryCellOfTheReservationTable(t *testing.T) {
	columns := [...]struct {
		name  string
		steps []func(claim)
	}{
		{"no row", nil},
		{"RESERVED", []func(claim){claim.created}},
		{"CONFIRMED", []func(claim){claim.created, claim.confirmed}},
		{"RELEASED", []func(claim){claim.created, claim.cancelled}},
		{"RELEASED as a tombstone", []func(claim){claim.cancelled}},
		{"REJECTED", []func(claim){claim.createdForTooMany}},
	}
	type cell struct {
		status    product.ReservationStatus
		stock     int64
		publishes string
		dead      int
	}
	var (
		reserved  = cell{status: product.Reserved, stock: 3}
		confirmed = cell{status: product.Confirmed, stock: 3}
		released  = cell{status: product.Released, stock: 5}
		rejected  = cell{status: product.Rejected, stock: 5}
	)
	table := []struct {
		input string
		send  func(claim)
		cells [len(columns)]cell
	}{
		{"order.created", claim.created, [...]cell{{product.Reserved, 3, "stock.reserved", 0}, reserved, confirmed, released, released, rejected}},
		{"order.created for too many", claim.createdForTooMany, [...]cell{{product.Rejected, 5, "stock.reservation.failed", 0}, reserved, confirmed, released, released, rejected}},
		{"order.stock.confirmed", claim.confirmed, [...]cell{{noRow, 5, "", 1}, confirmed, confirmed, released, released, rejected}},
		{"order.cancelled", claim.cancelled, [...]cell{released, released, released, released, released, rejected}},
	}
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		s := newShelf(t, url)
		for _, row := range table {
			for i, column := range columns {
				s.run(t, row.input+" in "+column.name, func(t *testing.T, s shelf) {
					c := claim{s, newOrder(), s.AddProduct(s.storeID, 1000, 5)}
					for _, step := range column.steps {
						step(c)
					}
					id := c.order.OrderID
					earlier := len(s.TopicsAbout(id))
					row.send(c)
					published := strings.Join(s.TopicsAbout(id)[earlier+1:], " ")
					assert.Equal(t, row.cells[i], cell{c.status(), s.Product(c.productID).Stock, published, s.DeadAbout(id)})
				})
			}
		}
		s.run(t, "lines are merged and priced", mergedAndPriced)
		s.run(t, "all lines or none", allOrNone)
		assert.Empty(t, s.Audit())
	})
}

func mergedAndPriced(t *testing.T, s shelf) {
	coat, hat, o := s.AddProduct(s.storeID, 1000, 3), s.AddProduct(s.storeID, 200, 1), newOrder()
	s.edit(hat, `{"name": "모자", "price": 300}`)
	s.ask(o, item(hat, 1), item(coat, 1), item(coat, 2))
	lines := []event.Line{{Item: item(hat, 1), Name: "모자", Price: 300}, {Item: item(coat, 3), Name: "모직 코트", Price: 1000}}
	assert.Equal(t, []event.Reservation{{Order: o, ReservedItems: lines}}, shoptest.Published(s.World, event.StockReserved, o.OrderID))
	assert.Equal(t, []int64{0, 0}, []int64{s.Product(coat).Stock, s.Product(hat).Stock})
}

func allOrNone(t *testing.T, s shelf) {
	otherStore, _ := s.AnnounceStore()
	coat, retired := s.AddProduct(s.storeID, 1000, 1), s.AddProduct(s.storeID, 1000, 1)
	s.edit(retired, `{"status": "DISCONTINUED"}`)
	for second, reason := range map[string]event.CancelReason{
		coat:                              event.OutOfStock,
		s.AddProduct(s.storeID, 1000, 0):  event.OutOfStock,
		retired:                           event.ProductUnavailable,
		s.AddProduct(otherStore, 1000, 1): event.ProductUnavailable,
		event.NewID():                     event.ProductUnavailable,
	} {
		o := newOrder()
		s.ask(o, item(coat, 1), item(second, 1))
		assert.Equal(t, []event.RefusedReservation{{Order: o, Reason: reason, ProductID: second}}, shoptest.Published(s.World, event.StockReservationFailed, o.OrderID))
	}
	assert.Len(t, s.ledger(coat), 1)
}
