package bus_test

import (
	"context"
	"errors"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

var databases = dbtest.NewTemplate(alert.Schema(), bus.Schema(), effectsSchema)

type note struct {
	N int `json:"n"`
}

const (
	notes  bus.Topic[note] = "notes"
	echoes bus.Topic[note] = "echoes"
)

var (
	epoch     = time.Date(2026, 3, 1, 9, 0, 0, 0, time.UTC)
	errBroken = errors.New("broken")
	everyRow  = db.Paging{Size: 1000}

	plain   = bus.Subscription{Name: "reader"}
	ordered = bus.Subscription{Name: "reader", Ordered: true}
	oneTry  = bus.Subscription{Name: "reader", RetryDelays: []time.Duration{}}

	// An effect has no unique key, so one that happens twice shows as two rows.
	effectsSchema = db.Schema{Name: "test", Files: fstest.MapFS{"migrations/0001_effects.sql": {
		Data: []byte("CREATE TABLE effects (id {{id}}, subscription {{key}} NOT NULL, n INTEGER NOT NULL) {{table}};"),
	}}}
)

// world is one database and one frozen clock. Its own process publishes and observes, and may
// run subscriptions too.
type world struct {
	*process
	url   string
	clock *dbtest.Clock
}

// process is a bus with connections of its own.
type process struct {
	*bus.Bus
	t       testing.TB
	db      *db.DB
	options bus.Options
}

func newWorld(t testing.TB, url string) *world {
	w := &world{url: url, clock: dbtest.NewClock(epoch)}
	d := dbtest.Open(t, url, db.Options{Now: w.clock.Now})
	w.process = newProcess(t, d)
	return w
}

func newProcess(t testing.TB, d *db.DB, changes ...func(*bus.Options)) *process {
	options := bustest.Options(t)
	for _, change := range changes {
		change(&options)
	}
	return &process{Bus: bus.New(d, options), t: t, db: d, options: options}
}

func eachWorld(t *testing.T, test func(t *testing.T, w *world)) {
	t.Helper()
	eachWorldOf(t, dbtest.Dialects(), test)
}

func eachWorldOf(t *testing.T, dialects []db.Dialect, test func(t *testing.T, w *world)) {
	t.Helper()
	databases.EachOf(t, dialects, func(t *testing.T, url string) { test(t, newWorld(t, url)) })
}

// another returns one more process on the same database and clock.
func (w *world) another(changes ...func(*bus.Options)) *process {
	return newProcess(w.t, dbtest.Open(w.t, w.url, db.Options{Now: w.clock.Now}), changes...)
}

func (p *process) run() (stop func()) { return bustest.Run(p.t, p.Bus) }

func (p *process) register() { require.NoError(p.t, p.Register(p.t.Context())) }

func (p *process) write(work db.Work) {
	p.t.Helper()
	require.NoError(p.t, p.db.Write(p.t.Context(), work))
}

// publishing returns work that publishes a note for each number.
func (p *process) publishing(meta bus.Meta, numbers ...int) db.Work {
	return func(ctx context.Context, tx *db.Tx) (err error) {
		for _, n := range numbers {
			err = errors.Join(err, notes.Publish(ctx, p.Bus, tx, note{N: n}, meta))
		}
		return err
	}
}

// publish commits one note and returns its event id.
func (p *process) publish(n int, key string) string {
	p.t.Helper()
	id := bus.NewEventID()
	p.write(p.publishing(bus.Meta{ID: id, Key: key}, n))
	return id
}

// upTo returns 1 to last.
func upTo(last int) []int {
	numbers := make([]int, last)
	for i := range numbers {
		numbers[i] = i + 1
	}
	return numbers
}

func values[T any](p *process, query string, args ...any) []T {
	p.t.Helper()
	all, err := db.Values[T](p.t.Context(), p.db, query, args...)
	require.NoError(p.t, err)
	return all
}

func (p *process) count(from string, args ...any) int {
	p.t.Helper()
	return dbtest.Count(p.t, p.db, from, args...)
}

func (p *process) untilCount(want int, from string, args ...any) {
	p.t.Helper()
	dbtest.Until(p.t, "the rows are there: "+from, func() bool { return p.count(from, args...) >= want })
}

// drain waits until nothing is owed, and then checks that the bus's tables are sound.
func (p *process) drain() {
	p.t.Helper()
	dbtest.Until(p.t, "nothing is owed", func() bool { return p.count("bus_deliveries") == 0 })
	assert.Zero(p.t, p.count("bus_lanes"))
	assert.Empty(p.t, p.findings())
}

func (p *process) findings() []audit.Finding {
	report, err := audit.Run(p.t.Context(), p.db, bus.Checks())
	require.NoError(p.t, err)
	return report.Findings
}

// effects returns the notes that a subscription has taken effect for, in that order.
func (p *process) effects(subscription string) []int {
	return values[int](p, "SELECT n FROM effects WHERE subscription = ? ORDER BY id", subscription)
}

// history returns the attempts at an event, each as "OUTCOME" or "OUTCOME: error".
func (p *process) history(eventID string) []string {
	all, err := db.All(p.t.Context(), p.db, func(a *bus.Attempt) []any { return []any{&a.Outcome, &a.Error} },
		"SELECT outcome, message FROM bus_attempts WHERE event_id = ? ORDER BY subscription, attempt", eventID)
	require.NoError(p.t, err)
	return describe(all)
}

func describe(attempts []bus.Attempt) []string {
	lines := make([]string, len(attempts))
	for i, a := range attempts {
		if lines[i] = string(a.Outcome); a.Error != nil {
			lines[i] += ": " + *a.Error
		}
	}
	return lines
}

// await waits until every subscription has finished with an event.
func (p *process) await(eventID string) {
	p.t.Helper()
	dbtest.Until(p.t, "the event is finished", func() bool { return p.count("bus_deliveries WHERE event_id = ?", eventID) == 0 })
}

// advanceAlmost stops the clock a microsecond short, and sends note 0 through. Whatever was
// due by then has had its turn when it returns.
func (w *world) advanceAlmost(by time.Duration) {
	w.t.Helper()
	w.clock.Advance(by - time.Microsecond)
	w.await(w.publish(0, ""))
}
