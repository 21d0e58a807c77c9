package pages

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

func (p pages) addPayouts() {
	p.Page("shop/payouts", console.Show(order.Name, "payouts",
		func(v *console.Visit) (console.Listing[order.StoreBalance], error) {
			page, err := p.Order.ListBalances(v.Context(), v.Words(), v.Paging())
			return console.ListOf(v, page), err
		}))
	console.GatherExport(p.Console, "balances", order.Name, p.walkPayable)
	p.Page("shop/payouts/{id}", console.Show(order.Name, "payout", p.balance),
		console.Show(store.Name, "bank-account", p.payee), console.Show(order.Name, "transfers", p.balance),
		console.Gather(order.Name, "statement", p.statement))
	p.Act("shop/payouts/{id}/payout", order.Name,
		p.transfer(p.Order.RecordPayout, console.Phrase("The payout of %s is recorded.")))
	p.Act("shop/payouts/{id}/repayment", order.Name,
		p.transfer(p.Order.RecordRepayment, console.Phrase("The repayment of %s is recorded.")))
	p.Act("shop/payouts/{id}/forgotten-sale", order.Name, p.recordForgottenSale)
	console.Export(p.Console, "statement", order.Name, func(v *console.Visit, each func([]order.StatementRow) error) error {
		return p.Order.WalkStatement(v.Context(), operator(v), v.Query("store"), v.Query("month"), each)
	})
}

// payable is a row of the file from which a founder makes the transfers.
type payable struct {
	order.StoreBalance
	Bank             string     `json:"bank"`
	AccountNumber    string     `json:"accountNumber"`
	AccountHolder    string     `json:"accountHolder"`
	BankAccountSetAt *time.Time `json:"bankAccountSetAt"`
}

const payeesAtOnce = 256

func (p pages) walkPayable(v *console.Visit, each func([]payable) error) error {
	balances, err := p.ask.balances(v, v.Words())
	if err != nil {
		return err
	}
	for some := range slices.Chunk(balances, payeesAtOnce) {
		payees, err := p.ask.payees(v, console.Map(some, func(b order.StoreBalance) string { return b.StoreID }))
		if err != nil && !console.RunsNowhere(err) {
			return err
		}
		rows := console.Map(some, func(b order.StoreBalance) payable {
			to := payees[b.StoreID]
			return payable{b, to.Bank, to.HyphenatedNumber(), to.Holder, to.SetAt}
		})
		if err := each(rows); err != nil {
			return err
		}
	}
	return nil
}

type balanceView struct {
	order.StoreBalance
	Held bool
}

func (p pages) balance(v *console.Visit) (balanceView, error) {
	balance, err := p.Order.Balance(v.Context(), operator(v), v.PathID())
	if err != nil {
		return balanceView{}, err
	}
	hold, err := p.Order.Books(v.Context())
	return balanceView{balance, hold.Held}, err
}

// payee is blank for a store that has been purged, whose ledger outlives it.
func (p pages) payee(v *console.Visit) (store.Store, error) {
	found, err := p.ask.store(v, v.PathID())
	if apperr.Is(err, apperr.NotFound) {
		return store.Store{}, nil
	}
	return found, err
}

type storeMonth struct{ StoreID, Month string }

type statementView struct {
	console.Listing[order.Entry]
	names
	Sums order.Statement
}

func (p pages) statement(v *console.Visit) (statementView, error) {
	found, err := p.ask.statement(v, listOf(v, storeMonth{v.PathID(), v.Query("month")}))
	recorders := console.Map(found.Content, func(e order.Entry) string { return *cmp.Or(e.RecordedBy, new("")) })
	return statementView{console.ListOf(v, found.Page), p.namesOf(v, recorders, nil), found}, err
}

func (p pages) transfer(record func(context.Context, *db.Tx, order.Actor, string, order.Transfer) (order.Entry, error),
	done console.Phrase) console.Action {
	return func(v *console.Visit) error {
		amount, err := v.PostedCount("amount")
		if err != nil {
			return err
		}
		transfer := order.Transfer{Amount: amount, Reference: v.Posted("reference"), Forgotten: v.Posted("forgotten") != ""}
		// A double click drops the first answer, so the second says the same.
		_, err = p.OnceForForm(v, func(ctx context.Context, tx *db.Tx) error {
			_, err := record(ctx, tx, actor(v), v.PathID(), transfer)
			return err
		})
		return v.GoBack(err, v.Say(done, v.InWon(amount)))
	}
}

func (p pages) recordForgottenSale(v *console.Visit) error {
	amount, badAmount := v.PostedCount("amount")
	commission, badCommission := v.PostedNumber("commission")
	if commission < 0 {
		badCommission = apperr.InvalidField("commission", "NEGATIVE_COMMISSION", "must be 0 or more")
	}
	if err := apperr.All(badAmount, badCommission); err != nil {
		return err
	}
	sale := order.ForgottenSale{Amount: amount, Commission: commission, Reference: v.Posted("reference")}
	_, err := p.OnceForForm(v, func(ctx context.Context, tx *db.Tx) error {
		_, err := p.Order.RecordForgottenSale(ctx, tx, actor(v), v.PathID(), sale)
		return err
	})
	return v.GoBack(err, v.Say("The sale of %s is recorded.", v.InWon(amount)))
}
