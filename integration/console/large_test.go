package console_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// A word that thousands of products hold takes another query than a rare one.
func TestASearchForACommonWordFindsOnlyItsRowsAndStopsCounting(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		const many = 2200
		w := newWorld(t, url, onlyRoles("crawl", "order"))
		w.bulk("crawl_products (item_no, seller_id, status, created_at, updated_at, name, search_text, images)", many, func(n int, at time.Time) []any {
			return []any{n, 1, "LISTED", at, at, "", text.Fold(bulkName(n)), "[]"}
		})
		w.bulk("order_lines (order_id, line_no, product_id, qty, price, name)", many, func(n int, _ time.Time) []any {
			return []any{bulkID(orderIDs, n), 0, "", 1, 1, bulkName(n)}
		})
		w.bulk("crawl_changes (item_no, seller_id, change_type, field, old_value, new_value, run_id, detected_at)", 10, func(n int, at time.Time) []any {
			return []any{n, 1, "NEW", "", "null", "null", "", at}
		})
		w.bulk("orders (id, user_id, store_id, store_owner_id, status, unpaid, refunding, items, history, created_at, updated_at)", 10, func(n int, at time.Time) []any {
			return []any{bulkID(orderIDs, n), "", "", "", "ORDER_CANCELLED", false, false, "[]", "[]", at, at}
		})
		admin := w.admin()
		for _, list := range []string{"crawl/changes", "shop/orders"} {
			assert.Equal(t, []int{7, 3}, []int{admin.see(list + "?q=wool").total(), admin.see(list + "?q=" + rareWord).total()}, list)
		}
		assert.Contains(t, admin.see("crawl/products?q=wool&page=2").part("list"), "26–50 of at least 525")
	})
}
