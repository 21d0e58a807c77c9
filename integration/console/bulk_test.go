package console_test

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// Every product's name holds commonWord, one in 37 holds brandWord, and a few of the oldest hold rareWord.
const commonWord, brandWord, rareWord = "코트", "Seorae", "Vicuna"

// Each kind of row has its own range of ids.
const (
	runIDs = iota + 1
	eventIDs
	storeIDs
	userIDs
	productIDs
	orderIDs
	paymentIDs
)

func bulkID(kind, n int) string { return fmt.Sprintf("019c%04x-0000-7000-8000-%012x", kind, n) }

func bulkName(n int) string {
	if n < 3 {
		return rareWord + " " + commonWord
	}
	brand := "Maison Dal"
	if n%37 == 0 {
		brand = brandWord
	}
	return fmt.Sprintf("%s 25FW %s Wool Blend 싱글 %s M%06d", brand, []string{"남성", "여성"}[n%2], commonWord, n)
}

func (w *world) bulk(into string, count int, row func(n int, at time.Time) []any) {
	const batch, span = 10_000, 30 * 24 * time.Hour
	for start := 0; start < count; start += batch {
		var rows [][]any
		for n := start; n < min(start+batch, count); n++ {
			rows = append(rows, row(n, w.Clock.Now().Add(-span/time.Duration(count)*time.Duration(count-n)).Truncate(time.Microsecond)))
		}
		require.NoError(w.T, w.DB.Write(w.T.Context(), func(ctx context.Context, tx *db.Tx) error { return tx.InsertRows(ctx, into, rows) }), into)
	}
}

// fillToSize stores a busy month. The rows are fit to be shown, but would not pass an audit.
func (w *world) fillToSize(dialect db.Dialect) {
	w.bulkCrawl()
	w.bulkShop()
	w.bulk("articles (article_id, origin_id, source_id, written_at, modified_at, title, content, created_at, updated_at)", 50_000, func(n int, at time.Time) []any {
		a := newsbox.Invent(int64(n+1), at)
		return []any{fmt.Sprintf("yna-%07d", n), fmt.Sprint(n), "yna", at, at, a.Title, a.Content, at, at}
	})
	dbtest.Exec(w.T, w.DB, "INSERT INTO news_versions SELECT article_id, CASE WHEN article_id LIKE '%00' THEN 1 ELSE 0 END, created_at, FALSE, 0 FROM articles")
	require.NoError(w.T, w.news.CatchUp(w.T.Context()))
	w.bulk("bus_events (event_id, topic, event_key, subject, created_at, payload)", 300_000, func(n int, at time.Time) []any {
		subject := []string{bulkID(runIDs, 999-n/100_000), bulkID(orderIDs, n/3)}[n%2]
		return []any{bulkID(eventIDs, n), []string{"crawl.product.changed", "order.created"}[n%2], fmt.Sprint(n), subject, at, `{"name": "` + bulkName(n) + `"}`}
	})
	dbtest.Exec(w.T, w.DB, "INSERT INTO bus_attempts SELECT event_id, 'courier', 1, 'SUCCESS', NULL, created_at FROM bus_events")
	w.bulk("bus_deliveries (event_id, subscription, due_at)", 20_000, func(n int, at time.Time) []any { return []any{bulkID(eventIDs, 280_000+n), "courier", at} })
	w.bulk("bus_dead_letters (event_id, subscription, attempts, replays, replaying, permanent, last_error, created_at, updated_at)", 5000, func(n int, at time.Time) []any {
		return []any{bulkID(eventIDs, n*50), "courier", 1, 0, false, false, "the horse is lame", at, at}
	})
	// The servers would gather these statistics by themselves within a minute.
	for _, table := range strings.Fields("crawl_tasks crawl_runs crawl_attempts crawl_products crawl_match_keys crawl_changes products stock_ledger users orders order_lines order_addresses order_products order_ledger payments articles news_versions bus_events bus_attempts bus_deliveries bus_dead_letters") {
		if analyse, needed := map[db.Dialect]string{db.Postgres: "ANALYZE ", db.MySQL: "ANALYZE TABLE "}[dialect]; needed {
			dbtest.Exec(w.T, w.DB, analyse+table)
		}
	}
}

