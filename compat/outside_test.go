package compat_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/shopbox"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

const (
	newsKey = "key-of-the-sandbox"
	tossKey = "test_sk_of_the_sandbox"

	priceChannel = "/watch"
	newsChannel  = "/news-watch"
)

// outside is the sandboxes, Slack and a webhook's receiver, at one loopback address, and two shops at
// their own. Every released fixture finishes its work here, so add to it, and take nothing away.
type outside struct {
	address string
	mustit  *mustitbox.Site
	news    *newsbox.Site
	toss    *tossbox.Site

	shopify, pages               *shopbox.Shop
	shopifyAddress, pagesAddress string

	receiverDown atomic.Bool
	mu           sync.Mutex
	deliveries   []delivery
	messages     map[string][]string // by channel
}

type delivery struct {
	header http.Header
	body   []byte
}

func newOutside(t *testing.T, now func() time.Time) *outside {
	o := &outside{mustit: mustitbox.New(), news: newsbox.New(newsKey), toss: tossbox.New(tossKey, now), messages: map[string][]string{}}
	o.mustit.AddShop("dal", 2)
	o.mustit.AddShop("hanul", 3)
	mux := http.NewServeMux()
	mux.Handle("/", o.mustit)
	mux.Handle("/V2/api/", o.news)
	mux.Handle("/v1/payments/", o.toss)
	mux.Handle("/v1/transactions", o.toss)
	mux.HandleFunc("/slack", func(http.ResponseWriter, *http.Request) {})
	mux.HandleFunc("/hook", o.receive)
	mux.HandleFunc(priceChannel, o.hear)
	mux.HandleFunc(newsChannel, o.hear)
	listen := func(handler http.Handler) string {
		server := httptest.NewServer(handler)
		t.Cleanup(server.Close)
		return server.Listener.Addr().String()
	}
	o.shopify, o.pages = shopbox.New(shopbox.Shopify, 2), shopbox.New(shopbox.Pages, 2)
	o.address, o.shopifyAddress, o.pagesAddress = listen(mux), listen(o.shopify), listen(o.pages)
	t.Cleanup(o.toss.Close)
	return o
}

// addresses are new in each test. The keys stand for them in a fixture.
func (o *outside) addresses() map[string]string {
	return map[string]string{"outside.invalid": o.address, "shopify.invalid": o.shopifyAddress, "pages.invalid": o.pagesAddress}
}

// hear is the Slack channels of the watches.
func (o *outside) hear(_ http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	o.mu.Lock()
	defer o.mu.Unlock()
	o.messages[r.URL.Path] = append(o.messages[r.URL.Path], string(body))
}

func (o *outside) told(channel string) []string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.Clone(o.messages[channel])
}

func (o *outside) receive(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil || o.receiverDown.Load() {
		w.WriteHeader(http.StatusInternalServerError)
		return
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	o.deliveries = append(o.deliveries, delivery{r.Header, body})
}

func (o *outside) delivered() []delivery {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.Clone(o.deliveries)
}
