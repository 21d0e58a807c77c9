package e2e

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

const (
	loadBuyers, loadProducts = 4, 3
	loadSellers, loadItems   = 2, 6
	// loadRounds bounds each client, should a run never stop it.
	loadRounds = 20_000
)

// record is what the clients were told, and what they did to the sandboxes.
type record struct {
	Purchases []purchase
	// Crawls and Sweeps are the ids of runs.
	Crawls, Sweeps []string
	Changes        []change
	// Corrected are the numbers of the articles that were corrected, each once.
	Corrected []int64
	// Complaints are the answers that no client should get.
	Complaints []string
}

// load is the clients of all three applications.
type load struct {
	*world
	gateway  *gateway
	api      server
	stall    stall
	customer string

	// finish has each client stop after its round.
	finish   func()
	stopping <-chan struct{}
	// running counts the clients, busy those in the middle of a round, and rounds those that are over.
	running, busy, rounds atomic.Int64

	mu   sync.Mutex
	told record
}

// forLoad returns the world with the settings that the load needs.
func (w *world) forLoad() *world {
	return w.collecting().with("PABAL_NEWS_PAGE_SIZE", "50").with("PABAL_CRAWL_PAGE_SIZE", "4").
		with("PABAL_SHOP_MAX_UNPAID_ORDERS", "0").with("PABAL_SHOP_ACCESS_TOKEN_LIFETIME", "30d")
}

// newLoad opens a stall through the processes that next names.
func (w *world) newLoad(next func(role string) string) *load {
	ctx, finish := context.WithCancel(w.t.Context())
	l := &load{world: w, finish: finish, stopping: ctx.Done()}
	l.gateway = &gateway{ended: w.t.Context(), next: next, complain: l.complain}
	l.api = server{process: &process{t: w.t}, url: serveOnLoopback(w.t, l.gateway), token: adminToken}
	l.stall, l.customer = l.api.openStall(loadProducts), l.api.signUp("customer").AccessToken
	return l
}

// start sets the clients going. A buyer rests that long between rounds, and the others five times as long.
func (l *load) start(seed uint64, rest time.Duration) {
	for buyer := range loadBuyers {
		l.repeat(rest, func(round int) error { return l.purchase(buyer + round) })
	}
	for i := range loadSellers {
		login := sellerLogin(i)
		l.site.AddShop(login, loadItems)
		schedule, random := l.api.addSchedule(login, ""), rand.New(rand.NewPCG(seed, uint64(i)))
		var known []mustitbox.Item
		l.repeat(5*rest, func(int) (err error) {
			known, err = l.moveAndCrawl(login, schedule, known, random)
			return err
		})
	}
	since := time.Now().AddDate(0, 0, -3) // no regular sweep starts then, so none is joined
	l.repeat(5*rest, func(round int) error { return l.publishAndCollect(since, round) })
}

func sellerLogin(nth int) string { return fmt.Sprint(shop, nth) }

func (l *load) repeat(rest time.Duration, round func(int) error) {
	l.running.Add(1)
	go func() {
		defer l.running.Add(-1)
		for nth := range loadRounds {
			l.busy.Add(1)
			err := round(nth)
			l.busy.Add(-1)
			if err != nil {
				l.complain(err)
				return
			}
			l.rounds.Add(1)
			select {
			case <-l.stopping:
				return
			case <-time.After(rest):
			}
		}
	}()
}

func (l *load) note(write func(*record)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	write(&l.told)
}

func (l *load) complain(err error) {
	l.note(func(r *record) { r.Complaints = append(r.Complaints, err.Error()) })
}

// addWebhook has the events of every topic that a server offers posted to url.
func (s server) addWebhook(url string) {
	s.t.Helper()
	offered := must[struct{ Topics jsonText }](s, s.get(webhooksPath+"/topics"), http.StatusOK)
	must[object](s, s.send(http.MethodPost, webhooksPath, fmt.Sprintf(`{"url": %q, "topics": %s}`, url, offered.Topics)), http.StatusCreated)
}

// jsonText is a JSON value as it was written.
type jsonText string

func (j *jsonText) UnmarshalJSON(text []byte) error {
	*j = jsonText(text)
	return nil
}
