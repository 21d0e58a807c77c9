package cli

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/doctor"
	"github.com/pabal-dev/pabal/internal/config"
)

type diagnosis struct {
	// Healthy means that no check failed. There may be warnings.
	Healthy bool            `json:"healthy"`
	Checks  []doctor.Result `json:"checks"`
}

func (c *invocation) doctorCommand() *cobra.Command {
	var timeout time.Duration
	command := &cobra.Command{
		Use: "doctor", Short: "Check the settings and each connection, and say how to mend what fails", Args: arguments(0, 0),
		Long: "Check the settings and each connection, and say how to mend what fails.\n" +
			"It stores nothing, notifies nobody and moves no money. With a news key, it uses one call of the daily quota.\n" +
			"It exits with 1 if a check failed, and with 2 for settings that serve would refuse.",
		RunE: func(command *cobra.Command, _ []string) error {
			if timeout <= 0 {
				return errors.New("--timeout must be above zero, such as 10s")
			}
			c.parsed = true
			results := c.examine(command.Context(), command.Flags(), timeout)
			if err := command.Context().Err(); err != nil {
				return err
			}
			failure := doctorFailure(results)
			return errors.Join(report(c, diagnosis{Healthy: failure == nil, Checks: results}, func(t *table) { describeChecks(t, results) }), failure)
		},
	}
	command.Flags().DurationVar(&timeout, "timeout", 10*time.Second, "`TIME` allowed for each check")
	return c.withJSON(command)
}

func (c *invocation) examine(ctx context.Context, flags *pflag.FlagSet, timeout time.Duration) []doctor.Result {
	settings, unknown, err := c.loadSettings(flags)
	if err != nil {
		var results []doctor.Result
		for _, fault := range c.everyFault(ctx, flags, err) {
			results = append(results, doctor.Result{Check: "settings", Status: doctor.Failed, Detail: fault, WrongSetting: true})
		}
		return results
	}
	examination := app.Examine(ctx, settings, timeout)
	defer examination.Close()
	read := "every value can be read"
	if len(unknown) > 0 {
		read += "; these variables are no settings, and are ignored: " + strings.Join(unknown, ", ")
	}
	return append([]doctor.Result{{Check: "settings", Status: doctor.OK, Detail: read}}, examination.Run(ctx)...)
}

// everyFault adds to the faults of loading those that the clients find in the other settings.
// For that the faulty ones take their defaults, which is why nothing is connected to.
func (c *invocation) everyFault(ctx context.Context, flags *pflag.FlagSet, loading error) []string {
	keyOf := func(fault string) string { return fault[:max(strings.IndexAny(fault, ",: "), 0)] }
	faults := strings.Split(loading.Error(), "\n")
	for _, fault := range faults {
		if flag := flags.Lookup(keyOf(fault)); flag != nil {
			_ = flags.Set(flag.Name, flag.DefValue) // a setting's flag takes any text
		}
	}
	rest, err := config.Load(flags, c.getenv)
	if err != nil {
		return faults
	}
	examination := app.Examine(ctx, rest, time.Second)
	defer examination.Close()
	if refusals := examination.Refusals(); refusals != nil {
		for refusal := range strings.SplitSeq(refusals.Error(), "\n") {
			if !slices.ContainsFunc(faults, func(fault string) bool { return keyOf(fault) == keyOf(refusal) }) {
				faults = append(faults, refusal)
			}
		}
	}
	return faults
}

func describeChecks(t *table, results []doctor.Result) {
	for _, result := range results {
		said := result.Detail
		if result.Mend != "" {
			said = strings.TrimRight(said, ". ") + ". To mend: " + result.Mend
		}
		t.row(strings.ToLower(strings.ReplaceAll(string(result.Status), "_", " ")), result.Check, said)
	}
}

func doctorFailure(results []doctor.Result) error {
	failed := slices.DeleteFunc(slices.Clone(results), func(r doctor.Result) bool { return r.Status != doctor.Failed })
	switch {
	case len(failed) == 0:
		return nil
	case slices.ContainsFunc(failed, func(r doctor.Result) bool { return r.WrongSetting }):
		return usagef("the settings are wrong: %s failed", counted(len(failed), "check"))
	}
	return errors.New(counted(len(failed), "check") + " failed")
}
