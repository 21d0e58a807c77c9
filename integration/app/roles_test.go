package app_test

import (
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/integration/programtest"
	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// nowhere is an address that these tests name but never call.
const nowhere = "127.0.0.1:1"

// settingsOf has a database of its own, and no address outside this machine.
func settingsOf(t *testing.T, roles ...string) programtest.Config {
	c := programtest.DefaultConfig()
	c.Roles, c.DatabaseURL, c.AdminToken = roles, settings.Secret(dbtest.NewURL(t, db.SQLite)), webtest.AdminToken
	const url = "http://" + nowhere
	c.Crawl.Options.Endpoints.BaseURL, c.News.Options.API.BaseURL = url, url
	c.Shop.Options.Payment.Toss.BaseURL, c.Shop.Options.Notification.FCMBaseURL = url, url
	return c
}

func tryOpen(t *testing.T, opener app.Opener, c programtest.Config) (*app.App, error) {
	a, err := opener(t.Context(), c.Clone().Config, slog.New(slog.NewTextHandler(t.Output(), nil)), time.Now)
	if err == nil {
		t.Cleanup(func() { require.NoError(t, a.Close()) })
	}
	return a, err
}

func mustOpen(t *testing.T, opener app.Opener, c programtest.Config) *app.App {
	t.Helper()
	a, err := tryOpen(t, opener, c)
	require.NoError(t, err)
	return a
}

func rolesIn(t *testing.T, d *db.DB) []string {
	t.Helper()
	names, err := d.StoredSchemas(t.Context())
	require.NoError(t, err)
	return slices.DeleteFunc(names, func(name string) bool {
		return slices.ContainsFunc(app.Config{}.Schemas(nil), func(backbone db.Schema) bool { return backbone.Name == name })
	})
}

func TestEachRoleHasOnlyItsOwnTablesAndRoutes(t *testing.T) {
	t.Parallel()
	routes := map[string]string{
		"crawl-api": "/api/v1/crawl/sellers", "crawl-worker": "", "news": "/api/collector/runs", "user": "/api/v1/users", "store": "/api/v1/stores",
		"product": "/api/v1/products", "order": "/api/v1/orders", "payment": "/api/v1/payments/" + event.NewID(),
		"notification": "/api/v1/notifications", "analytics": "/api/v1/statistics/daily",
	}
	for role := range routes {
		t.Run(role, func(t *testing.T) {
			t.Parallel()
			c := settingsOf(t, role)
			a := mustOpen(t, app.Open, c)
			schema, _, _ := strings.Cut(role, "-")
			assert.Equal(t, []string{schema}, rolesIn(t, a.DB))
			client := webtest.NewClient(t, a.API(), a.DB)
			for owner, path := range routes {
				if path != "" {
					answer := client.Do("GET "+path, "")
					assert.Less(t, answer.Code, http.StatusInternalServerError, path)
					assert.Equal(t, owner != role, strings.Contains(answer.Body.String(), "ROUTE_NOT_FOUND"), path)
				}
			}

			c.Roles = programtest.DefaultConfig().Roles
			for _, opener := range []app.Opener{app.OpenForCommand(), app.OpenForCommand("all")} {
				command := mustOpen(t, opener, c)
				assert.Equal(t, []string{schema}, rolesIn(t, a.DB), "after a command with the default roles")
				assert.Equal(t, a.Bus.Subscriptions(), command.Bus.Subscriptions())
			}
		})
	}
}

func TestASetUpThatWouldStrandSomethingIsRefused(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		spoil  func(*programtest.Config)
		reason string
	}{
		"no Kafka":     {func(c *programtest.Config) { c.Kafka.Brokers = nil }, "events would be stranded: nothing carries them between this database and user, product, order"},
		"no secret":    {func(c *programtest.Config) { c.AuthSecret = "" }, "auth_secret is empty"},
		"no User":      {func(c *programtest.Config) { c.Shop.Options.UserURL = "" }, "shop.user_url is empty"},
		"no Order":     {func(c *programtest.Config) { c.Shop.Options.OrderURL = "" }, "shop.order_url is empty"},
		"all is there": {func(*programtest.Config) {}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := settingsOf(t, "store")
			c.Kafka.Brokers, c.AuthSecret, c.Shop.Options.UserURL, c.Shop.Options.OrderURL = []string{nowhere}, webtest.AuthSecret, "http://"+nowhere, "http://"+nowhere
			test.spoil(&c)
			_, err := tryOpen(t, app.OpenToServe, c)
			if test.reason == "" {
				require.NoError(t, err)
				return
			}
			require.ErrorContains(t, err, test.reason)
			assert.NotContains(t, err.Error(), "\n", "one reason")
			assert.Empty(t, rolesIn(t, dbtest.Open(t, c.DatabaseURL.Reveal(), db.Options{})), "a refusal creates nothing")
		})
	}
}

func TestServicesThatShareADatabaseNeedNoKafka(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		c := settingsOf(t, "order")
		c.DatabaseURL = settings.Secret(url)
		_, err := tryOpen(t, app.OpenToServe, c)
		require.ErrorContains(t, err, "pabal db migrate --roles shop")

		whole := c
		whole.Roles = []string{"shop"}
		mustOpen(t, app.OpenForCommand("all"), whole)
		a := mustOpen(t, app.OpenToServe, c)
		assert.False(t, a.HasHandler("product.order.created"))
		assert.Equal(t, 1, dbtest.Count(t, a.DB, "bus_subscriptions WHERE name = 'product.order.created'"), "Product is owed its events before it first runs")
	})
}

func TestOneServicesDatabaseIsNotGivenTheOthersByAnOversight(t *testing.T) {
	t.Parallel()
	c := settingsOf(t, "order")
	c.Kafka.Brokers, c.AuthSecret = []string{nowhere}, webtest.AuthSecret
	_, err := tryOpen(t, app.OpenToAudit, c)
	require.ErrorContains(t, err, "no tables")
	d := mustOpen(t, app.OpenToServe, c).DB

	c.Roles = []string{"all"}
	for _, opener := range []app.Opener{app.OpenToServe, app.OpenForCommand("crawl")} {
		_, err := tryOpen(t, opener, c)
		require.ErrorContains(t, err, "this is the database of order alone")
	}
	assert.Equal(t, []string{"order"}, rolesIn(t, d))
}
