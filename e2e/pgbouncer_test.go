package e2e

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

func TestAnOrderIsPaidThroughPgBouncerInTransactionMode(t *testing.T) {
	t.Parallel()
	program := os.Getenv("PABAL_TEST_PGBOUNCER")
	if program == "" {
		t.Skip("PABAL_TEST_PGBOUNCER is not set")
	}
	settings := map[string]string{"defaults": ""}
	// Before 1.21 it has no prepared statements, and refuses the setting.
	if pgbouncerIsAtLeast(t, program, 1, 21) {
		settings["no prepared statements"] = "max_prepared_statements = 0"
	}
	for name, setting := range settings {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const tossKey = "test_sk_through_pgbouncer"
			toss := tossbox.New(tossKey, time.Now)
			t.Cleanup(toss.Close)
			direct := dbtest.NewURL(t, db.Postgres)
			w := newWorld(t, direct).with("PABAL_DATABASE_URL", pgbouncerInFrontOf(t, program, direct, setting)).
				with("PABAL_SHOP_TOSS_BASE_URL", serveOnLoopback(t, toss)).with("PABAL_SHOP_TOSS_SECRET_KEY", tossKey)

			s := w.serve()
			orderID := pgbouncerPurchase(s, toss, 12000)
			assert.Equal(t, map[string]int64{orderID: 12000}, toss.Held())
			s.until("every event is handled", func() bool { return w.count("bus_deliveries") == 0 })
			s.stop()
			assert.NotContains(t, s.stderr.String(), "SQLSTATE", "a retry must not hide a refused statement")
			w.run("audit")
		})
	}
}

// pgbouncerPurchase has a new user open a store and buy its product, and waits until the order is paid.
func pgbouncerPurchase(admin server, toss *tossbox.Site, price int64) (orderID string) {
	t := admin.t
	t.Helper()
	// call returns the fields of a reply that succeeded, whether or not they are wrapped in data.
	call := func(s server, method, path, body string, args ...any) object {
		t.Helper()
		r := s.send(method, "/api/v1"+path, fmt.Sprintf(body, args...))
		require.Contains(t, []int{http.StatusOK, http.StatusCreated, http.StatusAccepted}, r.status, "%s: %s", path, r.body)
		fields := decode[object](t, r.body)
		if data, wrapped := fields["data"].(object); wrapped {
			return data
		}
		return fields
	}
	const account = `{"email": "hana@example.com", "password": "a long enough password"}`
	userID := call(admin.as(""), http.MethodPost, "/auth/signup", account)["userId"]
	call(admin, http.MethodPatch, fmt.Sprint("/users/", userID), `{"role": "OWNER"}`)
	user := admin.as(fmt.Sprint(call(admin.as(""), http.MethodPost, "/auth/login", account)["accessToken"]))

	storeID := call(user, http.MethodPost, "/stores", `{"ownerUserId": %q, "name": "하나 상점"}`, userID)["storeId"]
	productID := call(user, http.MethodPost, "/products", `{"storeId": %q, "name": "찻잔", "price": %d, "stock": 3}`, storeID, price)["productId"]
	orderID = fmt.Sprint(call(user, http.MethodPost, "/orders", `{"storeId": %q, "items": [{"productId": %q, "qty": 1}]}`, storeID, productID)["orderId"])

	var order object
	awaitStatus := func(status string) {
		t.Helper()
		admin.until("the order is "+status, func() bool {
			order = call(user, http.MethodGet, "/orders/"+orderID, "")
			return order["status"] == status
		})
	}
	awaitStatus("PAYMENT_WAIT")
	call(user, http.MethodPost, "/payments/request", `{"paymentId": %q, "orderId": %q, "method": "CARD", "paymentKey": %q}`,
		order["paymentId"], orderID, toss.Open(orderID, price, tossbox.Good))
	awaitStatus("PAYMENT_COMPLETED")
	return orderID
}

func pgbouncerIsAtLeast(t *testing.T, program string, major, minor int) bool {
	t.Helper()
	text, err := exec.Command(program, "--version").Output()
	require.NoError(t, err)
	var hasMajor, hasMinor int
	_, err = fmt.Sscanf(string(text), "PgBouncer %d.%d", &hasMajor, &hasMinor)
	require.NoError(t, err)
	return hasMajor > major || hasMajor == major && hasMinor >= minor
}

// pgbouncerInFrontOf starts a PgBouncer that deals each transaction the next of three connections.
func pgbouncerInFrontOf(t *testing.T, program, direct, setting string) (pooled string) {
	t.Helper()
	target, err := url.Parse(direct)
	require.NoError(t, err)
	// It refuses search_path from a client, so it picks the test's schema itself.
	database := fmt.Sprintf("pabal = host=%s port=%s dbname=%s user=%s connect_query='SET search_path = %s'", target.Hostname(),
		cmp.Or(target.Port(), "5432"), strings.TrimPrefix(target.Path, "/"), target.User.Username(), target.Query().Get("search_path"))
	if password, given := target.User.Password(); given {
		database += " password='" + strings.ReplaceAll(password, "'", "''") + "'"
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	port := listener.Addr().(*net.TCPAddr).Port
	require.NoError(t, listener.Close())

	lines := []string{
		"[databases]", database, "[pgbouncer]", "listen_addr = 127.0.0.1", fmt.Sprint("listen_port = ", port), "unix_socket_dir =",
		"auth_type = any", "pool_mode = transaction", "default_pool_size = 3", "server_round_robin = 1", setting,
	}
	if os.Geteuid() == 0 {
		lines = append(lines, "user = nobody") // it will not run as root
	}
	config := filepath.Join(t.TempDir(), "pgbouncer.ini")
	require.NoError(t, os.WriteFile(config, []byte(strings.Join(lines, "\n")+"\n"), 0o600))

	p := &process{t: t, command: exec.Command(program, config), ended: make(chan struct{})}
	p.command.Stderr, p.command.SysProcAttr = &p.stderr, childAttributes
	require.NoError(t, p.command.Start())
	go func() {
		_ = p.command.Wait() // it ends only by being killed
		close(p.ended)
	}()
	t.Cleanup(func() {
		p.kill()
		if t.Failed() {
			t.Logf("pgbouncer:\n%.4000s", &p.stderr)
		}
	})
	p.awaits(&p.stderr, "process up")
	return fmt.Sprintf("postgres://pabal@127.0.0.1:%d/pabal?sslmode=disable", port)
}
