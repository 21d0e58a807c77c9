package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"os"
	"time"

	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

const (
	importedRows                 = 50_000
	ballastRows, ballastRowBytes = 200_000, 1_000
	// workPoll is slow, so that asking whether the work has ended adds nothing to it.
	workPoll = 100 * time.Millisecond
)

type step func(context.Context, *trial, *sale) error

// bulkWork is what a server does beside its orders, for one trial. Only run is timed.
type bulkWork struct {
	settings            func(*trial) []string
	prepare, run, check step
}

func noWork() bulkWork {
	nothing := func(context.Context, *trial, *sale) error { return nil }
	return bulkWork{func(*trial) []string { return nil }, nothing, nothing, nothing}
}

func backfillWork() bulkWork {
	work := noWork()
	work.settings = func(t *trial) []string {
		return []string{"PABAL_NEWS_BASE_URL=" + t.serveOnLoopback(newArchive(archiveArticles)), "PABAL_NEWS_API_KEY=" + newsKey}
	}
	work.run = func(ctx context.Context, _ *trial, s *sale) error {
		type sweep struct{ RunID, Status string }
		run, err := callAt[sweep](ctx, s.admin, http.MethodPost, "/api/collector/backfill", `{"startDate": "`+collectSince+`"}`)
		for err == nil && run.Status == "RUNNING" {
			if err = pause(ctx, workPoll); err == nil {
				run, err = callAt[sweep](ctx, s.admin, http.MethodGet, "/api/collector/runs/"+run.RunID, "")
			}
		}
		return err
	}
	work.check = func(ctx context.Context, _ *trial, s *sale) error {
		return checkArticles(ctx, s.database, pabalCollector.writtenAt, archiveArticles)
	}
	return work
}

// collectWork is the same backfill, made by a command beside the server.
func collectWork() bulkWork {
	work, archive := noWork(), newArchive(archiveArticles)
	work.run = func(ctx context.Context, t *trial, s *sale) error {
		return succeed(pabalCollector.command(ctx, t, s.database, t.serveOnLoopback(archive)))
	}
	work.check = backfillWork().check
	return work
}

func crawlWork() bulkWork {
	site := mustitbox.New()
	site.AddShop(shopLogin, shopItems)
	var schedule int64
	return bulkWork{
		settings: func(t *trial) []string { return unpacedCrawl(t.serveOnLoopback(site)) },
		prepare: func(ctx context.Context, _ *trial, s *sale) (err error) {
			schedule, err = addSeller(ctx, s.admin, shopLogin)
			return err
		},
		run: func(ctx context.Context, _ *trial, s *sale) error {
			_, err := call[struct{}](ctx, s.admin, http.MethodPost, "/crawl/tasks/trigger",
				fmt.Sprintf(`{"crawlScheduleId": %d}`, schedule))
			for running := 1; err == nil && running > 0; {
				if err = pause(ctx, workPoll); err == nil {
					running, err = s.database.count(ctx, "crawl_runs WHERE status = 'RUNNING'")
				}
			}
			return err
		},
		check: func(ctx context.Context, _ *trial, s *sale) error {
			return checkProducts(ctx, s.database, site.Items(shopLogin))
		},
	}
}

// backupWork makes one backup after another for span. A table of ballast gives the database its size, since real
// articles or orders would leave the server other work to do.
func backupWork(span time.Duration) func() bulkWork {
	return func() bulkWork {
		work := noWork()
		work.prepare = func(ctx context.Context, _ *trial, s *sale) error {
			_, err := s.database.ExecContext(ctx, fmt.Sprintf(`
				CREATE TABLE ballast (name TEXT NOT NULL, body BLOB NOT NULL);
				WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)
				INSERT INTO ballast SELECT hex(randomblob(16)), randomblob(%d) FROM n;
				CREATE INDEX ballast_name ON ballast (name);
				PRAGMA wal_checkpoint(TRUNCATE)`, ballastRows, ballastRowBytes))
			return err
		}
		work.run = func(ctx context.Context, t *trial, s *sale) (err error) {
			for start := time.Now(); err == nil && time.Since(start) < span; {
				err = succeed(t.pabal(ctx, s.database, nil, "db", "backup", t.path("backup.db")))
			}
			return err
		}
		work.check = func(ctx context.Context, t *trial, _ *sale) error {
			backup, err := t.sqliteFile(t.path("backup.db"))
			if err != nil {
				return err
			}
			return errors.Join(
				backup.expect(ctx, ballastRows, "rows in the backup", "ballast"),
				backup.expect(ctx, products, "products in the backup", "products"))
		}
		return work
	}
}

type importedProduct struct {
	name         string
	price, stock int64
}

// productFile is a file's rows. It raises the price of each by that much.
type productFile struct{ raise int64 }

func (f productFile) row(n int64) (importedProduct, bool) {
	return importedProduct{fmt.Sprint("지어낸 상품 ", n), 1_000 + 10*n + f.raise, n % 500}, 1 <= n && n <= importedRows
}

// load imports into the store that is selling, from the command line: the API takes no file that large.
func (f productFile) load(ctx context.Context, t *trial, s *sale) error {
	file := []byte("sku,name,price,stock\n")
	for n := int64(1); n <= importedRows; n++ {
		p, _ := f.row(n)
		file = fmt.Appendf(file, "SKU-%d,%s,%d,%d\n", n, p.name, p.price, p.stock)
	}
	path := t.path("products.csv")
	if err := os.WriteFile(path, file, 0o600); err != nil {
		return err
	}
	return succeed(t.pabal(ctx, s.database, nil, "shop", "products", "import", path, "--store", s.storeID))
}

// check waits until Order has heard of every row.
func (f productFile) check(ctx context.Context, _ *trial, s *sale) error {
	const query = "SELECT CAST(substr(sku, 5) AS INTEGER), name, price, stock FROM products WHERE sku LIKE 'SKU-%'"
	err := expectRows(ctx, s.database, query, importedRows, func(rows *sql.Rows) (n int64, p importedProduct, err error) {
		err = rows.Scan(&n, &p.name, &p.price, &p.stock)
		return n, p, err
	}, f.row)
	for heard := 0; err == nil && heard < importedRows; {
		if err = pause(ctx, workPoll); err == nil {
			heard, err = s.database.count(ctx, "order_products o JOIN products p USING (id, price) WHERE p.sku LIKE 'SKU-%'")
		}
	}
	return err
}

func importWork() bulkWork {
	work := noWork()
	work.run, work.check = productFile{}.load, productFile{}.check
	return work
}

func repriceWork() bulkWork {
	work, first, raised := noWork(), productFile{}, productFile{raise: 100}
	work.prepare = func(ctx context.Context, t *trial, s *sale) error {
		if err := first.load(ctx, t, s); err != nil {
			return err
		}
		return first.check(ctx, t, s)
	}
	work.run, work.check = raised.load, raised.check
	return work
}
