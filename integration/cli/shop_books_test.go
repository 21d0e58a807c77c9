package cli_test

import (
	"database/sql"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

// shopOfToday opens the shell's database for t, with a clock that has caught up with the commands'.
func (s *shell) shopOfToday(t *testing.T, adjust ...func(*shoptest.Config)) *shoptest.World {
	w := shoptest.New(t, s.env["PABAL_DATABASE_URL"], adjust...)
	w.Clock.Advance(time.Since(w.Clock.Now()))
	return w
}

// heldRequest is one that a restore holds up, and the status that it gets afterwards.
type heldRequest struct {
	who        token.User
	path, body string
	afterwards int
}

// releaseBooks requires that the requests wait for both the reconciliation and the confirmation.
func (s *shell) releaseBooks(w *shoptest.World, requests ...heldRequest) {
	send := func(r heldRequest) webtest.Answer { return w.Call(r.who, "POST", r.path, r.body) }
	requireHeld := func() {
		for _, r := range requests {
			require.Equal(w.T, "BOOKS_HELD", webtest.Decode[struct{ Code string }](send(r), http.StatusServiceUnavailable).Code, r.path)
		}
	}
	requireHeld()
	assert.Contains(w.T, s.run("shop", "books", "show"), "once the job payment-reconcile has run")
	assert.Contains(w.T, s.exits(1, "shop", "books", "confirm").stderr, "payment-reconcile first")

	w.RunJob(payment.ReconcileJob)
	w.Settle()
	assert.Contains(w.T, s.run("shop", "books", "show"), "so they can be confirmed")
	requireHeld()

	assert.Contains(w.T, s.run("shop", "books", "confirm"), "The books are open")
	for _, r := range requests {
		webtest.Decode[struct{}](send(r), r.afterwards)
	}
}

func TestRestoreHoldsTheBooksUntilTheyAreReconciledAndConfirmed(t *testing.T) {
	s := newShell(t)
	var m market
	var closed, unsent string
	require.True(t, t.Run("a refund is made after the backup", func(t *testing.T) {
		m = openMarket(s.shopOfToday(t))
		closed, unsent = m.sellAndClose(), m.sell()
		s.run("db", "backup", s.path("backup.db"))
		webtest.Decode[order.Refund](m.Call(m.owner, "POST", "/orders/"+closed+"/refunds", `{"amount": 4000}`), http.StatusCreated)
		m.Settle()
		require.EqualValues(t, 19_000, m.Toss.Held()[closed])
	}))

	assert.Contains(t, s.run("db", "restore", s.path("backup.db")), "pabal shop books confirm")

	gateway := httptest.NewServer(m.Toss)
	t.Cleanup(gateway.Close)
	w := s.shopOfToday(t, func(c *shoptest.Config) { c.Shop.Payment.Toss.BaseURL = gateway.URL })
	require.Zero(t, w.Order(closed).RefundedAmount)
	payouts := "/stores/" + m.storeID + "/payouts"
	s.releaseBooks(w,
		heldRequest{shoptest.Operator(), payouts, `{"amount": 21000, "reference": "as in the backup"}`, http.StatusConflict},
		heldRequest{shoptest.Operator(), payouts, `{"amount": 17400, "reference": "net of the refund"}`, http.StatusCreated},
		heldRequest{m.owner, "/orders/" + closed + "/refunds", `{"amount": 500}`, http.StatusCreated},
		heldRequest{m.buyer, "/orders/" + unsent + "/cancel", "", http.StatusOK})
	w.Settle()

	assert.EqualValues(t, 4_500, w.Order(closed).RefundedAmount, "with the refund that the backup lacks")
	assert.Equal(t, map[string]int64{closed: 18_500}, m.Toss.Held())
}

func TestTheBooksAreConfirmedWithNoServerRunning(t *testing.T) {
	s := newShell(t)
	m := openMarket(s.shopOfToday(t))
	gateway := httptest.NewServer(m.Toss)
	t.Cleanup(gateway.Close)
	s.env["PABAL_SHOP_TOSS_BASE_URL"], s.env["PABAL_SHOP_TOSS_SECRET_KEY"] = gateway.URL, shoptest.TossKey

	s.run("shop", "books", "hold")
	s.run("jobs", "run", payment.ReconcileJob)
	assert.Contains(t, s.run("shop", "books", "confirm"), "The books are open")
}

func TestRestoreOfTheFirstFormatHoldsTheBooksToo(t *testing.T) {
	s := newShell(t)
	dump, err := os.ReadFile("../../compat/testdata/v1/sqlite.sql")
	require.NoError(t, err)
	outside := httptest.NewServer(http.NotFoundHandler()) // stands for the fixture's webhooks
	t.Cleanup(outside.Close)
	backup, err := sql.Open("sqlite", s.path("backup.db"))
	require.NoError(t, err)
	_, err = backup.ExecContext(t.Context(), strings.ReplaceAll(string(dump), "http://outside.invalid", outside.URL))
	require.NoError(t, err)
	require.NoError(t, backup.Close())

	assert.Contains(t, s.run("db", "restore", s.path("backup.db")), "pabal shop books confirm")

	s.run("db", "migrate")
	w := s.shopOfToday(t)
	paid, err := db.Value[string](t.Context(), w.DB, "SELECT MIN(id) FROM orders WHERE status = ?", order.Paid)
	require.NoError(t, err)
	s.releaseBooks(w,
		heldRequest{shoptest.Operator(), "/orders/" + paid + "/refunds", `{"amount": 500}`, http.StatusCreated},
		// Orders from before the ledger earn a store nothing in it.
		heldRequest{shoptest.Operator(), "/stores/" + w.Order(paid).StoreID + "/payouts", `{"amount": 1, "reference": "1"}`, http.StatusConflict})
}

func TestRestoreWithoutOrdersHoldsNothing(t *testing.T) {
	s := newShell(t)
	s.run("db", "migrate")
	s.run("db", "backup", s.path("backup.db"))
	s.run("db", "restore", s.path("backup.db"))
	assert.Contains(t, s.run("shop", "books", "show"), "The books are open")
}
