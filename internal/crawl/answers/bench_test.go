//go:build unix

package answers_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/answers"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
)

const (
	benchSellers, benchProducts, benchChanges = 20, 3464, 1_000_000
	day                                       = 24 * time.Hour
)

var sizes = []string{"S", "M", "L", "XL"}

// BenchmarkAnswers asks about 90 days of a million changes, a third of them moves of a price: for the last 7 days, and
// for a period that holds them all. PABAL_BENCH_ANSWERS_URL names a database to fill once and keep.
func BenchmarkAnswers(b *testing.B) {
	url := cmp.Or(os.Getenv("PABAL_BENCH_ANSWERS_URL"), dbtest.NewURL(b, db.SQLite))
	d := dbtest.Open(b, url, db.Options{Now: dbtest.NewClock(start).Now}, crawlSchema)
	if dbtest.Count(b, d, "crawl_sellers") == 0 {
		fillMarket(b, d, 90*day)
	}
	b.Run("week", func(b *testing.B) { benchmarkQuestions(b, d, start.Add(-7*day)) })
	b.Run("million", func(b *testing.B) { benchmarkQuestions(b, d, start.Add(-90*day)) })
}

// cpuTime is the process's, which other work on the machine inflates less than it does the clock's.
func cpuTime(b *testing.B) time.Duration {
	var used syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &used))
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

func benchmarkQuestions(b *testing.B, d *db.DB, since time.Time) {
	s, ctx := answers.New(d, seoul), b.Context()
	run := func(name string, ask func() (int64, error)) {
		b.Run(name, func(b *testing.B) {
			before := cpuTime(b)
			for b.Loop() {
				found, err := ask()
				require.NoError(b, err)
				b.ReportMetric(float64(found), "found")
			}
			b.ReportMetric(float64((cpuTime(b)-before).Milliseconds())/float64(b.N), "cpu-ms/op")
		})
	}
	for name, brand := range map[string]string{"Drops": "", "Drops of a brand": "Brand 7"} {
		run(name, func() (int64, error) {
			return total(s.Drops(ctx, answers.DropFilter{Since: since, Brand: brand}, firstPage))
		})
	}
	run("Undercuts", func() (int64, error) { return total(s.Undercuts(ctx, answers.UndercutFilter{}, firstPage)) })
	run("Glance", func() (int64, error) {
		glance, err := s.Glance(ctx, since)
		return glance.Restocks, err
	})
	for name, f := range map[string]catalog.ChangeFilter{
		"ByDrop": {ByDrop: true}, "Brand": {Brand: "Brand 7"}, "MinDropPPM": {MinDropPPM: 150_000},
		"Option": {Option: "M"}, "Option absent": {Option: "XXL"},
	} {
		f.Since = since
		for counted, upTo := range map[string]int64{"all": 0, "10000": 10_000} {
			run("Changes "+name+" counting "+counted, func() (int64, error) {
				return total(catalog.NewReader(d).ListChanges(ctx, f, db.Paging{Size: 20, CountUpTo: upTo}))
			})
		}
	}
	run("Report", func() (int64, error) { return 0, s.Report(ctx, io.Discard, answers.ReportOptions{Since: since}) })
}

func total[T any](page db.Page[T], err error) (int64, error) { return page.TotalElements, err }

// fillMarket makes shops of which the first is the user's. Each item is sold by five, in four sizes. The first ten
// are like MustIt's, with offers and long descriptions; in the others each size has a price.
func fillMarket(b *testing.B, d *db.DB, span time.Duration) {
	products := make([]catalog.Product, benchSellers*benchProducts)
	for n := range products {
		shop, nth := n/benchProducts, n%benchProducts
		i := item(int64(n+1), "1000000", brand(fmt.Sprint("Brand ", nth%50)),
			model(fmt.Sprintf("M%d-%05d", shop%4, nth)))
		for k, size := range sizes {
			i.Options = append(i.Options, catalog.Option{OptionNo: int64(k), Color: "Black", Size: size})
			if shop >= benchSellers/2 {
				i.Options[k].Price = i.Price
			}
		}
		products[n] = catalog.ProductOf(i)
		products[n].SellerID = int64(shop + 1)
	}
	write := func(work db.Work) { require.NoError(b, d.Write(b.Context(), work)) }
	random := rand.New(rand.NewPCG(1, 2))
	for done := 0; done < benchChanges; done += 50_000 {
		rows := make([][]any, 50_000)
		for i := range rows {
			at := start.Add(-span + span/benchChanges*time.Duration(done+i))
			rows[i] = randomChange(random, &products[random.IntN(len(products))], at)
		}
		write(func(ctx context.Context, tx *db.Tx) error {
			return tx.InsertRows(ctx, `crawl_changes (item_no, seller_id, run_id, detected_at, change_type, field,
				old_value, new_value, option_label, drop_ppm, price_moved_at, series, old_price, new_price)`, rows)
		})
	}
	write(func(ctx context.Context, tx *db.Tx) error {
		err := errors.Join(catalog.Insert(ctx, tx, products), tx.Exec(ctx,
			"UPDATE crawl_products SET description = ?, read_at = ? WHERE seller_id <= ?",
			strings.Repeat("x", 3000), start.Add(-day), benchSellers/2))
		for id := 1; id <= benchSellers; id++ {
			err = errors.Join(err, tx.Exec(ctx, `INSERT INTO crawl_sellers (id, login, folded_login, name, own,
				prices_read_at, created_at, updated_at) VALUES (?, ?, ?, 'Shop', ?, ?, ?, ?)`,
				id, fmt.Sprint(id), fmt.Sprint(id), id == 1, start, start, start))
		}
		for _, p := range products[:benchProducts] {
			offers := []catalog.Offer{
				offer(p.ItemNo+4*benchProducts, "5", "990000", "NEW"), offer(p.ItemNo+1e6, "x", "980000", "NEW"),
				offer(p.ItemNo+2e6, "y", "1100000", "NEW"),
			}
			err = errors.Join(err,
				tx.Exec(ctx, "UPDATE crawl_products SET offers = ? WHERE item_no = ?", db.JSON(&offers), p.ItemNo))
		}
		return err
	})
}

func randomChange(random *rand.Rand, p *catalog.Product, at time.Time) []any {
	row := []any{p.ItemNo, p.SellerID, "00000000-0000-0000-0000-000000000000", at}
	option := &p.Options[random.IntN(len(sizes))]
	switch kind := random.IntN(30); {
	case kind == 0:
		return append(row, catalog.Restocked, "options.1.soldOut", "true", "false", option.Label, nil, nil, nil, nil, nil)
	case kind >= 11:
		return append(row, catalog.StockChange, "options.1.stock", "3", "2", option.Label, nil, nil, nil, nil, nil)
	}
	price, field, label, series := &p.Price, "price", (*string)(nil), int64(0)
	if option.Price != nil {
		price, field, label, series = &option.Price, "options.1.price", &option.Label, catalog.SeriesOf(option.Label)
	}
	was, is := **price, money.Whole(800_001+random.Int64N(400_000))
	*price = &is
	return append(row, catalog.PriceChange, field, was.String(), is.String(), label, catalog.DropPPM(was, is),
		at, series, was, is)
}
