// Package shoptest runs the whole shop inside a test, wired as the product wires it, against a Toss
// sandbox and a clock that stands still.
//
// Nothing is delivered until the test says so: one message at a time with Deliver and Settle, or by
// the real workers with Run.
package shoptest

import (
	"log/slog"
	"net/http/httptest"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/shop"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

// TossKey is the sandbox's secret key.
const TossKey = "test_sk_of_the_sandbox"

// Databases gives a test a database that has the tables of all seven services.
var Databases = dbtest.NewTemplate(app.DefaultConfig(new(shop.Module)).Schemas(Roles())...)

// Roles returns the roles of the seven services.
func Roles() (roles []string) {
	for _, service := range shop.Services() {
		roles = append(roles, service.Name)
	}
	return roles
}

// Config is the settings of a process that runs the shop. Its Modules are any other applications.
type Config struct {
	app.Config
	Shop shop.Options
}

// World is one process of the shop and its surroundings.
type World struct {
	*app.App
	Config Config
	Shop   *shop.Module
	T      testing.TB
	Clock  *dbtest.Clock
	Toss   *tossbox.Site
	// Admin calls the API with an operator's admin token.
	Admin webtest.Client
}

// New opens a shop on the database at url. It is noon in Seoul. A request to pay answers without
// waiting for Toss, unless the test raises Shop.Payment.Patience and calls Run.
func New(t testing.TB, url string, adjust ...func(*Config)) *World {
	t.Helper()
	clock := dbtest.NewClock(time.Date(2026, 3, 10, 3, 0, 0, 0, time.UTC))
	w := &World{T: t, Clock: clock, Toss: tossbox.New(TossKey, clock.Now)}
	gateway := httptest.NewServer(w.Toss)
	t.Cleanup(func() {
		gateway.CloseClientConnections()
		gateway.Close()
		w.Toss.Close()
	})

	defaults := new(shop.Module)
	c := Config{Config: app.DefaultConfig(defaults)}
	c.Shop, c.Modules = defaults.Options, nil
	c.Roles, c.DatabaseURL = []string{"shop"}, settings.Secret(url)
	c.AdminToken, c.AuthSecret = webtest.AdminToken, webtest.AuthSecret
	c.HTTP.MaxInFlight, c.HTTP.Timeout = 4096, 2*time.Minute
	c.Breaker.Timeout, c.Bus.HandlerTimeout = time.Minute, 2*time.Minute
	c.Bus.PollInterval, c.ShutdownTimeout = 10*time.Millisecond, 0
	payment := &c.Shop.Payment
	payment.Toss.BaseURL, payment.Toss.SecretKey = gateway.URL, TossKey
	payment.ClientKey, payment.Patience = "test_ck_of_the_sandbox", 0
	c.Shop.Notification.FCMBaseURL = gateway.URL
	w.Config = c
	return w.Beside(adjust...)
}

// Beside opens another process with the same clock and gateway, and the same settings but for adjust.
func (w *World) Beside(adjust ...func(*Config)) *World {
	w.T.Helper()
	c := w.Config
	for _, change := range adjust {
		change(&c)
	}
	other := w.open(c, slog.NewTextHandler(w.T.Output(), nil))
	w.T.Cleanup(func() { require.NoError(w.T, other.Close()) })
	return other
}

func (w *World) open(c Config, log slog.Handler) *World {
	w.T.Helper()
	module := &shop.Module{Options: c.Shop}
	whole := c.Config
	whole.Modules = append(slices.Clone(c.Modules), module)
	a, err := app.Open(w.T.Context(), whole, slog.New(log), w.Clock.Now)
	require.NoError(w.T, err)
	admin := webtest.NewClient(w.T, a.API(), a.DB)
	return &World{App: a, Config: c, Shop: module, T: w.T, Clock: w.Clock, Toss: w.Toss, Admin: admin}
}

// In returns the same world for a subtest, to which it then reports.
func (w *World) In(t testing.TB) *World {
	inner := *w
	inner.T, inner.Admin = t, w.Admin.In(t)
	return &inner
}

// Run starts the real workers, until stop is called or the test ends.
func (w *World) Run() (stop func()) { return bustest.Run(w.T, w.Bus) }

// Audit returns the audit's findings.
func (w *World) Audit() []audit.Finding {
	w.T.Helper()
	report, err := audit.Run(w.T.Context(), w.DB, w.Checks)
	require.NoError(w.T, err)
	return report.Findings
}
