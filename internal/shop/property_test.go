package shop_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

var (
	propertyFirst = flag.Uint64("property.first", 1, "the first seed of the property test")
	propertySeeds = flag.Uint64("property.seeds", 0, "how many seeds the property test runs on each database; 0 means a few")
)

const (
	propertySteps = 160
	// propertySeedsPerDatabase bounds the audit, which reads the orders of all earlier seeds.
	propertySeedsPerDatabase = 50
)

// TestNoStockOrMoneyIsLost plays random histories against the real handlers. To repeat one, or to run many:
//
//	go test ./internal/shop -run TestNoStockOrMoneyIsLost -property.first 17 -property.seeds 1
func TestNoStockOrMoneyIsLost(t *testing.T) {
	t.Parallel()
	for dialect, seeds := range map[db.Dialect]uint64{db.SQLite: 16, db.Postgres: 3, db.MySQL: 2} {
		t.Run(string(dialect), func(t *testing.T) {
			t.Parallel()
			if *propertySeeds > 0 {
				seeds = *propertySeeds
			}
			for first, end := *propertyFirst, *propertyFirst+seeds; first < end && !t.Failed(); first += propertySeedsPerDatabase {
				t.Run(fmt.Sprintf("from %d", first), func(t *testing.T) {
					propertyPlay(t, shoptest.Databases.NewURL(t, dialect), first, min(first+propertySeedsPerDatabase, end))
				})
			}
		})
	}
}

// propertyPlay stops at the first failure, whose remains would fail the seeds after it.
func propertyPlay(t *testing.T, url string, first, end uint64) {
	w := shoptest.New(t, url, func(c *shoptest.Config) { c.Roles = []string{"user", "store", "product", "order", "payment"} })
	owner := w.Owner()
	storeID := w.OpenStore(owner)
	for seed := first; seed < end && !t.Failed(); seed++ {
		t.Run(fmt.Sprintf("seed %d", seed), func(t *testing.T) {
			r := &propertyRun{World: w.In(t), random: rand.New(rand.NewPCG(seed, 0)), owner: owner, storeID: storeID}
			defer func() {
				if t.Failed() {
					t.Logf("seed %d broke an invariant after these steps:\n%s", seed, strings.Join(r.steps, "\n"))
				}
			}()
			r.begin()
			for range propertySteps {
				r.step()
			}
			r.calmDown()
			r.checkAtRest()
		})
	}
}

// propertyRun is one seed's history.
type propertyRun struct {
	*shoptest.World
	random  *rand.Rand
	steps   []string
	owner   token.User
	storeID string

	// trade, if set, plays what follows payment, and holds the invariants.
	trade *shoptest.Trade

	products []propertyProduct
	orders   []*propertyOrder
	// slow is a subscription whose messages are overtaken by all others for now.
	slow string
	// inCall means that a check is in the middle of a call to Toss.
	inCall bool
	// mayPage means that something has happened that only a person can end.
	mayPage bool
}

type propertyProduct struct {
	id           string
	price, stock int64
}

type propertyOrder struct {
	name, id string
	customer token.User
	units    map[string]int64
	total    int64
	// keys are those that Toss's window gave for this order, and presented is the latest sent to the shop.
	keys      []string
	presented string
	// hintOwed means that Toss has yet to send the webhook of a change made there.
	hintOwed     bool
	wasCancelled bool
}

func (r *propertyRun) note(format string, args ...any) {
	indent := map[bool]string{true: "    "}[r.inCall]
	r.steps = append(r.steps, r.Clock.Now().Format("15:04:05 ")+indent+fmt.Sprintf(format, args...))
}

func (r *propertyRun) oneIn(n int) bool { return r.random.IntN(n) == 0 }

func propertyPick[T any](r *propertyRun, choices ...T) T { return choices[r.random.IntN(len(choices))] }