func (w *world) bulkCrawl() {
	const firstItem, items = 1_000_000, 100_000
	w.bulk("crawl_sellers (login, folded_login, name, source, own, created_at, updated_at)", 50, func(n int, at time.Time) []any {
		return []any{fmt.Sprint("shop", n), fmt.Sprint("shop", n), fmt.Sprint("상점 ", n), "MUSTIT", n == 0, at, at}
	})
	w.bulk("crawl_runs (id, seller_id, schedule_id, status, full_refresh, refresh_after_ns, tasks_total, tasks_succeeded, tasks_failed, listing, created_at, progress_at, finished_at)", 1000,
		func(n int, at time.Time) []any {
			return []any{bulkID(runIDs, n), n%50 + 1, n%50 + 1, "PARTIAL", false, 0, 1000, 990, 10, "{}", at, at, at}
		})
	w.bulk("crawl_tasks (run_id, schedule_id, seller_id, task_type, status, item_no, page_no, page_size, request_url, event_id, attempts, manual_retries, created_at, updated_at)", 1_000_000,
		func(n int, at time.Time) []any {
			kind, status, item := []string{"DETAIL", "OPTION"}[n%2], "SUCCESS", firstItem+n/2%items
			switch {
			case n%1000 < 2:
				kind = []string{"META", "MINI_SHOP"}[n%2]
			case n%100 == 50:
				status = []string{"FAILED", "TIMEOUT"}[n/100%2]
			}
			address := fmt.Sprintf("https://shop.example/api/facade-api/v1/item/%d/detail/top", item)
			return []any{bulkID(runIDs, n/1000), n/1000%50 + 1, n/1000%50 + 1, kind, status, item, 0, 0, address, bulkID(eventIDs, n), 1, 0, at, at}
		})
	dbtest.Exec(w.T, w.DB, `INSERT INTO crawl_attempts SELECT id, 1, status, 500, 'the site answered 500', ?, created_at, created_at
		FROM crawl_tasks WHERE status IN ('FAILED', 'TIMEOUT')`, strings.Repeat("<p>점검 중입니다</p>", 40))
	description := strings.Repeat(`<p style="text-align:center">정품만을 판매하며, 실측은 재는 방법에 따라 다를 수 있습니다.</p>`, 25)
	images := `[` + strings.Repeat(`"https://images.example/lib/upload/product/2025/11/0123456789abcdef.jpg",`, 4) + `""]`
	w.bulk("crawl_products (item_no, seller_id, status, created_at, updated_at, name, brand_name, brand_key, currency, price, search_text, images, selling_price, stock, detail_images, description)", items,
		func(n int, at time.Time) []any {
			searched := text.Fold(fmt.Sprint(bulkName(n), " ", firstItem+n))
			return []any{firstItem + n, n%50 + 1, "LISTED", at, at, bulkName(n), "Hanul", "hanul", "KRW", money.Whole(int64(900_000 - n%7*1000)), searched, images, money.Whole(950_000), 3, images, description}
		})
	w.bulk("crawl_match_keys (match_key, item_no)", items, func(n int, _ time.Time) []any { // five sellers have each item
		return []any{fmt.Sprint(catalog.ByGTIN, n/5), firstItem + n}
	})
	w.bulk("crawl_changes (item_no, seller_id, change_type, field, old_value, new_value, run_id, detected_at, currency, drop_ppm, price_moved_at, series, old_price, new_price)", 300_000,
		func(n int, at time.Time) []any {
			item, seller, run := firstItem+n%items, n%50+1, bulkID(runIDs, n/300)
			if n%2 == 1 {
				return []any{item, seller, "STOCK", "stock", "5", "3", run, at, nil, nil, nil, nil, nil, nil}
			}
			now := int64(900_000 - n%items%7*1000)
			was, is := money.Whole(now+int64(n%90+1)*1000), money.Whole(now)
			return []any{item, seller, "PRICE", "price", was.String(), is.String(), run, at, "KRW", catalog.DropPPM(was, is), at, 0, was, is}
		})
}

