package shop_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

const booksSteps = 40

// TestTheBooksAgreeAfterReconciliation plays random histories in which webhooks are lost, people
// refund at Toss in whole and in part, and older backups are restored. It takes the flags of
// TestNoStockOrMoneyIsLost.
func TestTheBooksAgreeAfterReconciliation(t *testing.T) {
	t.Parallel()
	for dialect, seeds := range map[db.Dialect]uint64{db.SQLite: 10, db.Postgres: 2, db.MySQL: 1} {
		t.Run(string(dialect), func(t *testing.T) {
			t.Parallel()
			if *propertySeeds > 0 {
				seeds = *propertySeeds
			}
			for seed := *propertyFirst; seed < *propertyFirst+seeds && !t.Failed(); seed++ {
				t.Run(fmt.Sprintf("seed %d", seed), func(t *testing.T) { playBooks(t, shoptest.Databases.NewURL(t, dialect), seed) })
			}
		})
	}
}

// booksRun is one seed's history. Its orders are all that were ever placed, also those that a restore has lost.
type booksRun struct {
	*propertyRun
	restore func()
}

func playBooks(t *testing.T, url string, seed uint64) {
	w := shoptest.New(t, url, shoptest.OnlyRoles("product", "order", "payment"))
	r := &booksRun{propertyRun: &propertyRun{World: w, random: rand.New(rand.NewPCG(seed, 1))}}
	defer func() {
		if t.Failed() {
			t.Logf("seed %d broke an invariant after these steps:\n%s", seed, strings.Join(r.steps, "\n"))
		}
	}()
	r.storeID, r.owner = w.AnnounceStore()
	r.products = []propertyProduct{{id: w.AddProduct(r.storeID, 12_000, 100), price: 12_000, stock: 100}}
	w.Toss.SetQuirks(tossbox.Quirks{
		ListInUTC: r.oneIn(2), NewestFirst: r.oneIn(2), NegativeRefunds: r.oneIn(2), NoBalance: r.oneIn(4), PageSize: propertyPick(r.propertyRun, 0, 2),
	})
	require.NoError(t, w.Start(t.Context()))
	w.Settle()
	r.backUp()
	r.place()

	for range booksSteps {
		propertyPick(r.propertyRun, r.buy, r.buy, r.pay, r.pay, r.pay, r.pay, r.refundAtToss, r.refundAtToss, r.cancelOrder, r.accept,
			r.backUp, r.backUp, r.goBack, r.pass, r.reconcile)()
		if !r.oneIn(4) { // or else a backup may catch messages in their queues
			w.Settle()
		}
	}
	w.Settle()
	r.reconcile()
	for range 3 {
		w.RunJob(order.ExpiryJob)
		w.Pass(time.Hour)
	}
	w.RunJob(order.ExpiryJob)
	w.Settle()
	r.checkBooks()
}

func (r *booksRun) buy() { r.place() }

func (r *booksRun) pay() {
	o := propertyPick(r.propertyRun, r.orders...)
	if r.payments()[o.id].Status != payment.Waiting {
		return
	}
	if len(o.keys) == 0 || r.oneIn(2) {
		o.keys = append(o.keys, r.Window(o.id, tossbox.Good))
	}
	r.note("%s is requested: %d", o.name, r.Request(o.id, o.keys[len(o.keys)-1]).Code)
}

func (r *booksRun) refundAtToss() {
	holding := slices.DeleteFunc(r.Toss.Books(), func(e tossbox.Entry) bool { return e.Charged == e.Refunded })
	if len(holding) == 0 {
		return
	}
	entry := propertyPick(r.propertyRun, holding...)
	held := entry.Charged - entry.Refunded
	amount := propertyPick(r.propertyRun, held, 1+r.random.Int64N(held), 1+r.random.Int64N(held))
	require.NoError(r.T, r.Toss.Refund(entry.PaymentKey, amount))
	r.note("%d of the %d won of %s are refunded at Toss", amount, held, r.nameOf(entry.OrderID))
	if r.oneIn(3) { // the other webhooks are lost
		r.hint(&propertyOrder{id: entry.OrderID, name: r.nameOf(entry.OrderID)}, "CANCELED")
	}
}

