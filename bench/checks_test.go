package main

import (
	"context"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

// notices requires that check passes on the rows, and then fails after each damage as is said of it.
func notices(t *testing.T, table, columns, insert string, rows [][]any, check func(database) error, damages map[string]string) {
	for damage, complaint := range damages {
		_, err := new(trial).run(t.Context(), func(ctx context.Context, trial *trial) (float64, error) {
			d, err := trial.newDatabase(ctx, sqlite)
			require.NoError(t, err)
			exec := func(query string, args ...any) {
				_, err := d.Exec(query, args...)
				require.NoError(t, err)
			}
			exec("CREATE TABLE " + table + " (" + columns + ")")
			for _, row := range rows {
				exec("INSERT INTO "+table+" VALUES ("+insert+")", row...)
			}
			require.NoError(t, check(d))
			exec(damage)
			return 0, check(d)
		})
		assert.ErrorContains(t, err, complaint, damage)
	}
}

func TestTheRelayCheckNoticesDamage(t *testing.T) {
	notices(t, "handled", "n, body", "?, ?", [][]any{{1, newMessage(1).Body}, {2, newMessage(2).Body}},
		func(d database) error { return checkHandled(t.Context(), d, 2) },
		map[string]string{
			"DELETE FROM handled WHERE n = 2":                       "1 of 2 rows",
			"INSERT INTO handled SELECT * FROM handled WHERE n = 1": "1 is stored twice",
			"UPDATE handled SET n = 3 WHERE n = 2":                  "3 is stored, but the source does not have it",
			"UPDATE handled SET body = 'x' WHERE n = 2":             "2 is stored as x",
		})
}

func TestTheCrawlCheckNoticesDamage(t *testing.T) {
	site := mustitbox.New()
	site.AddShop(shopLogin, 2)
	var rows [][]any
	for _, i := range site.Items(shopLogin) {
		images, err := json.Marshal(i.Images)
		require.NoError(t, err)
		options, err := json.Marshal(i.Options)
		require.NoError(t, err)
		rows = append(rows, []any{
			i.ItemNo, i.Name, i.Brand, images, i.Description, options,
			i.Price * millionths, i.NormalPrice * millionths, i.SellingPrice * millionths, i.Stock, i.SoldOut,
		})
	}
	notices(t, "crawl_products", "item_no, name, brand_name, images, description, options, price, normal_price, selling_price, stock, sold_out",
		"?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?", rows,
		func(d database) error { return checkProducts(t.Context(), d, site.Items(shopLogin)) },
		map[string]string{
			"DELETE FROM crawl_products WHERE rowid = 1":  "1 of 2 rows",
			"UPDATE crawl_products SET price = price + 1": "is stored as",
			"UPDATE crawl_products SET options = '[]'":    "is stored as",
			"UPDATE crawl_products SET stock = NULL":      "NULL",
		})
}

func TestTheNewsCheckNoticesDamage(t *testing.T) {
	a := archived(1)
	notices(t, "articles", "article_id, title, content, written_at", "'1', ?, ?, ?", [][]any{{a.title, a.content, a.writtenAt}},
		func(d database) error { return checkArticles(t.Context(), d, "written_at", 1) },
		map[string]string{
			"INSERT INTO articles SELECT * FROM articles":            "stored twice",
			"UPDATE articles SET content = substr(content, 2)":       "is stored as",
			"UPDATE articles SET written_at = written_at + 9 * 3600": "is stored as",
		})
}

func TestTheSagaCheckNoticesDamage(t *testing.T) {
	paid := tossbox.Entry{OrderID: "a", Charges: 1, Charged: unitPrice}
	assert.NoError(t, checkCharges([]tossbox.Entry{paid}, 1))
	assert.Error(t, checkCharges([]tossbox.Entry{paid}, 2))
	assert.Error(t, checkCharges([]tossbox.Entry{paid, paid}, 1))
	assert.Error(t, checkCharges([]tossbox.Entry{{OrderID: "a", Charges: 1, Charged: unitPrice, Refunded: 1}}, 1))
}