func (w *world) bulkShop() {
	const size, stores = 100_000, 20
	w.bulk("stores (id, owner_id, name, status, version, created_at)", stores, func(n int, at time.Time) []any {
		return []any{bulkID(storeIDs, n), bulkID(userIDs, n), fmt.Sprint("상회 ", n), "ACTIVE", 1, at}
	})
	dbtest.Exec(w.T, w.DB, "INSERT INTO order_stores (id, owner_id, closed, version, name) SELECT id, owner_id, FALSE, 1, name FROM stores")
	w.bulk("users (id, email, password_hash, name, language, role, version, created_at)", size, func(n int, at time.Time) []any {
		return []any{bulkID(userIDs, n), fmt.Sprintf("buyer%d@example.com", n), "", fmt.Sprint("김고객", n), "", "CUSTOMER", 1, at}
	})
	w.bulk("order_addresses (order_id, recipient, phone, postcode, address, address_detail, memo)", size, func(n int, _ time.Time) []any {
		return []any{bulkID(orderIDs, n), fmt.Sprint("한가을", n), fmt.Sprintf("010-%04d-%04d", 5000+n/10_000, n%10_000), "04524", "서울 중구 지어낸길 77", "101동 1204호", ""}
	})
	w.bulk("order_products (id, store_id, name, price, status, version, sku)", size, func(n int, _ time.Time) []any {
		return []any{bulkID(productIDs, n), bulkID(storeIDs, n%stores), bulkName(n), 50_000, "SELLING", 1, fmt.Sprint("SKU-", n)}
	})
	w.bulk("order_ledger (store_id, created_at, id, kind, amount, order_id)", 2*size, func(n int, at time.Time) []any {
		return []any{bulkID(storeIDs, n/2%stores), at, bulkID(eventIDs, n), []string{"SALE", "COMMISSION"}[n%2], []int{100_000, -10_000}[n%2], bulkID(orderIDs, n/2)}
	})
	w.bulk("products (id, store_id, owner_id, sku, name, search_text, price, stock, movements, status, hidden, retired, version, created_at, updated_at)", size, func(n int, at time.Time) []any {
		return []any{bulkID(productIDs, n), bulkID(storeIDs, n%stores), bulkID(userIDs, n%stores), fmt.Sprint(n), bulkName(n), text.Fold(bulkName(n)), 50_000, 9, 1, "SELLING", false, false, 1, at, at}
	})
	w.bulk("stock_ledger (product_id, seq, kind, delta, stock_after, order_id, created_at)", size, func(n int, at time.Time) []any {
		return []any{bulkID(productIDs, size-1-n%5), n, "RESERVE", -1, 9, bulkID(orderIDs, n), at}
	})
	w.bulk("orders (id, user_id, store_id, store_owner_id, status, unpaid, refunding, items, total_amount, payment_id, history, created_at, updated_at, sale, tracking_key, cancelled_reason)", size, func(n int, at time.Time) []any {
		step := fmt.Sprintf(`{"status": "PAYMENT_COMPLETED", "cause": "payment.completed", "at": %q}`, at.Format(time.RFC3339Nano))
		items := fmt.Sprintf(`[{"productId": %q, "qty": 1}, {"productId": %q, "qty": 1}]`, bulkID(productIDs, n), bulkID(productIDs, size-1-n))
		status, total, reason := "PAYMENT_COMPLETED", new(int64(100_000)), ""
		if n%50 == 49 { // it was never filled
			status, total, reason = "ORDER_CANCELLED", nil, "OUT_OF_STOCK"
		}
		sale := fmt.Sprintf(`{"paymentKey":"invented-key-%020d","parcel":{"carrier":"지어낸택배","trackingNumber":"6543%08d"}}`, n, n)
		return []any{bulkID(orderIDs, n), bulkID(userIDs, n%10_000), bulkID(storeIDs, n%stores), bulkID(userIDs, n%stores), status, false, false,
			items, total, bulkID(paymentIDs, n), "[" + strings.Repeat(step+",", 3) + step + "]", at, at, sale, fmt.Sprintf("6543%08d", n), db.NullIfZero(reason)}
	})
	w.bulk("order_lines (order_id, line_no, product_id, qty, price, name, sku)", 2*size, func(n int, _ time.Time) []any {
		product := []int{n / 2, size - 1 - n/2}[n%2]
		return []any{bulkID(orderIDs, n/2), n % 2, bulkID(productIDs, product), 1, 50_000, bulkName(n), fmt.Sprint("SKU-", product)}
	})
	w.bulk("payments (id, order_id, user_id, store_owner_id, order_name, amount, status, unsettled, pursuit, ordered_at, created_at, updated_at)", size, func(n int, at time.Time) []any {
		return []any{bulkID(paymentIDs, n), bulkID(orderIDs, n), bulkID(userIDs, n%10_000), bulkID(userIDs, n%stores), bulkName(n), 100_000, "PAYMENT_COMPLETED", false, "{}", at, at, at}
	})
}
