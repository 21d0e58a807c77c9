package audit_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func finding(name string, rows int) audit.Check {
	return audit.Check{Name: name, Run: func(_ context.Context, _ *db.Tx, found audit.Found) error {
		for i := range rows {
			found("row", "number %d", i)
		}
		return nil
	}}
}

func TestEachCheckKeepsItsLatestOutcomeAndItsOwnAlert(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		d := dbtest.Open(t, url, db.Options{}, alert.Schema(), audit.Schema())
		keep := func(checks ...audit.Check) (outcomes []audit.Outcome, causes []string) {
			report := run(t, d, checks...)
			require.NoError(t, d.Write(t.Context(), report.Save))
			require.NoError(t, d.Write(t.Context(), report.RaiseAlerts))
			outcomes, err := audit.Latest(t.Context(), d)
			require.NoError(t, err)
			causes, err = db.Values[string](t.Context(), d, "SELECT cause FROM alerts WHERE resolved_at IS NULL ORDER BY cause")
			require.NoError(t, err)
			return outcomes, causes
		}

		outcomes, causes := keep(finding("clean", 0), finding("ruined", 10_001), finding("late", 2))
		assert.Equal(t, []string{"audit late", "audit ruined"}, causes, "a check past the report's limit still counts")
		require.Len(t, outcomes, 3)
		assert.Equal(t, []int{10_001, 2, 0}, []int{outcomes[0].Total, outcomes[1].Total, outcomes[2].Total})
		assert.Len(t, outcomes[0].Findings, 100)

		outcomes, causes = keep(finding("ruined", 0))
		assert.Equal(t, []string{"audit late"}, causes, "another process's check is left alone")
		require.Len(t, outcomes, 3)
		assert.Equal(t, "ruined", outcomes[2].Check)
		assert.Empty(t, outcomes[2].Findings)
	})
}
