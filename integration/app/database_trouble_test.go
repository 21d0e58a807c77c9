package app_test

import (
	"crypto/rand"
	"net/http"
	"net/url"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/doctor"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

type answer = webtest.Answer

// stall is a shop with one product on sale.
type stall struct {
	*shoptest.World
	storeID, productID string
}

func newStall(t *testing.T, url string, adjust ...func(*shoptest.Config)) stall {
	s := stall{World: shoptest.New(t, url, adjust...)}
	s.storeID = s.OpenStore(s.Owner())
	s.Settle()
	s.productID = s.AddProduct(s.storeID, 12_000, 1000)
	s.Settle()
	return s
}

func (s stall) readiness() int { return s.Admin.Do("GET /readyz", "").Code }

func (s stall) order() answer {
	basket := order.Basket{StoreID: s.storeID, Items: []order.BasketItem{shoptest.Item(s.productID, 1)}}
	return s.Call(shoptest.Customer(), "POST", "/orders", shoptest.JSON(s.World, basket))
}

// payable returns a new order that awaits its payment.
func (s stall) payable() (orderID string) {
	s.T.Helper()
	orderID = webtest.Decode[order.WholeOrder](s.order(), http.StatusCreated).ID
	s.Settle()
	return orderID
}

// paying returns the request with which an order's customer comes back from Toss's window.
func (s stall) paying(orderID string) func() answer {
	p := s.Payment(orderID)
	request := payment.Request{PaymentID: p.ID, OrderID: orderID, Method: "CARD", PaymentKey: s.Window(orderID, tossbox.Good)}
	return func() answer {
		return s.Call(token.User{ID: p.UserID, Role: token.Customer}, "POST", "/payments/request", shoptest.JSON(s.World, request))
	}
}

func (s stall) sellOne() {
	s.T.Helper()
	orderID := s.payable()
	s.paying(orderID)()
	s.Settle()
	assert.Equal(s.T, payment.Completed, s.Payment(orderID).Status)
}

func TestNobodyIsChargedOnceTheSQLiteFileIsGone(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows deletes no open file")
	}
	t.Parallel()
	url := dbtest.NewURL(t, db.SQLite)
	s := newStall(t, url)
	pay := s.paying(s.payable())
	s.Run()

	path, _ := db.SQLitePath(url)
	require.NoError(t, os.Remove(path))

	assert.Equal(t, http.StatusServiceUnavailable, pay().Code)
	assert.Equal(t, http.StatusServiceUnavailable, s.order().Code)
	assert.Equal(t, http.StatusServiceUnavailable, s.readiness())
	assert.Empty(t, s.Toss.Held())
}

// asLimitedUser returns the URL of the same database for a new user, who may have that many connections.
func asLimitedUser(t *testing.T, databaseURL, connections string) string {
	parsed, err := url.Parse(databaseURL)
	require.NoError(t, err)
	admin, name := dbtest.Open(t, databaseURL, db.Options{}), "test_"+strings.ToLower(rand.Text())
	if admin.Dialect() == db.Postgres {
		dbtest.Exec(t, admin, "CREATE USER "+name+" PASSWORD 'limited' CONNECTION LIMIT "+connections)
		dbtest.Exec(t, admin, "GRANT ALL ON SCHEMA "+parsed.Query().Get("search_path")+" TO "+name)
		t.Cleanup(func() { dbtest.Exec(t, admin, "DROP OWNED BY "+name+" CASCADE; DROP USER "+name) })
	} else {
		dbtest.Exec(t, admin, "CREATE USER "+name+" IDENTIFIED BY 'limited' WITH MAX_USER_CONNECTIONS "+connections)
		dbtest.Exec(t, admin, "GRANT ALL ON "+parsed.Path[1:]+".* TO "+name)
		t.Cleanup(func() { dbtest.Exec(t, admin, "DROP USER "+name) })
	}
	parsed.User = url.UserPassword(name, "limited")
	return parsed.String()
}

func TestEveryPurchaseFinishesOnAServerThatAllowsFiveConnections(t *testing.T) {
	dbtest.EachOf(t, dbtest.Servers(), func(t *testing.T, url string) {
		const customers = 40
		s := newStall(t, asLimitedUser(t, url, "5"))
		s.Run()

		placed := shoptest.CallAtOnce(customers, func(int) answer { return s.order() })
		require.Equal(t, map[int]int{http.StatusCreated: customers}, shoptest.CountCodes(placed))
		s.UntilIdle()
		var requests []func() answer
		for _, created := range placed {
			requests = append(requests, s.paying(webtest.Decode[order.WholeOrder](created, http.StatusCreated).ID))
		}
		for _, paid := range shoptest.CallAtOnce(customers, func(i int) answer { return requests[i]() }) {
			require.Less(t, paid.Code, 300, paid.Body.String())
		}
		// A command, or the next release, starts beside a server that has taken every connection.
		s.Beside()
		s.UntilIdle()

		assert.Equal(t, customers, dbtest.Count(t, s.DB, "payments WHERE status = ?", payment.Completed))
		assert.Equal(t, http.StatusOK, s.readiness())
		assert.Empty(t, s.Audit())
		assert.Contains(t, doctor.Connections(t.Context(), s.DB, 16).Detail, "allows this user 5, and database.max_connections is 16")
	})
}
