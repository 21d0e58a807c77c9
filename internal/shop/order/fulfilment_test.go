package order_test

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestWhatAnOrderCosts(t *testing.T) {
	run := stallsOnSQLite(t)
	run("shipping is by the store's terms and the postcode", func(t *testing.T, s stall) {
		for _, c := range []struct {
			coats, fee int64
			postcode   string
		}{{1, 3000, "04524"}, {5, 0, "04524"}, {1, 7000, "63122"}, {5, 4000, "40221"}} {
			basket := s.basket(c.coats)
			basket.Shipping.Postcode = c.postcode
			o := s.place(basket)
			assert.Equal(t, []int64{c.fee, c.coats*coatPrice + c.fee}, []int64{o.ShippingFee, s.Payment(o.ID).Amount}, c)
		}
	})
	run("a store with shipping terms needs an address", func(t *testing.T, s stall) {
		basket := s.basket(1)
		basket.Shipping.Phone = "1234"
		refuse := func() string {
			return s.Call(s.buyer, "POST", "/orders", shoptest.JSON(s.World, basket)).Refused(http.StatusBadRequest, "VALIDATION_FAILED").Fields[0].Name
		}
		assert.Equal(t, "shipping.phone", refuse())
		basket.Shipping = nil
		assert.Equal(t, "shipping", refuse())
	})
	run("a total that the buyer did not expect cancels it", func(t *testing.T, s stall) {
		basket := s.basket(1)
		basket.ExpectedTotal = new(int64(coatPrice))
		o := s.place(basket)
		assert.Equal(t, event.PriceChanged, *o.CancelledReason)
		assert.EqualValues(t, coatPrice+carriage, *o.TotalAmount, "it says what it would cost")
		assert.Zero(t, s.coatsOut())
		basket.ExpectedTotal = o.TotalAmount
		assert.Equal(t, order.Waiting, s.place(basket).Status)
	})
	run("it says which line could not be filled", func(t *testing.T, s stall) {
		basket := s.basket(1)
		basket.Items = append(basket.Items, shoptest.Item(s.sock, stock+1))
		assert.Equal(t, s.sock, *s.place(basket).FailedProductID)
	})
	run("it keeps the terms under which it was placed", func(t *testing.T, s stall) {
		id := s.shipped(3)
		shoptest.Publish(s.World, event.StoreUpdated, s.asEvent(2, event.Terms{Shipping: &event.ShippingTerms{Fee: 1, ReturnFee: 9000}, CommissionPercent: 50}))
		s.Settle()
		assert.EqualValues(t, coatPrice-returnFee, s.takeBack(id, event.ChangedMind, ""))
		s.must(s.buyer, id, "close", "")
		assert.EqualValues(t, 2400, s.balance().Commission)
		assert.EqualValues(t, 1, s.place(s.basket(1)).ShippingFee)
	})
	run("a suspended store takes none", func(t *testing.T, s stall) {
		suspended := s.asEvent(2, usualTerms())
		suspended.Suspended = true
		require.NoError(t, s.Shop.Order.FollowStore(t.Context(), suspended))
		s.Call(s.buyer, "POST", "/orders", shoptest.JSON(s.World, s.basket(1))).Refused(http.StatusConflict, "STORE_CLOSED")
	})
}

