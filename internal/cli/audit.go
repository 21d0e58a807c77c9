package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/platform/settings"
)

func (c *Invocation) auditCommand() *cobra.Command {
	return c.WithJSON(&cobra.Command{
		Use: "audit [DATABASE_URL...]", Short: "Check every invariant, and name each row that breaks one",
		Args:    Arguments(0, math.MaxInt),
		Example: "  pabal audit\n  pabal audit postgres://db.example/orders mysql://db.example/payments",
		Long: "Check every invariant, and name each row that breaks one.\n" +
			"Given each service's database, in place of database.url, it checks them all and compares them with each other.",
		RunE: c.WithSettings(func(ctx context.Context, config app.Config, urls []string) error {
			if slices.ContainsFunc(urls, func(url string) bool { return !strings.Contains(url, ":") }) {
				return Usagef("wrong arguments; usage: pabal audit [DATABASE_URL...], " +
					"each sqlite:FILE, postgres://... or mysql://...")
			}
			if len(urls) == 0 {
				urls = []string{config.DatabaseURL.Reveal()}
			}
			return c.audit(ctx, urls, nil)
		}),
	})
}

// audit opens the first of urls and calls itself with the rest. Once all are open, it checks them.
func (c *Invocation) audit(ctx context.Context, urls []string, opened []*app.App) error {
	if len(urls) > 0 {
		config := c.program.Config() // a module serves one database
		_, err := c.load(&config)
		config.DatabaseURL = settings.Secret(urls[0])
		if err := cmp.Or(err, checkExists(config)); err != nil {
			return err
		}
		return c.openWith(ctx, app.OpenToAudit, config, func(a *app.App) error {
			return c.audit(ctx, urls[1:], append(opened, a))
		})
	}
	result, err := audit.Run(ctx, opened[0].DB, nil)
	for _, a := range opened {
		if err == nil {
			err = result.Extend(ctx, a.DB, a.Checks)
		}
	}
	for _, module := range c.config.Modules {
		if compare := module.Describe().AuditAcross; compare != nil && err == nil {
			var note string
			if note, err = compare(ctx, opened, &result); note != "" {
				fmt.Fprintln(c.stderr, note)
			}
		}
	}
	if err != nil {
		return err
	}
	for _, a := range opened {
		if err := a.DB.Write(ctx, result.Save); err != nil {
			fmt.Fprintln(c.stderr, "The console will not show this audit:", err)
		}
	}
	return errors.Join(Report(c, result, func(t *Table) { DescribeAudit(t, result) }), AuditFailure(result))
}

// DescribeAudit prints an audit's findings.
func DescribeAudit(t *Table, result audit.Report) {
	for _, finding := range result.Findings {
		t.Row(finding.Check, finding.Row, finding.Problem)
	}
	if result.Clean {
		t.Line("The audit is clean: %s.", Counted(len(result.Checks), "check"))
	}
}

// AuditFailure is the error of an audit that has findings.
func AuditFailure(result audit.Report) error {
	if result.Clean {
		return nil
	}
	return errors.New("the audit has " + Counted(result.TotalFindings, "finding"))
}
