//go:build unix

package e2e

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

// evidence is all that is known after a run. Only stored comes from Pabal's own tables.
type evidence struct {
	told     record
	products []string
	books    []tossbox.Entry
	items    []mustitbox.Item
	articles []newsbox.Article
	// received is the webhook's events in the order of their first arrival.
	received []receivedEvent
	// stored is rows as facts, by subject.
	stored map[string][]string
}

type receivedEvent struct {
	Type string
	Data struct {
		change
		OrderID, Op string
		After       struct {
			ID string `json:"article_id"`
		}
	}
}

// fact is a row's values in one line.
func fact(values ...any) string { return strings.TrimSpace(fmt.Sprintln(values...)) }

// millionths is how a price of one won is stored.
const millionths = 1_000_000

// storedFacts say how each subject is read, and from the database of which role.
var storedFacts = map[string]struct{ role, columns, from string }{
	"orders":    {"order", "id, status", "orders"},
	"payments":  {"payment", "order_id, status", "payments"},
	"stock":     {"product", "id, stock", "products"},
	"notices":   {"notification", "about, kind", "notification_notices WHERE kind <> 'DAILY_REPORT'"},
	"crawls":    {"crawl-api", "id, status", "crawl_runs"},
	"catalogue": {"crawl-api", "item_no, status, name, price, selling_price, stock", "crawl_products"},
	"changes":   {"crawl-api", "run_id, item_no, field, old_value, new_value", "crawl_changes"},
	"sweeps":    {"news", "id, status", "news_runs WHERE kind = 'BACKFILL' OR status = 'RUNNING'"},
	"articles":  {"news", "article_id, title, content", "articles"},
	"revisions": {"news", "article_id", "news_revisions"},
}

func (r *trial) gather() evidence {
	e := evidence{products: r.load.stall.products, books: r.toss.Books(), articles: r.news.Articles(), stored: map[string][]string{}}
	r.load.note(func(told *record) {
		e.told = record{
			Purchases: slices.Clone(told.Purchases), Crawls: slices.Clone(told.Crawls), Sweeps: slices.Clone(told.Sweeps),
			Changes: slices.Clone(told.Changes), Corrected: slices.Clone(told.Corrected),
		}
	})
	for i := range loadSellers {
		e.items = append(e.items, r.site.Items(sellerLogin(i))...)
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
	for _, item := range r.facts(r.fleet.keeper("crawl-api"), "item_no, options", "crawl_products WHERE options IS NOT NULL") {
		itemNo, options, _ := strings.Cut(item, " ")
		for _, option := range decode[[]mustitbox.Option](r.t, options) {
			e.stored["options"] = append(e.stored["options"], fact(itemNo, option))
		}
	}
	for _, m := range r.fleet.keepers() {
		e.stored["dead letters"] = append(e.stored["dead letters"], r.facts(m, "subscription, last_error", "bus_dead_letters")...)
	}
	return e
}

func (r *trial) facts(keeper *member, columns, from string) (facts []string) {
	width := 1 + strings.Count(columns, ",")
	rows, err := db.All(r.t.Context(), keeper.db(), func(row *[8]*string) (fields []any) {
		for i := range width {
			fields = append(fields, &row[i])
		}
		return fields
	}, "SELECT "+columns+" FROM "+from)
	require.NoError(r.t, err)
	for _, row := range rows {
		values := slices.Repeat([]any{"null"}, width)
		for i, value := range row[:width] {
			if value != nil {
				values[i] = *value
			}
		}
		facts = append(facts, fact(values...))
	}
	return facts
}