func TestFulfilment(t *testing.T) {
	run := stallsOnSQLite(t)
	run("it is shipped, delivered and closed, each once however often it is asked", func(t *testing.T, s stall) {
		id := s.paid(1)
		s.do(s.owner, id, "deliver", "").Refused(http.StatusConflict, "ORDER_NOT_SHIPPED")
		s.do(s.buyer, id, "close", "").Refused(http.StatusConflict, "ORDER_NOT_SHIPPED")
		for _, step := range []struct {
			who          token.User
			action, body string
		}{{s.owner, "ship", parcel}, {s.owner, "deliver", ""}, {s.buyer, "close", ""}} {
			assert.Zero(t, s.balance())
			s.must(step.who, id, step.action, step.body)
			s.must(step.who, id, step.action, step.body)
			s.do(s.owner, id, "cancel", "").Refused(http.StatusConflict, "ORDER_SHIPPED")
		}
		var told []event.Fulfilment
		for _, e := range shoptest.Published(s.World, event.OrderFulfilmentChanged, id) {
			told = append(told, e.Fulfilment)
		}
		assert.Equal(t, []event.Fulfilment{event.Unshipped, event.Shipped, event.Delivered, event.Closed}, told)
		assert.Equal(t, order.Balance{Sales: 15_000, Commission: 1200, Owed: 13_800}, s.balance())
		assert.Equal(t, "0012345678", *s.Order(id).TrackingNumber)
	})
	run("a tracking number can be corrected until it arrives", func(t *testing.T, s stall) {
		id, corrected := s.shipped(1), `{"carrier": "지어낸택배", "trackingNumber": "9"}`
		s.must(s.owner, id, "ship", corrected)
		assert.Equal(t, "9", *s.Order(id).TrackingNumber)
		s.must(s.buyer, id, "deliver", "")
		s.do(s.owner, id, "ship", parcel).Refused(http.StatusConflict, "ORDER_DELIVERED")
	})
	run("its buyer can cancel it until it is sent", func(t *testing.T, s stall) {
		s.do(s.owner, s.place(s.basket(1)).ID, "ship", parcel).Refused(http.StatusConflict, "ORDER_NOT_PAID")
		id := s.paid(2)
		s.must(s.buyer, id, "cancel", "")
		s.refunded(id, 2*coatPrice+carriage)
		s.do(s.owner, id, "ship", parcel).Refused(http.StatusConflict, "ORDER_CANCELLED")
		assert.EqualValues(t, 1, s.coatsOut())
		assert.Equal(t, s.owner.ID, shoptest.Published(s.World, event.OrderCancelled, id)[0].StoreOwnerID, "the seller must not send it")
		s.Clock.Advance(time.Hour)
		s.RunJob(order.ExpiryJob)
	})
	run("one without an address closes at once, and only its seller can cancel it", func(t *testing.T, s stall) {
		s = openStall(s.World, event.Terms{CommissionPercent: 3.3})
		basket := s.basket(1)
		basket.Shipping = nil
		id := s.pay(basket)
		assert.Equal(t, event.Closed, s.fulfilment(id))
		assert.Equal(t, order.Balance{Sales: 12_000, Commission: 396, Owed: 11_604}, s.balance())
		s.do(s.buyer, id, "cancel", "").Refused(http.StatusForbidden, "ORDER_ALREADY_PAID")
		s.do(s.owner, id, "ship", parcel).Refused(http.StatusConflict, "ORDER_HAS_NO_ADDRESS")
		s.must(s.owner, id, "cancel", "")
		s.refunded(id, coatPrice)
		assert.Zero(t, s.coatsOut())
		assert.Equal(t, order.Balance{Sales: 12_000, Refunds: 12_000}, s.balance())
	})
	run("it closes 8 days after delivery, but not while a return is open", func(t *testing.T, s stall) {
		quiet, disputed, lost := s.shipped(1), s.shipped(1), s.shipped(1)
		s.must(s.owner, quiet, "deliver", "")
		s.must(s.owner, disputed, "deliver", "")
		r := s.askToReturn(disputed, event.Defective)
		states := func() []event.Fulfilment {
			return []event.Fulfilment{s.fulfilment(quiet), s.fulfilment(disputed), s.fulfilment(lost)}
		}
		s.followUp(8*day - time.Second)
		assert.Equal(t, []event.Fulfilment{event.Delivered, event.Delivered, event.Shipped}, states())
		s.followUp(time.Second)
		assert.Equal(t, []event.Fulfilment{event.Closed, event.Delivered, event.Shipped}, states())
		s.do(s.buyer, disputed, "close", "").Refused(http.StatusConflict, "RETURN_OPEN")
		s.decide(s.buyer, r, "withdraw", "")
		s.followUp(22 * day)
		assert.Equal(t, []event.Fulfilment{event.Closed, event.Closed, event.Closed}, states())
	})
	run("its seller is reminded once, after three business days", func(t *testing.T, s stall) {
		for s.Clock.Now().In(s.Config.Timezone).Weekday() != time.Friday {
			s.Clock.Advance(day)
		}
		id := s.paid(1)
		assert.Equal(t, s.Clock.Now().Add(5*day), *s.Order(id).ShipBy)
		for _, step := range []struct {
			after time.Duration
			told  int
		}{{5*day - time.Second, 0}, {time.Second, 1}, {40 * day, 1}} {
			s.followUp(step.after)
			assert.Len(t, shoptest.Published(s.World, event.OrderDispatchLate, id), step.told)
		}
		assert.Equal(t, event.Unshipped, s.fulfilment(id))
	})
	run("it keeps its store and its people until it closes", func(t *testing.T, s stall) {
		id := s.shipped(1)
		refusal := func(err error) string {
			e, _ := errors.AsType[*apperr.Error](err)
			return cmp.Or(e, &apperr.Error{}).Code
		}
		refusals := func() []string {
			return []string{
				refusal(s.Shop.Order.CloseGate(t.Context(), s.asEvent(1, usualTerms()))),
				refusal(s.Shop.Order.CloseAccount(t.Context(), event.Leaver{UserID: s.buyer.ID, Version: 1})),
				refusal(s.Shop.Order.CloseAccount(t.Context(), event.Leaver{UserID: s.owner.ID, Version: 1})),
			}
		}
		assert.Equal(t, []string{"STORE_HAS_OPEN_ORDERS", "HAS_OPEN_ORDERS", "HAS_OPEN_ORDERS"}, refusals())
		s.must(s.buyer, id, "close", "")
		assert.Equal(t, []string{"", "", "BALANCE_NOT_SETTLED"}, refusals())
		s.transfer("payouts", s.balance().Owed, "last")
		assert.Equal(t, []string{"", "", ""}, refusals())
	})
	run("its address goes after five years", func(t *testing.T, s stall) {
		id := s.closed()
		for _, kept := range []bool{true, false} {
			s.Clock.Advance(4 * 365 * day)
			s.RunJob(order.PruneJob)
			assert.Equal(t, kept, s.Order(id).Shipping != nil)
		}
	})
}

