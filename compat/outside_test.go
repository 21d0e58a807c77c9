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
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

const (
	newsKey = "key-of-the-sandbox"
	tossKey = "test_sk_of_the_sandbox"
)

// outside is the sandboxes, Slack and a webhook's receiver, at one loopback address. Every released
// fixture finishes its work here, so add to it, and take nothing away.
type outside struct {
	address string
	mustit  *mustitbox.Site
	news    *newsbox.Site
	toss    *tossbox.Site

	receiverDown atomic.Bool
	mu           sync.Mutex
	deliveries   []delivery
}

type delivery struct {
	header http.Header
	body   []byte
}

func newOutside(t *testing.T, now func() time.Time) *outside {
	o := &outside{mustit: mustitbox.New(), news: newsbox.New(newsKey), toss: tossbox.New(tossKey, now)}
	o.mustit.AddShop("dal", 2)
	o.mustit.AddShop("hanul", 3)
	mux := http.NewServeMux()
	mux.Handle("/", o.mustit)
	mux.Handle("/V2/api/", o.news)
	mux.Handle("/v1/payments/", o.toss)
	mux.Handle("/v1/transactions", o.toss)
	mux.HandleFunc("/slack", func(http.ResponseWriter, *http.Request) {})
	mux.HandleFunc("/hook", o.receive)
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	t.Cleanup(o.toss.Close)
	o.address = server.Listener.Addr().String()
	return o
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
