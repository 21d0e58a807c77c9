package e2e

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

// A process gets at most longestLife replies, so the kills of a crawl cannot use up its
// 2 + 2×killedShopItems tasks: each falls in the middle of the run, on any machine.
const (
	killsPerCrawl   = 7
	longestLife     = 6
	killedShopItems = 24
)

func TestKilledCrawlsEndLikeUndisturbedOnes(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		// The bounds are for a task that kills its workers, and here the same few are unlucky again and again.
		w := newWorld(t, url).with("PABAL_BUS_LEASE", "1s").with("PABAL_CRAWL_MAX_DEATHS", "100").with("PABAL_BUS_MAX_DEATHS", "100")
		undisturbed := newWorld(t, dbtest.NewURL(t, db.SQLite)).with("PABAL_CRAWL_BASE_URL", w.env["PABAL_CRAWL_BASE_URL"])
		w.site.AddShop(shop, killedShopItems)
		firstNames := map[any]string{}
		for _, item := range w.site.Items(shop) {
			firstNames[float64(item.ItemNo)] = item.Name
		}
		random, killsMidRun := rand.New(rand.NewPCG(1, 2)), 0

		for crawls := 1; crawls <= 2; crawls++ {
			if crawls == 2 {
				w.moveShop()
			}
			for life := range killsPerCrawl {
				command := []string{"crawl", "run", shop, "--full"}
				if life%3 == 2 {
					command = []string{"serve", "--listen", "127.0.0.1:0"}
				}
				// The first lives are short, so that kills also fall while the listing is read.
				w.killAt(1+random.IntN(min(life+2, longestLife)), life%2 == 0, command)
				require.Equal(t, crawls, w.count("crawl_runs"))
				killsMidRun += w.count("crawl_runs WHERE status = 'RUNNING'")
			}
			w.run("audit") // work that a dead process left behind is no damage
			w.run("crawl", "run", shop, "--full")
			require.Equal(t, crawls, w.count("crawl_runs WHERE status = 'SUCCESS'"))

			undisturbed.run("crawl", "run", shop, "--full")
			assert.Equal(t, undisturbed.exported("products"), w.exported("products"))
		}

		assert.GreaterOrEqual(t, killsMidRun, 10)
		assert.Positive(t, w.count("crawl_tasks WHERE deaths > 0"))
		assert.Zero(t, w.count("crawl_tasks WHERE retry_count > 0"))
		assert.ElementsMatch(t, undisturbed.exported("changes"), w.exported("changes"))
		for _, kind := range []catalog.ChangeType{catalog.PriceChange, catalog.StockChange, catalog.InfoChange, catalog.DelistedItem} {
			assert.Positive(t, w.count("crawl_changes WHERE change_type = ?", kind), kind)
		}
		// An export gives a product's present name, and an event the name that it had then.
		changes := decodeLines[object](t, w.run("crawl", "export", "changes"))
		for _, change := range changes {
			if name, known := firstNames[change["itemNo"]]; known && change["type"] == string(catalog.NewItem) {
				change["productName"] = name
			}
		}
		assert.ElementsMatch(t, changes, w.events(string(catalog.ProductChanged)))
		assert.Len(t, w.events(string(crawler.RunFinished)), 2)
		assert.Contains(t, w.run("audit"), "The audit is clean")

		damaged, err := db.Value[int64](t.Context(), w.db(), "SELECT MIN(item_no) FROM crawl_changes WHERE field = 'price'")
		require.NoError(t, err)
		dbtest.Exec(t, w.db(), "UPDATE crawl_products SET price = 1 WHERE item_no = ?", damaged)
		audit := w.start("audit")
		assert.Equal(t, 1, audit.wait())
		assert.Contains(t, audit.stdout.String(), fmt.Sprint("crawl_products ", damaged))
	})
}

// killAt runs a command and kills it at its nth request to the site's API: just after the reply
// if answered is set, and else while it waits for one. Later requests get no reply.
func (w *world) killAt(nth int, answered bool, command []string) {
	w.t.Helper()
	var requests atomic.Int64
	started, killed := make(chan *process, 1), make(chan struct{})
	// Each life has its own address, so that a dead process's last requests do not count for the next.
	url := serveOnLoopback(w.t, http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		number := 0
		if strings.HasPrefix(r.URL.Path, "/mustit-api/") {
			number = int(requests.Add(1))
		}
		switch {
		case number < nth:
			w.site.ServeHTTP(out, r)
		case number > nth:
			<-r.Context().Done()
		default:
			if answered {
				sendWhole(out, r, w.site)
			}
			(<-started).kill()
			close(killed)
		}
	}))
	p := w.with("PABAL_CRAWL_BASE_URL", url).start(command...)
	started <- p
	require.Equal(w.t, -1, p.wait(), "it must end by the signal")
	require.GreaterOrEqual(w.t, int(requests.Load()), nth)
	<-killed
}

// sendWhole has put the reply's last byte on the wire when it returns.
func sendWhole(out http.ResponseWriter, r *http.Request, site http.Handler) {
	recorded := httptest.NewRecorder()
	site.ServeHTTP(recorded, r)
	out.Header().Set("Content-Type", recorded.Header().Get("Content-Type"))
	out.Header().Set("Content-Length", strconv.Itoa(recorded.Body.Len()))
	out.WriteHeader(recorded.Code)
	_, _ = recorded.Body.WriteTo(out)
	_ = http.NewResponseController(out).Flush()
}

func (w *world) moveShop() {
	w.site.Drift(20)
	items := w.site.Items(shop)
	w.site.Update(items[len(items)-1].ItemNo, func(item *mustitbox.Item) { item.Hidden = true })
	w.site.Update(items[len(items)-2].ItemNo, func(item *mustitbox.Item) { item.Name, item.Hidden = "Renamed", false })
	w.site.AddItem(shop)
}

// exported returns products or changes without the fields that differ between any two crawls.
func (w *world) exported(what string) []object {
	w.t.Helper()
	rows := decodeLines[object](w.t, w.run("crawl", "export", what))
	require.NotEmpty(w.t, rows)
	for _, row := range rows {
		for field, value := range row {
			if field == "runId" || strings.HasSuffix(field, "At") {
				row[field] = value != nil
			}
		}
	}
	return rows
}

// events returns the own fields of each event on a topic.
func (w *world) events(topic string) []object {
	w.t.Helper()
	payloads, err := db.Values[string](w.t.Context(), w.db(), "SELECT payload FROM bus_events WHERE topic = ?", topic)
	require.NoError(w.t, err)
	data := make([]object, len(payloads))
	for i, payload := range payloads {
		data[i] = decode[object](w.t, payload)
		delete(data[i], "eventId")
		delete(data[i], "eventTimestamp")
	}
	return data
}
