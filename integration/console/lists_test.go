package console_test

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// lists returns each kind of page that has filters, with none set.
func (f *filled) lists() (lists []page) {
	f.admin.walk(1, func(p page) {
		if !strings.Contains(p.path, "?") && p.all("form", "role", "search") != nil && p.all("", "id", "list") != nil {
			lists = append(lists, p)
		}
	})
	require.GreaterOrEqual(f.T, len(lists), 25)
	return lists
}

func checkEveryList(t *testing.T, f *filled) {
	for _, list := range f.lists() {
		total := list.total()
		require.Positive(t, total, list.path)

		rows, keys := list.rows(), map[string]bool{}
		for _, row := range within(list.all("", "id", "list")[0], "") {
			if has(row, "data-row") {
				keys[attribute(row, "data-row")] = true
			}
		}
		assert.Len(t, keys, len(rows), "each row of %s needs a data-row of its own to stay put", list.path)
		for p := list; p.all("a", "rel", "next") != nil; rows = append(rows, p.rows()...) {
			before := p.rows()
			p = f.admin.see(attribute(p.all("a", "rel", "next")[0], "href"))
			assert.Equal(t, before, f.admin.see(attribute(p.all("a", "rel", "prev")[0], "href")).rows(), p.path)
			assert.NotEqual(t, before[0], p.rows()[0], p.path)
		}
		assert.Len(t, rows, total, list.path)
		assert.Contains(t, f.admin.see(fmt.Sprint(list.path, "?page=", total/25+2)).part("list"), "Nothing matches", list.path)

		if list.all("input", "name", "q") != nil {
			assert.Contains(t, f.admin.see(list.path+"?q=nowhere-at-all").part("list"), "Nothing matches", list.path)
		}
		for _, day := range list.dayFilters() {
			past, future := f.admin.see(list.path+"?"+attribute(day, "name")+"=2020-01-01"), f.admin.see(list.path+"?"+attribute(day, "name")+"=2030-01-01")
			if name := attribute(day, "name"); name == "to" || name == "until" {
				past, future = future, past
			}
			assert.Equal(t, []int{total, 0}, []int{past.total(), future.total()}, past.path)
		}
		for name, values := range list.choices() {
			sum := 0
			for _, value := range values {
				sum += f.admin.see(list.path + "?" + url.Values{name: {value}}.Encode()).total()
			}
			if slices.Contains([]string{"show", "topic", "direction"}, name) { // their options do not cover the list
				assert.Less(t, sum, total, "%s by %s", list.path, name)
			} else {
				assert.Equal(t, total, sum, "each row of %s has one %s", list.path, name)
			}
		}
	}
}

func checkSearches(t *testing.T, f *filled) {
	item, failedRun := fmt.Sprint(f.cheaper.ItemNo), f.value("SELECT id FROM crawl_runs WHERE status = 'FAILED'")
	for path, want := range map[string]int{
		"crawl/sellers?q=HANUL": 1, "crawl/sellers?q=달+메종": 1, "crawl/sellers?q=%25": 0, "crawl/sellers?show=failing&q=broken": 1, "crawl/sellers?show=failing&q=hanul": 0,
		"crawl/runs?q=" + failedRun[28:]: 1, "crawl/runs?seller=1": 2, "crawl/runs?status=RUNNING": 1,
		"crawl/tasks?q=" + item: 4, "crawl/tasks?show=failed": 1, "crawl/tasks?q=" + failedRun: 1,
		"crawl/products?q=ZAP": 1, "crawl/products?q=" + item: 1, "crawl/products?since=2026-03-11": 2,
		"crawl/changes?q=zap": 3, "crawl/changes?q=zap&type=PRICE&seller=1": 1, "crawl/changes?since=2026.03.11": 3,
		"news/articles?q=ZAP": 2, "news/articles?q=기자+피해": 26, "news/revisions?q=ZAP": 1, "news/rejected?q=ZAP": 1, "news/runs?kind=BACKFILL&dataSet=TEXTS": 1,
		"shop/orders?q=ZAP": 1, "shop/orders?q=" + f.paid: 1, "shop/orders?q=" + f.paid[28:]: 1, "shop/orders?q=" + f.Order(f.paid).UserID: 1, "shop/orders?since=2026-03-11": 1,
		"crawl/runs?q=BROKEN": 1, "crawl/runs?q=메종": 2, "shop/payments?q=reject_card": 1, "shop/payments?q=" + f.paid: 1, "shop/payments?q=" + f.paid[28:]: 1, "shop/payments?q=코트": 4, "shop/payments?show=person": 2,
		"shop/products?q=felt+HAT": 26, "shop/products?q=h-25": 1, "shop/products/" + f.coat + "?q=zap": 1, "shop/products/" + f.coat + "?q=" + f.paid: 1,
		"shop/stores?q=봄날": 2, "shop/stores?q=" + f.storeID: 1, "shop/sales?from=2026-03-10&to=2026-03-10": 1,
		"subscriptions?q=PARCEL": 1, "subscriptions?show=dead": 1, "dead-letters?q=lame": 3, "dead-letters?q=BLUE": 1,
		"jobs?q=AUDIT": 1, "webhooks?q=article": 2, "traces?q=parcel+blue": 1, "traces?topic=order.created": 6,
		"alerts?q=REFUND": 2, "audit?q=" + f.Checks[0].Name: 1,
	} {
		assert.Equal(t, want, f.admin.see(path).total(), path)
	}
}
