package demo

import (
	"context"
	"io"
	"math/rand/v2"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/shopbox"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

const (
	newsKey = "key-of-the-sandbox"
	tossKey = "test_sk_of_the_sandbox"
	// slackPath accepts any message, as Slack would. The watch's page shows what was sent.
	slackPath = "/slack"
	// visitedShopItems is the size of the shop that any other login turns out to have.
	visitedShopItems = 30
)

type trackedShop struct {
	// address is a login on MustIt, or else is set when the shop's sandbox starts.
	address, name string
	items         int
	platform      shopbox.Platform
	own           bool
}

func (s trackedShop) edit() sellers.Edit {
	edit := sellers.Naming(s.address)
	edit.Name, edit.Own = &s.name, &s.own
	return edit
}

func trackedShops() []trackedShop {
	return []trackedShop{
		{address: "hanul-closet", name: "하늘 클로젯", items: 120}, {address: "maison-dal", name: "메종 달", items: 45},
		{address: "bomnal", name: "봄날 빈티지", items: 12},
		{platform: shopbox.Shopify, name: "Northwind Outfitters", items: 40, own: true},
		{platform: shopbox.WooCommerce, name: "Atelier Sora", items: 30},
		{platform: shopbox.Pages, name: "바람 편집숍", items: 12},
	}
}

// skippingClock is the time of day, but can skip ahead, so that --once need not sit out a payment window.
type skippingClock struct{ skipped atomic.Int64 }

func (c *skippingClock) now() time.Time { return time.Now().Add(time.Duration(c.skipped.Load())) }

func (c *skippingClock) skip(ahead time.Duration) { c.skipped.Add(int64(ahead)) }

// sandboxes are the demo's outside world.
type sandboxes struct {
	mustit  *mustitbox.Site
	news    *newsbox.Site
	toss    *tossbox.Site
	clock   *skippingClock
	tracked []trackedShop
	shops   []*shopbox.Shop
}

func newSandboxes() sandboxes {
	s := sandboxes{mustit: mustitbox.New(), news: newsbox.New(newsKey), clock: &skippingClock{}}
	s.toss = tossbox.New(tossKey, s.clock.now)
	// A month, of which regular sweeps read the last day or two and a backfill the rest.
	s.news.AddArchive(1500, time.Now().AddDate(0, 0, -30), time.Now())
	s.news.AddTextArchive(1500, time.Now().AddDate(0, 0, -30), time.Now())
	return s
}

// openShops fills the tracked shops. Each that is not on MustIt gets a server of its own from serve, as it must be at
// the root of its site.
func (s *sandboxes) openShops(serve func(http.Handler) (url string, err error)) (err error) {
	s.tracked = trackedShops()
	for i, shop := range s.tracked {
		if shop.platform == "" {
			s.mustit.AddShop(shop.address, shop.items)
			continue
		}
		site := shopbox.New(shop.platform, shop.items)
		s.shops = append(s.shops, site)
		if s.tracked[i].address, err = serve(site); err != nil {
			return err
		}
	}
	return nil
}

// handler serves the others from one address: their paths do not overlap.
func (s sandboxes) handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		s.mustit.OpenShop(r.URL.Query().Get("sellerId"), visitedShopItems)
		s.mustit.ServeHTTP(w, r)
	})
	mux.Handle("/V2/api/", s.news)
	mux.Handle("/v1/payments/", s.toss)
	mux.Handle("/v1/transactions", s.toss)
	mux.Handle("/window", s.toss)
	mux.Handle("/v2/", s.toss)
	mux.HandleFunc("POST "+slackPath, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok") })
	return mux
}

// move changes some prices and stock, publishes an article and a text, and now and then corrects an earlier article.
func (s sandboxes) move(prices int) {
	s.mustit.Drift(prices)
	for _, shop := range s.shops {
		shop.Drift(prices / 2)
	}
	s.news.PublishText(time.Now())
	if latest := s.news.Publish(time.Now()); latest.Number%10 == 1 {
		s.news.Edit(latest.Number-10, func(a *newsbox.Article) { a.Title += "(종합)" })
	}
}

const historyDays = 30

// inventHistory gives the console's charts a month to show: a backfill of the sandbox's archive,
// and days of sales that have no orders behind them.
func (d *demo) inventHistory(ctx context.Context) error {
	today := d.DB.Now().In(d.Config.Timezone)
	return d.DB.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		for back := historyDays; back > 0; back-- {
			day := event.Day{Date: today.AddDate(0, 0, -back).Format(time.DateOnly), Revision: 1}
			day.TotalOrders, day.AvgOrder = 30+rand.Int64N(60), 60_000+100*rand.Int64N(300)
			day.TotalSales = day.TotalOrders * day.AvgOrder
			if err := event.Publish(ctx, d.Bus, tx, event.DailyStatistics, day); err != nil {
				return err
			}
		}
		_, err := d.news.Collector.Start(ctx, tx, collector.Day(today.AddDate(0, 0, -historyDays).Format(time.DateOnly)))
		return err
	})
}