func (r *booksRun) cancelOrder() {
	o := propertyPick(r.propertyRun, r.orders...)
	r.note("%s is cancelled: %d", o.name, r.Call(r.owner, "POST", "/orders/"+o.id+"/cancel", "").Code)
}

func (r *booksRun) accept() {
	payments := r.payments()
	for _, o := range r.orders {
		if p := payments[o.id]; p.Has(payment.PartlyRefunded) {
			r.note("the refund of %d won of %s is accepted", p.RefundedAmount, o.name)
			answer := r.Admin.Do("POST /api/v1/payments/"+p.ID+"/accept-partial-refund", fmt.Sprintf(`{"refundedAmount": %d}`, p.RefundedAmount))
			require.Equal(r.T, http.StatusOK, answer.Code)
		}
	}
}

func (r *booksRun) backUp() {
	r.note("a backup is made")
	r.restore = r.Backup()
}

func (r *booksRun) goBack() {
	r.note("the backup is restored")
	r.restore()
}

func (r *booksRun) pass() {
	by := propertyPick(r.propertyRun, time.Minute, 5*time.Minute, time.Hour, 30*time.Hour)
	r.Clock.Advance(by)
	r.note("%s have passed, and the expiry job runs", by)
	r.RunJob(order.ExpiryJob)
}

func (r *booksRun) reconcile() {
	r.note("the books are reconciled")
	r.RunJob(payment.ReconcileJob)
}

// checkBooks requires, of each order, that Pabal holds to the won what Toss does, or else that a
// person has been told of that very charge.
func (r *booksRun) checkBooks() {
	orders, payments, atToss := r.storedOrders(), r.payments(), r.Toss.Held()
	unknown, err := r.Shop.Payment.ListUnknownCharges(r.T.Context(), db.Paging{Size: propertyMaxOrders + 1})
	require.NoError(r.T, err)
	told := map[string]int64{}
	for _, charge := range unknown.Content {
		require.False(r.T, charge.Dismissed, "no alert tells of %s", r.nameOf(charge.OrderID))
		require.NotContains(r.T, orders, charge.OrderID, "%s is called unknown", r.nameOf(charge.OrderID))
		told[charge.OrderID] = *charge.HeldAmount
	}
	var partlyRefunded int
	for _, o := range r.orders {
		stored, p, kept := orders[o.id], payments[o.id], int64(0)
		var shown order.WholeOrder
		if stored.ID != "" {
			shown, err = r.Shop.Order.FindOrder(r.T.Context(), o.id, lang.English)
			require.NoError(r.T, err)
		}
		if stored.Status == order.Paid {
			kept = o.total - shown.RefundedAmount
			require.Positive(r.T, kept, "%s is paid with nothing", o.name)
		}
		require.Equal(r.T, atToss[o.id], kept+told[o.id], "the books differ on %s, which is %q, and nobody is told", o.name, stored.Status)
		if p.ID != "" {
			refunded := r.atToss(o).Refunded
			require.Equal(r.T, [2]int64{refunded, refunded}, [2]int64{p.RefundedAmount, shown.RefundedAmount}, "the books differ on the refunds of %s", o.name)
			require.False(r.T, p.NeedsFollowUp(), "%s has not ended", o.name)
		}
		if p.Has(payment.PartlyRefunded) {
			partlyRefunded++
		}
	}
	r.checkStock(func(o *propertyOrder) bool { return orders[o.id].Status == order.Paid })
	require.Len(r.T, r.Audit(), partlyRefunded)
	require.Zero(r.T, dbtest.Count(r.T, r.DB, "bus_dead_letters"))
}
