package demo

import (
	"context"
	"fmt"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
)

// deal is a paid order and its two sides.
type deal struct {
	order.WholeOrder
	buyer, seller caller
	number        int
}

// step is one thing that somebody does with a paid order.
type step func(context.Context, deal) error

func (f scenario) afterPayment() []step {
	return map[scenario][]step{
		refunded:          {cancelAsSeller},
		withdrawn:         {cancelAsBuyer},
		shipped:           {ship},
		delivered:         {ship, deliver},
		closed:            {ship, deliver, confirmPurchase},
		partlyRefunded:    {ship, deliver, confirmPurchase, refundAsGoodwill},
		returnedUnwanted:  {ship, deliver, returnOne(event.ChangedMind, "생각한 것과 달라요", accept), confirmPurchase},
		returnedDefective: {ship, deliver, returnOne(event.Defective, "흠집이 난 채로 왔어요", accept)},
		returnRejected:    {ship, deliver, returnOne(event.ChangedMind, "한 번 써 봤는데 맞지 않아요", reject)},
		returnAsked:       {ship, deliver, returnOne(event.Defective, "주문한 것과 다른 물건이 왔어요", nil)},
	}[f]
}

func (d deal) act(ctx context.Context, who caller, action string, body any) error {
	_, err := post[struct{}](ctx, who, "/orders/"+d.ID+"/"+action, body)
	return err
}

func cancelAsSeller(ctx context.Context, d deal) error  { return d.act(ctx, d.seller, "cancel", nil) }
func cancelAsBuyer(ctx context.Context, d deal) error   { return d.act(ctx, d.buyer, "cancel", nil) }
func deliver(ctx context.Context, d deal) error         { return d.act(ctx, d.seller, "deliver", nil) }
func confirmPurchase(ctx context.Context, d deal) error { return d.act(ctx, d.buyer, "close", nil) }

func ship(ctx context.Context, d deal) error {
	return d.act(ctx, d.seller, "ship", order.Parcel{Carrier: "파발택배", TrackingNumber: fmt.Sprintf("5000-%08d", d.number)})
}

func refundAsGoodwill(ctx context.Context, d deal) error {
	return d.act(ctx, d.seller, "refunds", order.RefundRequest{Amount: 2_000, Reason: "배송이 늦어 죄송합니다"})
}

// returnOne asks to send one unit back. Without an answer, the return stays open.
func returnOne(reason event.ReturnReason, note string, answer func(context.Context, caller, order.Return) error) step {
	return func(ctx context.Context, d deal) error {
		request := order.ReturnRequest{Items: []order.BasketItem{{ProductID: d.Items[0].ProductID, Qty: 1}}, Reason: reason, Note: note}
		asked, err := post[order.Return](ctx, d.buyer, "/orders/"+d.ID+"/returns", request)
		if err != nil || answer == nil {
			return err
		}
		return answer(ctx, d.seller, asked)
	}
}

func accept(ctx context.Context, seller caller, r order.Return) error {
	_, err := post[order.Return](ctx, seller, "/returns/"+r.ID+"/accept", map[string]bool{"restock": r.Reason == event.ChangedMind})
	return err
}

func reject(ctx context.Context, seller caller, r order.Return) error {
	_, err := post[order.Return](ctx, seller, "/returns/"+r.ID+"/reject", map[string]string{"note": "사용한 상품은 반품이 어렵습니다"})
	return err
}

func (m *market) balances(ctx context.Context) ([]order.StoreBalance, error) {
	page, err := get[db.Page[order.StoreBalance]](ctx, m.admin, "/balances?size=100")
	return page.Content, err
}

// payOut pays half of its due to the invented store that is owed most. A visitor's own store is left to them.
func (m *market) payOut(ctx context.Context) error {
	balances, err := m.balances(ctx)
	for _, b := range balances {
		for _, s := range m.stores {
			if s.id == b.StoreID && b.Owed > 1 {
				transfer := order.Transfer{Amount: b.Owed / 2, Reference: fmt.Sprintf("이체-%06d", m.placed)}
				_, err = post[order.Entry](ctx, m.admin, "/stores/"+s.id+"/payouts", transfer)
				return err
			}
		}
	}
	return err
}
