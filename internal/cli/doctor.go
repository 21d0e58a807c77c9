package cli

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/doctor"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/settings"
)

type diagnosis struct {
	// Healthy means that no check failed. There may be warnings.
	Healthy bool            `json:"healthy"`
	Checks  []doctor.Result `json:"checks"`
}

func (c *Invocation) doctorCommand() *cobra.Command {
	var timeout time.Duration
	command := &cobra.Command{
		Use: "doctor", Short: "Check the settings and each connection, and say how to fix what fails",
		Args: Arguments(0, 0), Example: "  pabal doctor\n  pabal doctor --config /etc/pabal/pabal.toml --json",
		Long: "Check the settings and each connection, and say how to fix what fails.\n" +
			"It stores nothing, notifies nobody and moves no money. It may use one call of an API's daily quota.\n" +
			"It exits with 1 if a check failed, and with 2 for settings that serve would refuse.",
		RunE: func(command *cobra.Command, _ []string) error {
			if timeout <= 0 {
				return errors.New("--timeout must be above zero, such as 10s")
			}
			c.command = command
			results := c.runChecks(command.Context(), timeout)
			if err := command.Context().Err(); err != nil {
				return err
			}
			failure := doctorFailure(results)
			err := Report(c, diagnosis{failure == nil, results}, func(t *Table) { describeChecks(t, results) })
			return errors.Join(err, failure)
		},
	}
	command.Flags().DurationVar(&timeout, "timeout", 10*time.Second, "`TIME` allowed for each check")
	return c.WithJSON(command)
}

func (c *Invocation) runChecks(ctx context.Context, timeout time.Duration) (results []doctor.Result) {
	unknown, err := c.load(&c.config)
	checks := app.NewDoctor(ctx, c.config, timeout)
	defer checks.Close()
	if err == nil {
		read := "every value can be read"
		if len(unknown) > 0 {
			read += "; these variables are no settings, and are ignored: " + strings.Join(unknown, ", ")
		}
		return append([]doctor.Result{{Check: "settings", Status: doctor.OK, Detail: read}}, checks.Run(ctx)...)
	}
	// The wrong settings have kept their defaults, so nothing is connected to. The clients still check the others.
	loading, _ := errors.AsType[*settings.Error](err)
	reported := func(f apperr.Field) bool { return loading != nil && slices.Contains(loading.Keys, f.Name) }
	for _, refusal := range checks.Refusals() {
		if invalid, ok := errors.AsType[*apperr.Error](refusal); !ok || !slices.ContainsFunc(invalid.Fields, reported) {
			err = errors.Join(err, refusal)
		}
	}
	for fault := range strings.SplitSeq(err.Error(), "\n") {
		results = append(results, doctor.Result{Check: "settings", Status: doctor.Failed, Detail: fault, WrongSetting: true})
	}
	return results
}

func describeChecks(t *Table, results []doctor.Result) {
	for _, result := range results {
		said := result.Detail
		if result.Fix != "" {
			said = strings.TrimRight(said, ". ") + ". To mend: " + result.Fix
		}
		t.Row(strings.ToLower(strings.ReplaceAll(string(result.Status), "_", " ")), result.Check, said)
	}
}

func doctorFailure(results []doctor.Result) error {
	failed := slices.DeleteFunc(slices.Clone(results), func(r doctor.Result) bool { return r.Status != doctor.Failed })
	switch {
	case len(failed) == 0:
		return nil
	case slices.ContainsFunc(failed, func(r doctor.Result) bool { return r.WrongSetting }):
		return Usagef("the settings are wrong: %s failed", Counted(len(failed), "check"))
	}
	return errors.New(Counted(len(failed), "check") + " failed")
}
