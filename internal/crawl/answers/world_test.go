package answers_test

import (
	"context"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/answers"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
)

var (
	crawlSchema = db.Schema{Name: "crawl", Files: os.DirFS("../crawler")}
	databases   = dbtest.NewTemplate(alert.Schema(), bus.Schema(), crawlSchema)
	start       = time.Date(2026, 3, 2, 0, 0, 0, 0, time.UTC)
	seoul       = time.FixedZone("Asia/Seoul", 9*60*60)
	firstPage   = db.Paging{Size: 20}
)

// world is a database that is filled as runs fill it. Each write takes an hour.
type world struct {
	*answers.Service
	t     *testing.T
	db    *db.DB
	bus   *bus.Bus
	clock *dbtest.Clock
}

func eachWorld(t *testing.T, test func(t *testing.T, w *world)) {
	databases.Each(t, func(t *testing.T, url string) {
		clock := dbtest.NewClock(start)
		d := dbtest.Open(t, url, db.Options{Now: clock.Now})
		test(t, &world{Service: answers.New(d, seoul), t: t, db: d, bus: bus.New(d, bus.Options{}), clock: clock})
	})
}

func (w *world) seller(login string) int64 {
	id, err := db.Returning(w.t.Context(), w.db, func(ctx context.Context, tx *db.Tx) (int64, error) {
		return tx.InsertID(ctx, `INSERT INTO crawl_sellers (login, folded_login, name, source, created_at, updated_at)
			VALUES (?, ?, ?, 'MUSTIT', ?, ?)`, login, login, "Shop "+login, start, start)
	})
	require.NoError(w.t, err)
	return id
}

func (w *world) ownSeller(login string) int64 {
	id := w.seller(login)
	w.set(id, "own", true)
	return id
}

func (w *world) set(sellerID int64, column string, value any) {
	dbtest.Exec(w.t, w.db, "UPDATE crawl_sellers SET "+column+" = ? WHERE id = ?", value, sellerID)
}

func (w *world) write(sellerID int64, work func(context.Context, catalog.Writer) error) time.Time {
	w.clock.Advance(time.Hour)
	require.NoError(w.t, w.db.Write(w.t.Context(), func(ctx context.Context, tx *db.Tx) error {
		return work(ctx, catalog.Writer{
			Tx: tx, Bus: w.bus, SellerID: sellerID, RunID: bus.NewEventID(), Tally: &catalog.Tally{}, Changes: new(0),
			Brands: &catalog.NotedBrands{},
		})
	}))
	return w.clock.Now()
}

// list stores items as a seller's list shows them. They are of its first crawl if it had none.
func (w *world) list(sellerID int64, items ...catalog.Item) time.Time {
	first := dbtest.Count(w.t, w.db, "crawl_products WHERE seller_id = ?", sellerID) == 0
	return w.write(sellerID, func(ctx context.Context, writer catalog.Writer) error {
		known, err := catalog.LockListed(ctx, writer.Tx, items)
		require.NoError(w.t, err)
		var changes []catalog.Change
		for _, item := range items {
			if p, stored := known[item.ItemNo]; stored {
				found, err := writer.StoreItem(ctx, &p, item)
				require.NoError(w.t, err)
				changes = append(changes, found...)
				continue
			}
			p, added := writer.NewProduct(item)
			require.NoError(w.t, catalog.Insert(ctx, writer.Tx, []catalog.Product{p}))
			added.FirstCrawl = first
			changes = append(changes, added)
		}
		return writer.Record(ctx, changes)
	})
}

func (w *world) detail(sellerID, itemNo int64, detail catalog.Detail) time.Time {
	return w.write(sellerID, func(ctx context.Context, writer catalog.Writer) error {
		p, err := catalog.Lock(ctx, writer.Tx, itemNo)
		require.NoError(w.t, err)
		return writer.StoreDetail(ctx, &p, detail)
	})
}

func (w *world) delist(sellerID, itemNo int64) {
	w.write(sellerID, func(ctx context.Context, writer catalog.Writer) error {
		return writer.Delist(ctx, db.Filter{}.And("item_no = ?", itemNo))
	})
}

func amount(text string) *money.Amount {
	parsed, err := money.Parse(text)
	if err != nil {
		return nil
	}
	return &parsed
}

type edit func(*catalog.Item)

func item(itemNo int64, price string, edits ...edit) catalog.Item {
	i := catalog.Item{
		ItemNo: itemNo, Name: fmt.Sprint("Jacket ", itemNo), BrandName: "Moncler", Price: amount(price),
		Currency: "KRW", URL: fmt.Sprint("https://shop.example/product/", itemNo), Images: []string{},
	}
	for _, e := range edits {
		e(&i)
	}
	return i
}

func named(name string) edit  { return func(i *catalog.Item) { i.Name = name } }
func brand(name string) edit  { return func(i *catalog.Item) { i.BrandName = name } }
func in(currency string) edit { return func(i *catalog.Item) { i.Currency = currency } }
func rate(rate string) edit   { return func(i *catalog.Item) { i.Rate = rate } }
func gtin(code string) edit   { return func(i *catalog.Item) { i.GTIN = code } }
func model(code string) edit  { return func(i *catalog.Item) { i.ModelCode = code } }

// variants takes labels and prices in turn.
func variants(pairs ...string) edit {
	return func(i *catalog.Item) {
		for n := 0; n < len(pairs); n += 2 {
			i.Options = append(i.Options, catalog.Option{
				OptionNo: catalog.SeriesOf(pairs[n]), Label: pairs[n], Price: amount(pairs[n+1]), SoldOut: new(false),
			})
		}
	}
}
