package e2e

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

const (
	// There are loadBuyers for each of the two stores.
	loadBuyers, loadProducts = 2, 3
	loadItems, rivalProducts = 6, 3
	// leastRounds take the clients through every kind of work.
	leastRounds = 2
	// loadRounds bounds each client, should a run never stop it.
	loadRounds = 20_000
)

// record is what the clients were told, and what they did to the sandboxes.
type record struct {
	Purchases []purchase
	Payouts   []payout
	Crawls    []crawl
	// Sweeps are the ids of runs.
	Sweeps []string
	// Corrected are the numbers of the articles that were corrected, each once.
	Corrected []int64
	// Complaints are the answers that no client should get.
	Complaints []string
}

// load is the clients of all three applications.
type load struct {
	*world
	gateway *gateway
	api     server
	// reach returns the address by which Pabal is to call a server of the test's.
	reach        func(name, url string) string
	stall, depot stall
	customer     string
	rivals       []rival
	// watches are their paths.
	watches []string

	// finish has each client stop after its round, once it has had leastRounds.
	finish   func()
	stopping <-chan struct{}
	// running counts the clients, busy those in the middle of a round, and rounds those that are over.
	running, busy, rounds atomic.Int64

	mu   sync.Mutex
	told record
}

// forLoad returns the world with the settings that the load needs.
func (w *world) forLoad() *world {
	return w.collecting().with("PABAL_NEWS_TEXTS_API_KEY", newsbox.TextsKey(newsKey)).
		with("PABAL_NEWS_PAGE_SIZE", "50").with("PABAL_CRAWL_PAGE_SIZE", "4").
		with("PABAL_SHOP_MAX_UNPAID_ORDERS", "0").with("PABAL_SHOP_ACCESS_TOKEN_LIFETIME", "30d")
}

// newLoad opens two stores through the processes that next names.
func (w *world) newLoad(next func(role string) string, reach func(name, url string) string) *load {
	ctx, finish := context.WithCancel(w.t.Context())
	l := &load{world: w, reach: reach, finish: finish, stopping: ctx.Done()}
	l.gateway = &gateway{ended: w.t.Context(), next: next, complain: l.complain}
	l.api = server{process: &process{t: w.t}, url: serveOnLoopback(w.t, l.gateway), token: adminToken}
	l.stall, l.customer = l.api.openStall(loadProducts), l.api.signUp("customer").AccessToken
	l.depot = l.api.openDepot(l.stall)
	return l
}

// start sets the clients going. Between rounds a buyer rests that long, or twice as long after a parcel, and the others
// five times as long.
func (l *load) start(seed uint64, rest time.Duration) {
	for buyer := range loadBuyers {
		l.repeat(rest, func(round int) error { return l.buyOne(buyer*leastRounds + round) })
		l.repeat(2*rest, func(round int) error { return l.sendParcel(buyer*leastRounds + round) })
	}
	l.repeat(5*rest, l.trackMustIt(rand.New(rand.NewPCG(seed, 0))))
	for i, platform := range slices.Sorted(maps.Keys(rivalSources)) {
		l.repeat(5*rest, l.trackRival(platform, rand.New(rand.NewPCG(seed, uint64(1+i)))))
	}
	since := time.Now().AddDate(0, 0, -3) // no regular sweep starts then, so none is joined
	l.repeat(5*rest, func(round int) error { return l.publishArticles(since, round) })
	l.repeat(5*rest, func(round int) error { return l.publishTexts(since, round) })
}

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
				if nth+1 >= leastRounds {
					return
				}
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
