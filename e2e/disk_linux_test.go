package e2e

import (
	"database/sql"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

// A limit on the size of a process's files stands in for a full disk: it needs no root.

const diskIsFull = "disk is full"

func (w *world) checkUndamaged() {
	w.t.Helper()
	verdict, err := db.Values[string](w.t.Context(), w.db(), "PRAGMA integrity_check")
	require.NoError(w.t, err)
	assert.Equal(w.t, []string{"ok"}, verdict)
	assert.Contains(w.t, w.run("audit"), "The audit is clean")
}

func TestAServerOutlastsAFullDisk(t *testing.T) {
	w := onSQLite(t)
	w.site.AddShop(shop, 8)
	held := w.holdItems()
	s := w.serve()
	from := s.openStall(1)
	customer := s.as(s.signUp("customer").AccessToken)
	unpaid := customer.payableOrder(from)
	s.startCrawl()
	held.awaitEveryWorkerOf(s.process)
	inWork, err := customer.place(from, 0)
	require.NoError(t, err)

	s.limit(syscall.RLIMIT_FSIZE, 0)
	held.release() // the workers now have results that they cannot store
	refusedWith(t, s.addProduct(from.id), http.StatusServiceUnavailable, diskIsFull)
	refusedWith(t, customer.requestPayment(unpaid, w.toss.Open(unpaid.ID, unitPrice, tossbox.Good)), http.StatusServiceUnavailable, diskIsFull)
	assert.Empty(t, w.toss.Held(), "no card is charged while that cannot be recorded")
	refusedWith(t, s.get("/readyz"), http.StatusServiceUnavailable, diskIsFull)
	assert.Equal(t, http.StatusOK, s.get("/healthz").status)
	assert.Equal(t, 2, customer.total(shopAPI+"/orders"))
	assert.Equal(t, 8, s.total(crawlAPI+"/products"))
	s.awaits(&s.stderr, diskIsFull)
	assert.Zero(t, w.count("crawl_tasks WHERE item_no IS NOT NULL AND status = 'SUCCESS'"))

	s.limit(syscall.RLIMIT_FSIZE, unlimited)
	s.until("it is ready again", func() bool { return s.get("/readyz").status == http.StatusOK })
	w.awaitRunsEnded(s.process)
	inWork, err = customer.awaitPayable(inWork.ID)
	require.NoError(t, err)
	for _, o := range []order.Order{unpaid, inWork} {
		require.NoError(t, w.pay(customer, o, tossbox.Good))
	}
	w.awaitRest(s.process)

	assert.Len(t, w.checkBooks(s, from), 2)
	assert.Equal(t, 1, w.count("products"))
	assert.Equal(t, 8, w.count("crawl_products WHERE stock IS NOT NULL AND options IS NOT NULL"))
	assert.Zero(t, w.count("crawl_tasks WHERE retry_count > 0"))
	assert.Zero(t, w.count("bus_attempts WHERE outcome IN ('FAILED', 'DEAD_LETTER')"))
	w.checkUndamaged()
}

func TestCommandsThatFillTheDiskLeaveEverythingAsItWas(t *testing.T) {
	const rows, room = 1500, 256 << 10
	i := newImporter(t)
	load := []string{"shop", "products", "import", i.saveFile("new.csv", productsFile(rows, "봄날 모직 목도리")), "--store", i.storeID}
	failsWith := func(room uint64, words string, args ...string) {
		p := i.startLimited(syscall.RLIMIT_FSIZE, room, args...)
		assert.Equal(t, 1, p.wait())
		assert.Contains(t, p.stderr.String(), words)
	}

	failsWith(0, diskIsFull, load...)
	i.db() // from now on the log outlives each command, as it does beside a server
	failsWith(4*room, diskIsFull, load...)
	assert.Zero(t, i.count("products")+i.count("bus_events WHERE topic = 'product.created'"))
	database, _ := db.SQLitePath(i.env["PABAL_DATABASE_URL"])
	log, err := os.Stat(database + "-wal")
	require.NoError(t, err)
	assert.Less(t, log.Size(), int64(room), "the failed import has given its room back")
	assert.Contains(t, i.run(load...), "1500 added")

	// The limit holds for every file. Below, only the command's own is to reach it.
	raw, err := sql.Open("sqlite", database)
	require.NoError(t, err)
	_, err = raw.ExecContext(t.Context(), "PRAGMA wal_checkpoint(TRUNCATE)")
	require.NoError(t, errors.Join(err, raw.Close()))

	for _, c := range []struct {
		file, words string
		command     []string
	}{
		{"backup.db", diskIsFull, []string{"db", "backup"}},
		{"products.csv", "file too large", []string{"shop", "export", "products", "-o"}},
		{"products.xlsx", "file too large", []string{"shop", "export", "products", "-o"}},
	} {
		path := filepath.Join(t.TempDir(), c.file)
		i.run(append(c.command, path)...)
		earlier, err := os.ReadFile(path)
		require.NoError(t, err)

		failsWith(uint64(len(earlier)/2), c.words, append(c.command, path)...)

		kept, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, earlier, kept)
		left, err := os.ReadDir(filepath.Dir(path))
		require.NoError(t, err)
		assert.Len(t, left, 1, "no partial file stays")
	}
	i.checkUndamaged()
}
