package shop_test

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
	"github.com/pabal-dev/pabal/internal/shop/sitetest"
)

// multiply copies the one row of a table that where selects, 100,000 times. changed gives SQL for columns that differ,
// in which n counts the copies.
func (b holdings) multiply(table, where string, changed map[string]string) {
	columns, err := db.Values[string](b.T.Context(), b.DB, "SELECT name FROM pragma_table_info(?)", table)
	require.NoError(b.T, err)
	for i, name := range columns {
		columns[i] = cmp.Or(changed[name], name)
	}
	dbtest.Exec(b.T, b.DB, fmt.Sprintf(`WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 100000)
		INSERT INTO %s SELECT %s FROM %[1]s, copies WHERE %[3]s`, table, strings.Join(columns, ", "), where))
}

// grow gives the one seller 100,000 products, and as many orders over 100 days, of which one in 50 is still open and
// one in 500 is the buyer's.
func (b holdings) grow() {
	id := func(kind int) string { return fmt.Sprintf("printf('%%08x-0000-7000-8000-%012d', n)", kind) }
	const age = "created_at - (100000 - n) * 86400000"
	name := "'봄날 ' || iif(n % 7 = 0, '울 니트', '면 셔츠') || ' ' || (n * 7919 % 100000)"
	b.multiply("products", "TRUE", map[string]string{
		"id": id(1), "sku": "'A-' || n", "name": name, "search_text": name, "price": "1000 + n * 7907 % 99000",
		"category": "'분류 ' || (n % 30)", "stock": "n % 50", "sold_out": "n % 50 = 0", "created_at": age,
	})
	b.multiply("orders", "TRUE", map[string]string{
		"id": id(2), "user_id": "iif(n % 500 = 0, user_id, " + id(3) + ")", "created_at": age, "fulfilling": "n > 98000",
		"fulfilment": "iif(n > 99000, 'UNSHIPPED', iif(n > 98000, 'SHIPPED', 'CLOSED'))",
	})
	b.multiply("order_lines", "TRUE", map[string]string{"order_id": id(2), "product_id": id(1), "name": name})
	b.Call(shoptest.Operator(), "POST", "/returns/"+b.returnID+"/reject", `{"note": "x"}`)
	b.Call(b.buyer.User, "POST", "/orders/"+b.orderID+"/close", "")
	b.multiply("order_ledger", "kind = 'SALE'", map[string]string{"id": id(4), "order_id": id(2), "created_at": age})
}

// BenchmarkSites times each kind of page of the storefront and the desk by the best of three. Run it with -benchtime 1x.
func BenchmarkSites(b *testing.B) {
	shop := holdingsOn(b, "sqlite:"+filepath.Join(b.TempDir(), "shop.db"))
	shop.grow()
	took := map[string]time.Duration{}
	for b.Loop() {
		for site, who := range map[string]sitetest.User{"/shop/": shop.buyer, "/seller/": shop.seller} {
			in := sitetest.Guest(shop.World).SignIn(who)
			in.Walk(site, func(p sitetest.Page) {
				paths := []string{p.URL.RequestURI()}
				if p.URL.RawQuery == "" && p.All("input", "name", "q") != nil {
					for _, query := range []string{"q=" + url.QueryEscape("봄날"), "q=" + url.QueryEscape("울 니트"), "q=absent", "page=400"} {
						paths = append(paths, p.URL.Path+"?"+query)
					}
				}
				for _, path := range slices.Repeat(paths, 3) {
					start := time.Now()
					in.See(path)
					took[path] = min(time.Since(start), cmp.Or(took[path], time.Hour))
				}
			})
		}
	}
	paths := slices.SortedFunc(maps.Keys(took), func(x, y string) int { return cmp.Compare(took[y], took[x]) })
	for _, path := range paths[:15] {
		readable, _ := url.QueryUnescape(path)
		fmt.Printf("%5d ms  %s\n", took[path].Milliseconds(), readable)
	}
	b.ReportMetric(float64(len(paths)), "pages")
	b.ReportMetric(took[paths[len(paths)/2]].Seconds()*1000, "median-ms")
	b.ReportMetric(took[paths[0]].Seconds()*1000, "slowest-ms")
}
