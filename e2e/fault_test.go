//go:build unix

package e2e

import (
	"flag"
	"maps"
	"math/rand/v2"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/shop/payment"
)

var (
	faultSeed    = flag.Uint64("faults.seed", 1, "seed of TestFaults")
	faultKills   = flag.Int("faults.kills", 4, "kills on each set-up")
	faultServers = flag.String("faults.servers", "", "the PABAL_SERVERS_DIR of servers that TestFaults may crash; without it, none is")
)

const deliveryIsPending = "(lease_token IS NOT NULL OR due_at <= ?)"

// workIsLeft leaves out the digests, which never stop, and the timers of payments and watches that are not due.
const workIsLeft = "subscription NOT LIKE '%-watch-digest' AND " +
	"(subscription <> ? AND subscription NOT LIKE 'watch.%' OR " + deliveryIsPending + ")"

// trial is the fault run on one set-up.
type trial struct {
	*world
	t         *testing.T
	network   *toxicNetwork
	fleet     *fleet
	load      *load
	inbox     *inbox
	databases []string
	crashes   map[string]func()

	// The disturbance under way, if any.
	undo   func()
	undoAt time.Time
	paused *member

	counts map[string]int
}

// TestFaults is a short run as it stands. scripts/faults makes it a long one, on servers of its own.
func TestFaults(t *testing.T) {
	t.Parallel()
	for i, name := range slices.Sorted(maps.Keys(setUps)) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := &trial{t: t, crashes: map[string]func(){}, counts: map[string]int{}}
			steady := r.holdServers()
			r.start(name)
			steady.release()

			r.wreak(rand.New(rand.NewPCG(*faultSeed, uint64(i))), *faultKills)
			steady.take()
			e := r.settle()
			require.Empty(t, e.findings())
			r.run(append([]string{"audit"}, r.databases...)...)
			r.report(e)
			if name == "sqlite" {
				t.Run("the judge can fail", func(t *testing.T) { doctorEvidence(t, e) })
			}
		})
	}
}

// serverHold keeps other trials from crashing the servers.
type serverHold struct{ release func() }

func (h *serverHold) take() {
	serversSteady.RLock()
	h.release = sync.OnceFunc(serversSteady.RUnlock)
}

// holdServers takes a hold, and lets go of the last one once the trial's databases are dropped.
func (r *trial) holdServers() *serverHold {
	h := &serverHold{}
	h.take()
	r.t.Cleanup(func() { h.release() })
	return h
}

func (r *trial) start(setUp string) {
	logs, err := os.MkdirTemp("", "pabal-faults-"+setUp+"-")
	require.NoError(r.t, err)
	r.t.Cleanup(func() {
		if r.t.Failed() {
			r.t.Logf("Seed %d. The logs are kept in %s%s", *faultSeed, logs, r.figures())
		} else {
			assert.NoError(r.t, os.RemoveAll(logs))
		}
	})
	r.network, r.fleet, r.inbox = startNetwork(r.t), &fleet{t: r.t, logs: logs}, newInbox(r.t, http.StatusOK)
	setUps[setUp](r)
	r.fleet.start()

	receiver := r.network.far("webhook", r.inbox.url)
	for _, m := range r.fleet.keepers() {
		m.running.serving().addWebhook(receiver)
	}
	r.load = r.newLoad(r.fleet.next, r.network.far)
	r.load.addWatches(receiver)
	r.load.start(*faultSeed, 200*time.Millisecond)
}

// settle lets the clients finish and the queues drain, and returns what is to be judged. Events can
// be in a broker alone, so empty queues are not enough: it waits, within a limit, for what is missing.
func (r *trial) settle() (e evidence) {
	r.load.finish()
	r.until("every process is up", r.fleet.tend)
	require.NoError(r.t, r.load.hurryWatches())
	r.until("the clients have finished", func() bool { return r.load.running.Load() == 0 && r.fleet.tend() })
	limit := time.Now().Add(90 * time.Second)
	r.until("all is at rest", func() bool {
		pending := 0
		for _, m := range r.fleet.keepers() {
			pending += m.count("bus_deliveries WHERE "+workIsLeft, payment.TimerSubscription, time.Now())
		}
		late := time.Now().After(limit)
		if pending > 0 && !late {
			return false
		}
		e = r.gather()
		return late || !slices.ContainsFunc(e.findings(), func(f string) bool { return strings.Contains(f, missing) })
	})
	return e
}

func (r *trial) report(e evidence) {
	for _, m := range r.fleet.keepers() {
		r.counts["attempts interrupted"] += m.count("bus_attempts WHERE outcome = ?", bus.Interrupted)
	}
	maps.Copy(r.counts, e.work())
	maps.Copy(r.counts, map[string]int{
		"orders": len(e.told.Purchases), "crawls": len(e.told.Crawls),
		"events received": len(e.received), "events received again": len(r.inbox.got()) - len(e.received),
		"requests repeated": int(r.load.gateway.repeats.Load()),
	})
	r.t.Logf("Seed %d%s", *faultSeed, r.figures())
}
