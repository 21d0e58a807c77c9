package e2e

import (
	"fmt"
	"net/http"
	"time"

	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

// The fates of an order of three units with an address.
const (
	fateReturned  fate = "returned"
	fateOnItsWay  fate = "on its way"
	fateAppeased  fate = "refunded after closing"
	fateCalledOff fate = "cancelled after a refund"
)

const (
	parcelUnits, parcelFee, returnFee = 3, 3_000, 2_500
	parcelTotal                       = parcelUnits*unitPrice + parcelFee
	goodwill                          = 2_000
)

// payout is a transfer that an admin was told is recorded. A repayment is negative.
type payout struct {
	ID, StoreID, Reference string
	Amount                 int64
}

// openDepot opens a second store of the stall's owner, which ships its goods and pays 10% commission.
func (s server) openDepot(beside stall) stall {
	owner := s.as(beside.owner.AccessToken)
	depot := stall{owner: beside.owner, id: must[store.Store](s, owner.post("/stores", `{"name": "가을 택배"}`), http.StatusCreated).ID}
	terms := fmt.Sprintf(`{"commissionPercent": 10, "shipping": {"fee": %d, "returnFee": %d}}`, parcelFee, returnFee)
	must[store.Store](s, s.send(http.MethodPatch, shopAPI+"/stores/"+depot.id, terms), http.StatusOK)
	depot.products = []string{must[product.Product](s, owner.addProduct(depot.id), http.StatusCreated).ID}
	return depot
}

// sale takes one order through its steps. After a step fails, the others do nothing.
type sale struct {
	*load
	purchase
	buyer, seller server
	payouts       []payout
	err           error
}

// sendParcel pays out no more than the order leaves its seller, so a ledger that is right refuses no payout.
func (l *load) sendParcel(nth int) error {
	s := &sale{load: l, buyer: l.api.as(l.customer), seller: l.api.as(l.depot.owner.AccessToken)}
	s.StoreID, s.ProductID = l.depot.id, l.depot.products[0]
	s.placeAndPay()
	switch s.Fate = []fate{fateReturned, fateOnItsWay, fateAppeased, fateCalledOff}[nth%4]; s.Fate {
	case fateReturned:
		s.refund(`{"restock": true, "items": ` + s.units(1) + `}`)
		s.ship()
		s.step(s.buyer, "deliver", "")
		accepted := ask[order.Return](s, s.seller, s.askForReturn("CHANGED_MIND")+"/accept", `{"restock": true}`, http.StatusOK)
		s.Refunds = append(s.Refunds, accepted.RefundAmount)
		s.step(s.buyer, "close", "")
		s.transfer(16_000)
	case fateOnItsWay:
		s.ship()
	case fateAppeased:
		s.ship()
		ask[order.Return](s, s.seller, s.askForReturn("DEFECTIVE")+"/reject", `{"note": "흠이 없습니다"}`, http.StatusOK)
		s.step(s.buyer, "close", "")
		s.transfer(31_000)
		for range 2 { // of one sum, so that only its id tells one from the other
			s.refund(fmt.Sprintf(`{"amount": %d}`, goodwill))
		}
		s.transfer(-500)
	default:
		s.refund(`{"items": ` + s.units(1) + `}`)
		s.step(s.seller, "cancel", "")
	}
	if s.err != nil {
		return fmt.Errorf("order %s, to be %s: %w", s.OrderID, s.Fate, s.err)
	}
	l.note(func(r *record) {
		r.Purchases, r.Payouts = append(r.Purchases, s.purchase), append(r.Payouts, s.payouts...)
	})
	return nil
}

func ask[T any](s *sale, who server, path, body string, status int) (answer T) {
	if s.err == nil {
		if answer, s.err = answered[T](who.post(path, body), status); s.err != nil {
			s.err = fmt.Errorf("%s: %w", path, s.err)
		}
	}
	return answer
}

func (s *sale) units(qty int) string {
	return fmt.Sprintf(`[{"productId": %q, "qty": %d}]`, s.ProductID, qty)
}

func (s *sale) placeAndPay() {
	const address = `{"recipient": "김가상", "phone": "010-0000-0000", "postcode": "04524", "address": "서울 중구 지어낸길 1"}`
	o := ask[order.Order](s, s.buyer, "/orders", fmt.Sprintf(`{"storeId": %q, "items": %s, "shipping": %s, "expectedTotal": %d}`,
		s.StoreID, s.units(parcelUnits), address, parcelTotal), http.StatusCreated)
	if s.OrderID = o.ID; s.err == nil {
		o, s.err = s.buyer.awaitPayable(o.ID)
	}
	if s.err == nil {
		s.err = s.pay(s.buyer, o, tossbox.Good)
	}
	for limit := time.Now().Add(clientPatience); s.err == nil; time.Sleep(100 * time.Millisecond) {
		o, s.err = answered[order.Order](s.buyer.get(shopAPI+"/orders/"+s.OrderID), http.StatusOK)
		if s.err != nil || o.Status == order.Paid {
			return
		}
		if o.Status != order.Waiting || time.Now().After(limit) {
			s.err = fmt.Errorf("it was paid, but is %s", o.Status)
		}
	}
}

func (s *sale) step(who server, name, body string) {
	ask[order.Order](s, who, "/orders/"+s.OrderID+"/"+name, body, http.StatusOK)
}

func (s *sale) ship() {
	s.step(s.seller, "ship", `{"carrier": "파발택배", "trackingNumber": "1234567890"}`)
}

func (s *sale) refund(body string) {
	s.Refunds = append(s.Refunds, ask[order.Refund](s, s.seller, "/orders/"+s.OrderID+"/refunds", body, http.StatusCreated).Amount)
}

func (s *sale) askForReturn(reason string) (path string) {
	body := fmt.Sprintf(`{"items": %s, "reason": %q}`, s.units(1), reason)
	return "/returns/" + ask[order.Return](s, s.buyer, "/orders/"+s.OrderID+"/returns", body, http.StatusCreated).ID
}

func (s *sale) transfer(won int64) {
	route, reference := "/payouts", fmt.Sprint(s.OrderID, "-", len(s.payouts))
	if won < 0 {
		route = "/repayments"
	}
	entry := ask[order.Entry](s, s.api, "/stores/"+s.StoreID+route,
		fmt.Sprintf(`{"amount": %d, "reference": %q}`, max(won, -won), reference), http.StatusCreated)
	s.payouts = append(s.payouts, payout{entry.ID, s.StoreID, reference, won})
}
