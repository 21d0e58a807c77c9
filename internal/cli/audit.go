package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/audit"
)

func (c *invocation) auditCommand() *cobra.Command {
	return c.withJSON(&cobra.Command{
		Use: "audit", Short: "Check every invariant, and name each row that breaks one", Args: arguments(0, 0),
		RunE: c.withData(func(ctx context.Context, a *app.App, _ []string) error {
			result, err := audit.Run(ctx, a.DB, a.Checks)
			if err != nil {
				return err
			}
			return errors.Join(report(c, result, func(t *table) { describeAudit(t, result) }), auditFailure(result))
		}),
	})
}

func describeAudit(t *table, result audit.Report) {
	for _, finding := range result.Findings {
		t.row(finding.Check, finding.Row, finding.Problem)
	}
	if result.Clean {
		t.line("The audit is clean: %s.", counted(len(result.Checks), "check"))
	}
}

func auditFailure(result audit.Report) error {
	if result.Clean {
		return nil
	}
	return errors.New("the audit has " + counted(result.TotalFindings, "finding"))
}
