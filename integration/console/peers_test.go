package console_test

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/integration/programtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

// frontOf opens a process with a database of its own, whose one service has no page.
func frontOf(t testing.TB, peers ...*world) *world {
	return onSQLite(t, onlyRoles("notification"), func(c *programtest.Config) {
		for _, peer := range peers {
			c.Peers = append(c.Peers, peer.server.URL)
		}
	})
}

func TestAProcessShowsAndActsOnAPeersPages(t *testing.T) {
	t.Parallel()
	back := onSQLite(t).fill()
	front := frontOf(t, back.world)
	front.Clock.Advance(back.Clock.Now().Sub(front.Clock.Now()))
	through := *back
	through.admin = front.admin()
	admin, reader, atPeer := through.admin, front.reader(), "?peer="+url.QueryEscape(back.server.URL)

	checkEveryPage(t, front, 60)
	checkCrawlActions(t, &through)
	checkShopActions(t, &through)
	assert.Contains(t, admin.upload("imports/sellers", "login\nimported\n").text(), "New: 1.")
	assert.Equal(t, back.admin.see("exports/orders?format=csv").body, admin.see("exports/orders?format=csv").body)
	assert.Equal(t, http.StatusNotFound, admin.get("shop/orders/x").status)
	assert.Contains(t, admin.get("crawl/changes?since=soon").alerts(), "Since")

	admin.do("jobs/run"+atPeer, "name", "prune")
	assert.Equal(t, []int{1, 0}, []int{back.count("bus_deliveries WHERE subscription LIKE '%.prune'"), front.count("bus_deliveries")})
	admin.do("dead-letters/discard", "letter", attribute(admin.see("dead-letters").all("input", "name", "letter")[0], "value"))
	assert.Equal(t, 2, back.count("bus_dead_letters"))

	reader.walk(1, func(p page) { assert.Equal(t, map[string]bool{signOut: false}, p.targets(), p.path) })
	for _, v := range []visitor{reader, reader.with("Pabal-Scope", "admin"), admin.proving("")} {
		assert.Equal(t, http.StatusForbidden, v.post("crawl/sellers", "shop", "intruder").status)
		assert.Equal(t, http.StatusForbidden, v.upload("imports/sellers", "login\nintruder\n").status)
	}
	assert.Zero(t, back.count("crawl_sellers WHERE login = 'intruder'"))
}

func TestAnOrdersPageCombinesDatabasesAndNamesOneThatIsDown(t *testing.T) {
	t.Parallel()
	orders, payments := onSQLite(t, onlyRoles("order", "product")), onSQLite(t, onlyRoles("payment"))
	storeID, _ := orders.AnnounceStore()
	coat := orders.AddProduct(storeID, 50_000, 9)
	orders.Settle()
	id := orders.Place(shoptest.Customer(), storeID, shoptest.Item(coat, 2))
	orders.Settle()
	shoptest.Publish(payments.World, event.OrderConfirmed, shoptest.Published(orders.World, event.OrderConfirmed, id)[0])
	payments.Settle()
	payments.Request(id, payments.Window(id, "REJECT_CARD_PAYMENT"))
	payments.Settle()

	admin := frontOf(t, orders, payments).admin()
	p := admin.see("shop/orders/" + id)
	assert.Contains(t, p.part("order"), "모직 코트 2 ₩50,000")
	assert.Contains(t, p.part("payment"), "REJECT_CARD_PAYMENT")
	assert.Regexp(t, "The order was placed.*Stock was reserved.*The payment failed", p.part("timeline"))

	assert.Contains(t, admin.with("Referer", p.path).do("shop/orders/"+id+"/cancel").part("order"), "token admin_token", "the peer is told whose token it was")

	payments.server.Close()
	for range 2 { // the first time it is still believed to hold the service
		p = admin.see("shop/orders/" + id)
		assert.Contains(t, p.part("order"), "모직 코트")
		assert.Contains(t, p.alerts(), payments.server.URL)
		assert.Contains(t, p.part("timeline"), payments.server.URL)
	}
	for _, refused := range []page{admin.get("shop/payments"), admin.post("shop/payments/x/check")} {
		assert.Equal(t, http.StatusServiceUnavailable, refused.status)
		assert.Contains(t, refused.alerts(), payments.server.URL)
	}
	overview := admin.see("")
	assert.Contains(t, overview.part("verdict"), "Peers that need attention: 1")
	assert.Contains(t, overview.part("peers"), payments.server.URL+" Unreachable")
}

func TestOnlyAProcessWithTheSameSecretIsAPeer(t *testing.T) {
	t.Parallel()
	w := onSQLite(t)
	posing := func(secret string) visitor {
		return w.stranger().proving("p").with("Authorization", "Bearer "+secret).with("Pabal-Scope", "admin").with("Pabal-Proof", "p")
	}
	other := onSQLite(t, onlyRoles("news"), func(c *programtest.Config) { c.AuthSecret, c.Peers = "not-"+webtest.AuthSecret, []string{w.server.URL} })
	assert.Contains(t, other.admin().get("crawl/sellers").alerts(), "same auth_secret")

	for _, secret := range []string{"", w.tokenOfUser(token.Customer), w.tokenOfUser(token.ShopAdmin), w.Admin.NewToken(token.Read)} {
		assert.Equal(t, http.StatusUnauthorized, posing(secret).with("Pabal-Part", "orders").get("shop/orders").status)
		assert.Equal(t, http.StatusUnauthorized, posing(secret).post("crawl/sellers", "shop", "hanul").status)
	}
	genuine, err := w.Peers.Token()
	require.NoError(t, err)
	assert.Equal(t, http.StatusSeeOther, posing(genuine).post("crawl/sellers", "shop", "hanul").status)
}
