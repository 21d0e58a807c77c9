package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
)

func TestAuditNamesTheDamagedRow(t *testing.T) {
	s := newShell(t)
	s.site.AddShop("hanul", 2)
	run := decode[crawler.WholeRun](t, s.run("crawl", "run", "hanul", "--json"))
	assert.Contains(t, s.run("audit"), "The audit is clean")
	assert.True(t, decode[audit.Report](t, s.run("audit", "--json")).Clean)

	dbtest.Exec(t, s.openDB(), "UPDATE crawl_runs SET tasks_total = tasks_total + 1")

	plain := s.exits(1, "audit")
	assert.Contains(t, plain.stdout, "crawl_runs "+run.ID)
	assert.NotContains(t, plain.stdout, "clean")
	assert.Contains(t, plain.stderr, "the audit has 1 finding")
	findings := decode[audit.Report](t, s.exits(1, "audit", "--json").stdout).Findings
	require.Len(t, findings, 1)
	assert.Equal(t, "crawl_runs "+run.ID, findings[0].Row)
}