func TestEachRaceHasOneWinner(t *testing.T) {
	const rounds = 6
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		run := newStalls(t, url)
		race := func(s stall, rivals ...func() webtest.Answer) (winner int) {
			answers := shoptest.CallAtOnce(len(rivals), func(i int) webtest.Answer { return rivals[i]() })
			require.Equal(s.T, len(rivals)-1, shoptest.CountCodes(answers)[http.StatusConflict], "all but one must lose")
			s.Settle()
			return slices.IndexFunc(answers, func(a webtest.Answer) bool { return a.Code < 300 })
		}
		run("shipping against cancelling", func(t *testing.T, s stall) {
			var sent int64
			for range rounds {
				id := s.paid(1)
				winner := race(s, func() webtest.Answer { return s.do(s.owner, id, "ship", parcel) },
					func() webtest.Answer { return s.do(s.buyer, id, "cancel", "") })
				s.refunded(id, []int64{0, coatPrice + carriage}[winner])
				assert.Equal(t, []event.Fulfilment{event.Shipped, ""}[winner], s.fulfilment(id))
				sent += int64(1 - winner)
			}
			assert.Equal(t, sent, s.coatsOut())
		})
		run("closing against a return", func(t *testing.T, s stall) {
			for range rounds {
				id := s.shipped(1)
				winner := race(s, func() webtest.Answer { return s.do(s.buyer, id, "close", "") },
					func() webtest.Answer { return s.do(s.buyer, id, "returns", s.coats(1, `, "reason": "DEFECTIVE"`)) })
				assert.Equal(t, []event.Fulfilment{event.Closed, event.Shipped}[winner], s.fulfilment(id))
				assert.Len(t, s.Order(id).Returns, winner)
			}
		})
		run("refunds of more than half", func(_ *testing.T, s stall) {
			id := s.shipped(1)
			refund := func() webtest.Answer { return s.do(s.owner, id, "refunds", `{"amount": 8000}`) }
			race(s, refund, refund, refund)
			s.refunded(id, 8000)
		})
		run("payouts of all that is owed", func(t *testing.T, s stall) {
			s.closed()
			payOut := func() webtest.Answer { return s.transfer("payouts", 13_800, event.NewID()) }
			race(s, payOut, payOut, payOut)
			assert.Zero(t, s.balance().Owed)
		})
	})
}
