//go:build unix

package e2e

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

const (
	faultLease = 2 * time.Second
	// Each application must finish a round in every stretch of that many kills.
	killsPerStretch = 20
	killsPerCrash   = 100
	killsPerHarm    = 8
	// The first few kills each come with a disturbance, so that a short run has some too.
	thickKills = 3
)

// disturbance is a pause or a harm to a link. It returns how to end it, and when.
type disturbance func() (undo func(), after time.Duration)

// wreak kills one process after another, each time once the load has got further, and meanwhile
// disturbs the rest. The seed fixes the victims and the disturbances, though not their instants.
func (r *trial) wreak(random *rand.Rand, kills int) {
	var deck []disturbance
	servers, stretch := slices.Sorted(maps.Keys(r.crashes)), r.progress()
	for kill := range kills {
		victim := r.fleet.members[random.IntN(len(r.fleet.members))]
		rounds := r.load.rounds.Load()
		r.until("a client finishes a round", func() bool { return r.load.rounds.Load() > rounds })
		if kill%killsPerStretch == killsPerStretch-1 {
			r.until("every application gets further", func() bool { return r.progress().exceeds(stretch) })
			stretch = r.progress()
		}
		if *faultServers != "" && len(servers) > 0 && kill%killsPerCrash == killsPerCrash/10 {
			r.crash(servers[kill/killsPerCrash%len(servers)])
		}
		if kill < thickKills || kill%killsPerHarm == 0 {
			r.until("the last disturbance is over", func() bool { return r.undo == nil && r.fleet.tend() })
			if len(deck) == 0 {
				deck = r.deal(random)
			}
			undo, after := deck[0]()
			deck, r.undo, r.undoAt = deck[1:], undo, time.Now().Add(after)
		}
		r.until(victim.name+" is up", func() bool { return victim.isUp() && victim != r.paused })
		time.Sleep(time.Duration(random.IntN(100)) * time.Millisecond) // or each kill would fall at the end of a round
		r.kill(victim)
	}
	r.until("the last disturbance is over", func() bool { return r.undo == nil })
}

// until keeps the fleet running and ends a disturbance on time, while it waits.
func (r *trial) until(what string, holds func() bool) {
	r.t.Helper()
	dbtest.Until(r.t, what, func() bool {
		if r.undo != nil && time.Now().After(r.undoAt) {
			r.undo()
			r.undo = nil
		}
		r.fleet.tend()
		var complaints []string
		r.load.note(func(told *record) { complaints = slices.Clone(told.Complaints) })
		require.Empty(r.t, complaints, "answers that no client should get")
		return holds()
	})
}

// deal returns every harm to every link and a pause for each link, shuffled but for a pause on top.
func (r *trial) deal(random *rand.Rand) (deck []disturbance) {
	for _, link := range r.network.links {
		m := r.fleet.members[random.IntN(len(r.fleet.members))]
		deck = append(deck, func() (func(), time.Duration) { return r.pause(m), faultLease * 3 / 2 })
		for _, h := range harms {
			length := time.Duration(300+random.IntN(2200)) * time.Millisecond
			deck = append(deck, func() (func(), time.Duration) {
				r.tally(h.name, link.Name)
				return r.network.inflict(h, link), length
			})
		}
	}
	random.Shuffle(len(deck)-1, func(i, j int) { deck[i+1], deck[j+1] = deck[j+1], deck[i+1] })
	return deck
}

func (r *trial) pause(m *member) (undo func()) {
	r.tally("pause", m.name)
	r.paused = m
	m.running.signal(syscall.SIGSTOP)
	return func() {
		r.paused = nil
		m.running.signal(syscall.SIGCONT)
	}
}

func (r *trial) crash(server string) {
	r.until("the last disturbance is over", func() bool { return r.undo == nil })
	serversSteady.Lock()
	defer serversSteady.Unlock()
	r.tally("crash", server)
	r.crashes[server]()
}

func (r *trial) kill(victim *member) {
	midRound := r.load.busy.Load() > 0
	r.fleet.kill(victim)
	r.tally("kill", victim.name)
	ctx, cancel := context.WithTimeout(r.t.Context(), time.Second)
	defer cancel()
	owed, _ := db.Value[int](ctx, victim.db(), "SELECT COUNT(*) FROM bus_deliveries WHERE "+deliveryIsPending, time.Now()) // none are counted in an outage
	if midRound {
		r.counts["kill with a client mid-round"]++
	}
	if owed > 0 {
		r.counts["kill with messages due or leased"]++
	}
}

func (r *trial) tally(fault, target string) {
	r.counts[fault]++
	r.fleet.log("faults", "%s %s %s", time.Now().Format(time.RFC3339Nano), fault, target)
}

func (r *trial) figures() string {
	var lines strings.Builder
	for _, name := range slices.Sorted(maps.Keys(r.counts)) {
		fmt.Fprintf(&lines, "\n%7d  %s", r.counts[name], name)
	}
	return lines.String()
}

// progress counts orders, crawls and sweeps. A run is counted when it starts, so after its forerunner's end.
type progress [3]int

func (r *trial) progress() (p progress) {
	r.load.note(func(told *record) { p = progress{len(told.Purchases), len(told.Crawls), len(told.Sweeps)} })
	return p
}

func (p progress) exceeds(earlier progress) bool {
	return p[0] > earlier[0] && p[1] > earlier[1] && p[2] > earlier[2]
}
