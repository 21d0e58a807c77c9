package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/config"
	"github.com/pabal-dev/pabal/internal/shop"
)

func (c *invocation) auditCommand() *cobra.Command {
	return c.withJSON(&cobra.Command{
		Use: "audit [DATABASE_URL...]", Short: "Check every invariant, and name each row that breaks one", Args: arguments(0, math.MaxInt),
		Long: "Check every invariant, and name each row that breaks one.\n" +
			"Given each service's database, in place of database.url, it checks them all and compares them with each other.",
		RunE: c.withSettings(func(ctx context.Context, settings config.Config, urls []string) error {
			if slices.ContainsFunc(urls, func(url string) bool { return !strings.Contains(url, ":") }) {
				return usagef("wrong arguments; usage: pabal audit [DATABASE_URL...], each sqlite:FILE, postgres://... or mysql://...")
			}
			if len(urls) == 0 {
				urls = []string{settings.Database.URL.Reveal()}
			}
			// With these, opening a database would subscribe it to brokers that may not be its own.
			settings.Kafka.Brokers, settings.SQS.TaskQueueURL, settings.SQS.TriggerQueueURL = nil, "", ""
			return c.audit(ctx, settings, urls, nil)
		}),
	})
}

// audit opens the databases one inside the other, and checks them once all are open.
func (c *invocation) audit(ctx context.Context, settings config.Config, urls []string, opened []*app.App) error {
	if len(urls) > 0 {
		settings.Database.URL = config.Secret(urls[0])
		if err := checkExists(settings); err != nil {
			return err
		}
		return c.openWith(ctx, app.OpenToAudit, settings, func(a *app.App) error { return c.audit(ctx, settings, urls[1:], append(opened, a)) })
	}
	result, err := audit.Run(ctx, opened[0].DB, nil)
	var shops []*shop.Shop
	for _, a := range opened {
		if shops = append(shops, a.Shop); err == nil {
			err = result.Extend(ctx, a.DB, a.Checks)
		}
	}
	if err != nil {
		return err
	}
	missing, err := shop.AuditAcross(ctx, shops, &result)
	if err != nil {
		return err
	}
	for _, a := range opened {
		if err := a.DB.Write(ctx, result.Keep); err != nil {
			fmt.Fprintln(c.stderr, "The console will not show this audit:", err)
		}
	}
	if len(missing) > 0 {
		fmt.Fprintf(c.stderr, "Orders, payments and stock were not compared: that also needs the database of %s. Name every service's database as an argument.\n",
			strings.Join(missing, ", "))
	}
	return errors.Join(report(c, result, func(t *table) { describeAudit(t, result) }), auditFailure(result))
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
