//go:build unix

package e2e

import (
	"cmp"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/shopbox"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

// evidence is all that is known after a run. Only stored and incidents come from Pabal's own tables.
type evidence struct {
	told     record
	products []string
	// balances are what each store's seller is shown.
	balances map[string]order.StoreBalance
	books    []tossbox.Entry
	items    []mustitbox.Item
	// rivals are the products of the other shops, by seller.
	rivals   map[int64][]shopbox.Product
	articles []newsbox.Article
	texts    []newsbox.Text
	// received is the events of the webhook and the messages of the watches, in the order of their first arrival.
	received []receivedEvent
	// stored is rows as facts, by subject.
	stored    map[string][]string
	incidents []string
}

type receivedEvent struct {
	Type string
	Data struct {
		change
		OrderID, Fulfilment, ReturnID, Status, PayoutID string
		Amount                                          int64

		Op    string
		After struct {
			ID string `json:"article_id"`
		}
		TextID  int64
		Content string

		// Name is that of a watch.
		Name    string
		Count   int
		Matches []toldMatch
	}
}

// fact is a row's values in one line.
func fact(values ...any) string { return strings.TrimSpace(fmt.Sprintln(values...)) }

// millionths is how a price of one won is stored.
const millionths = 1_000_000

var onMustIt = fmt.Sprint("item_no < ", firstOwnItemNo)

// storedFacts say how each subject is read, and from the database of which role.
var storedFacts = map[string]struct{ role, columns, from string }{
	"orders":    {"order", "id, status", "orders"},
	"payments":  {"payment", "order_id, status", "payments"},
	"stock":     {"product", "id, stock", "products"},
	"ledger":    {"order", "order_id, kind, amount", "order_ledger WHERE kind <> 'PAYOUT'"},
	"payouts":   {"order", "id, store_id, reference, amount", "order_ledger WHERE kind = 'PAYOUT'"},
	"notices":   {"notification", "SUBSTR(about, 1, 36), kind", "notification_notices WHERE kind <> 'DAILY_REPORT'"},
	"crawls":    {"crawl-api", "r.id, r.status, s.source", "crawl_runs r JOIN crawl_sellers s ON s.id = r.seller_id"},
	"catalogue": {"crawl-api", "item_no, status, name, price, selling_price, stock", "crawl_products WHERE " + onMustIt},
	"listings": {
		"crawl-api", "seller_id, name, status, price, CASE WHEN sold_out THEN 'true' WHEN NOT sold_out THEN 'false' END",
		"crawl_products WHERE NOT " + onMustIt,
	},
	"texts":     {"news", "text_id, content", "news_texts"},
	"sweeps":    {"news", "id, status", "news_runs WHERE kind = 'BACKFILL' OR status = 'RUNNING'"},
	"articles":  {"news", "article_id, title, content", "articles"},
	"revisions": {"news", "article_id", "news_revisions"},
}

func (r *trial) gather() evidence {
	e := evidence{
		products: slices.Concat(r.load.stall.products, r.load.depot.products), balances: map[string]order.StoreBalance{},
		books: r.toss.Books(), items: r.site.Items(shop), rivals: map[int64][]shopbox.Product{},
		articles: r.news.Articles(), texts: r.news.Texts.Rows(), stored: map[string][]string{},
	}
	r.load.note(func(told *record) { e.told = *told }) // the clients have finished
	for _, s := range []stall{r.load.stall, r.load.depot} {
		seller := r.load.api.as(s.owner.AccessToken)
		e.balances[s.id] = must[order.StoreBalance](seller, seller.get(shopAPI+"/stores/"+s.id+"/balance"), http.StatusOK)
	}
	for _, site := range r.load.rivals {
		e.rivals[site.sellerID] = site.Products()
	}
	seen := map[string]bool{}
	for _, post := range r.inbox.got() {
		// A sender that is killed leaves half a body, and has no answer to it.
		if id := post.header.Get("webhook-id"); !seen[id] && fmt.Sprint(len(post.body)) == post.header.Get("Content-Length") {
			seen[id], e.received = true, append(e.received, decode[receivedEvent](r.t, post.body))
		}
	}
	for subject, source := range storedFacts {
		e.stored[subject] = r.facts(r.fleet.keeper(source.role), source.columns, source.from)
	}
	r.gatherCrawled(e.stored)
	e.incidents = r.facts(r.fleet.keeper("news"), "id", "news_incidents")
	for _, m := range r.fleet.keepers() {
		e.stored["dead letters"] = append(e.stored["dead letters"], r.facts(m, "subscription, last_error", "bus_dead_letters")...)
	}
	return e
}

// gatherCrawled reads the facts that are not rows as they stand.
func (r *trial) gatherCrawled(stored ledger) {
	keeper := r.fleet.keeper("crawl-api")
	for _, row := range r.rows(keeper, "run_id, c.item_no, name, field, old_value, new_value",
		"crawl_changes c LEFT JOIN crawl_products p ON p.item_no = c.item_no") {
		stored.add("changes", change{row[0], decode[int64](r.t, row[1]), row[2], row[3], jsonText(row[4]), jsonText(row[5])})
	}
	for _, row := range r.rows(keeper, "item_no, options", "crawl_products WHERE options IS NOT NULL AND "+onMustIt) {
		for _, option := range decode[[]mustitbox.Option](r.t, row[1]) {
			stored.add("options", row[0], option)
		}
	}
	for _, row := range r.rows(keeper, "seller_id, name, options", "crawl_products WHERE options IS NOT NULL AND NOT "+onMustIt) {
		for _, variant := range decode[[]struct{ Price jsonText }](r.t, row[2]) {
			stored.add("variants", row[0], row[1], variant.Price)
		}
	}
}

func (r *trial) facts(keeper *member, columns, from string) (facts []string) {
	for _, row := range r.rows(keeper, columns, from) {
		facts = append(facts, strings.TrimSpace(strings.Join(row, " ")))
	}
	return facts
}

var arguments = regexp.MustCompile(`\(.*?\)`)

// rows reads each value as text, and NULL as "null".
func (r *trial) rows(keeper *member, columns, from string) (rows [][]string) {
	width := 1 + strings.Count(arguments.ReplaceAllString(columns, ""), ",")
	read, err := db.All(r.t.Context(), keeper.db(), func(row *[8]*string) (fields []any) {
		for i := range width {
			fields = append(fields, &row[i])
		}
		return fields
	}, "SELECT "+columns+" FROM "+from)
	require.NoError(r.t, err)
	for _, row := range read {
		values := make([]string, width)
		for i := range values {
			values[i] = *cmp.Or(row[i], new("null"))
		}
		rows = append(rows, values)
	}
	return rows
}
