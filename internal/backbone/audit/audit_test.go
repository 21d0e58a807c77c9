package audit_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func run(t *testing.T, d *db.DB, checks ...audit.Check) audit.Report {
	t.Helper()
	report, err := audit.Run(t.Context(), d, checks)
	require.NoError(t, err)
	return report
}

func openSQLite(t *testing.T) *db.DB {
	return dbtest.Open(t, dbtest.NewURL(t, db.SQLite), db.Options{})
}

func TestAQueryNamesEachRowThatHasTheProblem(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		d := dbtest.Open(t, url, db.Options{})
		dbtest.Exec(t, d, "CREATE TABLE stock (id BIGINT PRIMARY KEY, units INTEGER)")
		dbtest.Exec(t, d, "INSERT INTO stock (id, units) VALUES (1, 5), (2, 0)")
		check := audit.Query("stock.not-negative", "stock", "over 100% sold", "SELECT id FROM stock WHERE units < 0")
		assert.True(t, run(t, d, check).Clean)

		dbtest.Exec(t, d, "UPDATE stock SET units = units - 1")
		report := run(t, d, check)
		assert.False(t, report.Clean)
		assert.Equal(t, []string{"stock.not-negative"}, report.Checks)
		assert.Equal(t, []audit.Finding{{Check: "stock.not-negative", Row: "stock 2", Problem: "over 100% sold"}}, report.Findings)
	})
}

func TestAReportCountsAllFindingsAndKeepsTheFirstTenThousand(t *testing.T) {
	report := run(t, openSQLite(t), audit.Check{Name: "all", Run: func(_ context.Context, _ *db.Tx, found audit.Found) error {
		for i := range 10_005 {
			found("row", "number %d", i)
		}
		return nil
	}})
	assert.Equal(t, 10_005, report.TotalFindings)
	require.Len(t, report.Findings, 10_000)
	assert.Equal(t, "number 0", report.Findings[0].Problem)
}

func TestACheckThatCannotRunIsAnErrorAndNoCleanReport(t *testing.T) {
	report, err := audit.Run(t.Context(), openSQLite(t), []audit.Check{audit.Query("lost", "gone", "", "SELECT id FROM gone")})
	assert.ErrorContains(t, err, "check lost")
	assert.False(t, report.Clean)
}

func TestAnEmptyReportHasListsAndNoNulls(t *testing.T) {
	report := run(t, openSQLite(t))
	assert.NotNil(t, report.Checks)
	assert.NotNil(t, report.Findings)
}
