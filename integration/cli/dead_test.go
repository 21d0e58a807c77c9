package cli_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

// failJobs makes a dead letter of each named job, by taking away tables that prune and
// crawl-prune need. They fail until mend is called.
func (s *shell) failJobs(names ...string) (mend func()) {
	s.t.Helper()
	s.run("db", "migrate")
	d := s.openDB()
	rename := func(from, to string) {
		for _, table := range []string{"idempotency_keys", "crawl_runs"} {
			dbtest.Exec(s.t, d, "ALTER TABLE "+table+from+" RENAME TO "+table+to)
		}
	}
	rename("", "_away")
	for _, name := range names {
		s.exits(1, "jobs", "run", name)
	}
	return func() { rename("_away", "") }
}

func (s *shell) deadLetters(filter ...string) []bus.DeadLetter {
	s.t.Helper()
	return decode[[]bus.DeadLetter](s.t, s.run(append([]string{"dead", "list", "--json"}, filter...)...))
}

func TestDeadListAndShow(t *testing.T) {
	s := newShell(t)
	s.run("db", "migrate")
	assert.Equal(t, "No dead letters.\n", s.run("dead", "list"))
	assert.JSONEq(t, "[]", s.run("dead", "list", "--json"))
	s.failJobs("prune", "crawl-prune")

	letters := s.deadLetters()

	require.Len(t, letters, 2)
	assert.Equal(t, "job.crawl-prune", letters[0].Subscription, "newest first")
	assert.Equal(t, letters[1:], s.deadLetters("--subscription", "job.prune"))
	assert.Equal(t, letters[:1], s.deadLetters("--topic", "cron.crawl-prune"))
	assert.Equal(t, letters, s.deadLetters("--status", "dead"))
	assert.Contains(t, s.exits(2, "dead", "retry", "--subscription", "job.prnue").stderr, "no subscription")
	assert.Empty(t, s.deadLetters("--status", "retrying"))
	assert.Regexp(t, `DEAD +job\.prune .*no such table: idempotency_keys`, s.run("dead", "list"))

	id := fmt.Sprint(letters[1].ID)
	assert.Regexp(t, `(?s)Payload .*"schedule":"prune".*Attempt 1 .*no such table: idempotency_keys`, s.run("dead", "show", id))
	whole := decode[bus.WholeDeadLetter](t, s.run("dead", "show", id, "--json"))
	assert.Equal(t, letters[1], whole.DeadLetter)
	assert.Len(t, whole.Attempts, 1)
}

func TestDeadRetryDeliversWithNoServer(t *testing.T) {
	s := newShell(t)
	mend := s.failJobs("prune", "prune", "crawl-prune")
	newest := fmt.Sprint(s.deadLetters()[0].ID)

	again := s.exits(1, "dead", "retry", newest)
	assert.Contains(t, again.stdout, "no such table: crawl_runs")
	assert.Contains(t, again.stderr, "1 dead letter failed again")
	assert.Len(t, s.deadLetters("--status", "dead"), 3)

	mend()
	type retried struct{ Outcome bus.Outcome }
	assert.Equal(t, []retried{{bus.Succeeded}, {bus.Succeeded}}, decode[[]retried](t, s.run("dead", "retry", "--subscription", "job.prune", "--json")))
	assert.Len(t, s.deadLetters(), 1)
	assert.Contains(t, s.run("dead", "retry", "--all"), "Retried 1 dead letter.")
	assert.Empty(t, s.deadLetters())
}

func TestDeadDiscard(t *testing.T) {
	s := newShell(t)
	s.failJobs("prune", "prune", "crawl-prune", "crawl-prune")
	letters := s.deadLetters()

	assert.Equal(t, letters[:1], decode[[]bus.DeadLetter](t, s.run("dead", "discard", fmt.Sprint(letters[0].ID), "--json")))
	assert.Equal(t, "Discarded 2 dead letters.\n", s.run("dead", "discard", "--topic", "cron.prune"))
	assert.Equal(t, letters[1:2], s.deadLetters())
}

func TestDeadLetterOfAnotherReleaseIsQueuedForIt(t *testing.T) {
	s := newShell(t)
	s.failJobs("prune", "crawl-prune")
	d, foreign := s.openDB(), s.deadLetters()[1].ID
	dbtest.Exec(t, d, "INSERT INTO bus_subscriptions (name, topic, ordered) VALUES ('later', 'cron.prune', FALSE)")
	dbtest.Exec(t, d, "UPDATE bus_dead_letters SET subscription = 'later' WHERE id = ?", foreign)

	assert.Contains(t, s.run("dead", "retry", fmt.Sprint(foreign)), "QUEUED")

	// While it is on the queue it cannot be discarded, but the one behind it can.
	r := s.exits(1, "dead", "discard", "--all")
	assert.Equal(t, "Discarded 1 dead letter.\n", r.stdout)
	assert.Contains(t, r.stderr, fmt.Sprintf("dead letter %d is being retried", foreign))
	assert.Len(t, s.deadLetters(), 1)
}
