package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func (s *shell) jobs(flags ...string) map[string]cron.State {
	s.t.Helper()
	byName := map[string]cron.State{}
	for _, job := range decode[[]cron.State](s.t, s.run(append([]string{"jobs", "list", "--json"}, flags...)...)) {
		byName[job.Name] = job
	}
	return byName
}

func TestEveryJobRunsWithNoServer(t *testing.T) {
	s := newShell(t)
	s.run("db", "migrate")
	before := s.jobs()
	require.Contains(t, before, "crawl-sweep")

	for name, job := range before {
		assert.Nil(t, job.LastRunAt)
		assert.Equal(t, name+": SUCCESS\n", s.run("jobs", "run", name))
	}

	for name, job := range s.jobs() {
		assert.Equal(t, new("SUCCESS"), job.LastStatus, name)
		assert.Equal(t, before[name].NextRunAt, job.NextRunAt, name)
	}
	assert.Regexp(t, `crawl-sweep +\* \* \* \* \* .* KST .* KST +SUCCESS`, s.run("jobs", "list"))
}

func TestCommandsDoNotRetimeTheServersJobs(t *testing.T) {
	s := newShell(t)
	s.run("db", "migrate")

	assert.Equal(t, s.jobs(), s.jobs("--crawl-sweep-cron", "@daily", "--timezone", "UTC"))
}

func TestFailedJobExitsWith1(t *testing.T) {
	s := newShell(t)
	s.failJobs()

	r := s.exits(1, "jobs", "run", "prune", "--json")

	assert.Equal(t, "DEAD_LETTER", decode[map[string]any](t, r.stdout)["outcome"])
	assert.Regexp(t, "pabal: prune failed: .*no such table", r.stderr)
	assert.Equal(t, new("FAILED"), s.jobs()["prune"].LastStatus)
}

func TestReplayJobDeliversDeadLettersAndLeavesOtherWorkAlone(t *testing.T) {
	s := newShell(t)
	s.abandonCrawl("hanul")
	s.failJobs("prune")()
	requests := s.site.RequestCount()

	s.run("jobs", "run", "dead-letter-replay")

	assert.Empty(t, s.deadLetters())
	assert.Equal(t, requests, s.site.RequestCount())
}

func TestJobOfAnotherReleaseIsRefused(t *testing.T) {
	s := newShell(t)
	s.run("db", "migrate")
	d := s.openDB()
	dbtest.Exec(t, d, "UPDATE cron_schedules SET name = 'later', job = 'later' WHERE name = 'prune'")

	assert.Contains(t, s.exits(1, "jobs", "run", "later").stderr, "not in this release")
	assert.Zero(t, dbtest.Count(t, d, "bus_events"))
}
