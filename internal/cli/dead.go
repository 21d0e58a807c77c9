package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

func (c *Invocation) deadCommand() *cobra.Command {
	return Group("dead", "Look at, retry or discard dead letters",
		c.deadSelection("list", "List dead letters", "  pabal dead list --status PERMANENT_FAILURE", false, c.listDead),
		c.WithJSON(&cobra.Command{
			Use: "show ID", Short: "Show a dead letter with its payload and each error", Args: Arguments(1, 1),
			Example: "  pabal dead show 17",
			RunE:    c.WithData(c.showDead),
		}),
		c.deadSelection("retry [ID]", "Deliver one dead letter again, or all that match, and wait",
			"  pabal dead retry 17\n  pabal dead retry --subscription kafka", true, c.retryDead),
		c.deadSelection("discard [ID]", "Give up one dead letter, or all that match",
			"  pabal dead discard 17", true, c.discardDead))
}

// deadSelection makes a command that works on the dead letters that an id or a filter selects.
// One that acts on them must be told --all to take every one.
func (c *Invocation) deadSelection(use, short, example string, acts bool,
	run func(context.Context, *app.App, []bus.DeadLetter) error,
) *cobra.Command {
	var (
		filter bus.DeadLetterFilter
		all    bool
	)
	command := &cobra.Command{Use: use, Short: short, Example: example, Args: Arguments(0, 0)}
	command.Flags().StringVar(&filter.Subscription, "subscription", "", "only those of this subscription")
	command.Flags().StringVar(&filter.Topic, "topic", "", "only those of this topic")
	command.Flags().StringVar((*string)(&filter.Status), "status", "", "only DEAD, RETRYING or PERMANENT_FAILURE")
	CompleteFlag(command, "subscription", c.CompleteFromQuery(storedSubscriptions))
	CompleteFlag(command, "topic", c.CompleteFromQuery("SELECT DISTINCT topic FROM bus_subscriptions ORDER BY topic"))
	CompleteFlag(command, "status", Choices(bus.Waiting, bus.Replaying, bus.PermanentlyFailed))
	if acts {
		command.Args = Arguments(0, 1)
		command.Flags().BoolVar(&all, "all", false, "every dead letter")
	}
	command.RunE = c.WithData(func(ctx context.Context, a *app.App, args []string) error {
		filter.Status = bus.DeadLetterStatus(strings.ToUpper(string(filter.Status)))
		if !slices.Contains([]bus.DeadLetterStatus{"", bus.Waiting, bus.Replaying, bus.PermanentlyFailed}, filter.Status) {
			return Usagef("--status must be DEAD, RETRYING or PERMANENT_FAILURE")
		}
		if filtered := all || filter != (bus.DeadLetterFilter{}); acts && filtered == (len(args) == 1) {
			return Usagef("name one dead letter by its id, or else give a filter or --all")
		}
		if len(args) == 1 {
			whole, err := findDead(ctx, a, args[0])
			if err != nil {
				return err
			}
			return run(ctx, a, []bus.DeadLetter{whole.DeadLetter})
		}
		known, err := bus.Registered(ctx, a.DB)
		if err != nil {
			return err
		}
		if name := filter.Subscription; name != "" && !slices.Contains(known, name) {
			return Usagef("there is no subscription %q; `pabal dead list` names that of each dead letter", name)
		}
		letters, err := matchingDead(ctx, a, filter)
		if err != nil {
			return err
		}
		return run(ctx, a, letters)
	})
	return c.WithJSON(command)
}

func matchingDead(ctx context.Context, a *app.App, filter bus.DeadLetterFilter) ([]bus.DeadLetter, error) {
	letters := []bus.DeadLetter{}
	err := a.Bus.WalkDeadLetters(ctx, filter, func(some []bus.DeadLetter) error {
		letters = append(letters, some...)
		return nil
	})
	return letters, err
}

// knownSubscriptions names, once each, the letters' subscriptions that this process can run.
func knownSubscriptions(a *app.App, letters []bus.DeadLetter) []string {
	return slices.DeleteFunc(a.Bus.Subscriptions(), func(name string) bool {
		return !slices.ContainsFunc(letters, func(l bus.DeadLetter) bool { return l.Subscription == name })
	})
}

func findDead(ctx context.Context, a *app.App, typed string) (bus.WholeDeadLetter, error) {
	id, err := parseID(typed, "pabal dead list")
	if err != nil {
		return bus.WholeDeadLetter{}, err
	}
	letter, err := a.Bus.DeadLetter(ctx, id)
	return letter, IfNotFound(err, "`pabal dead list` shows them")
}

func (c *Invocation) listDead(_ context.Context, a *app.App, letters []bus.DeadLetter) error {
	slices.Reverse(letters)
	return Report(c, letters, func(t *Table) {
		if len(letters) == 0 {
			t.Line("No dead letters.")
			return
		}
		t.Row("ID", "STATUS", "SUBSCRIPTION", "SINCE", "REPLAYS", "LAST ERROR")
		for _, l := range letters {
			t.Row(l.ID, l.Status, l.Subscription, LocalTime(&l.CreatedAt, a.Config.Timezone), l.Replays,
				fmt.Sprintf("%.100s", l.LastError))
		}
	})
}

func (c *Invocation) showDead(ctx context.Context, a *app.App, args []string) error {
	l, err := findDead(ctx, a, args[0])
	if err != nil {
		return err
	}
	return Report(c, l, func(t *Table) {
		t.Row("Dead letter", l.ID)
		t.Row("Status", l.Status)
		t.Row("Subscription", l.Subscription)
		t.Row("Topic", l.Topic)
		t.Row("Key", l.Key)
		t.Row("Event", l.EventID)
		t.Row("Replays", l.Replays)
		t.Row("Payload", string(l.Payload))
		for _, attempt := range l.Attempts {
			ended := LocalTime(&attempt.EndedAt, a.Config.Timezone)
			t.Row(fmt.Sprint("Attempt ", attempt.Number), ended, attempt.Outcome, OrDash(attempt.Error))
		}
	})
}

type retried struct {
	DeadLetterID int64 `json:"deadLetterId"`
	// Outcome is QUEUED for a subscription that only another process runs.
	Outcome bus.Outcome `json:"outcome"`
	Error   *string     `json:"error"`
}

func (c *Invocation) retryDead(ctx context.Context, a *app.App, letters []bus.DeadLetter) error {
	for _, l := range letters {
		if _, err := a.Bus.RetryDeadLetter(ctx, l.ID); err != nil {
			return err
		}
	}
	defer a.Work(ctx, knownSubscriptions(a, letters)...)()

	results, failed := make([]retried, len(letters)), 0
	for i, l := range letters {
		results[i] = retried{DeadLetterID: l.ID, Outcome: "QUEUED"}
		if !a.HasHandler(l.Subscription) {
			continue
		}
		last, err := a.Bus.Await(ctx, l.Subscription, l.EventID)
		if err != nil {
			return OrLeftQueued(err)
		}
		if results[i].Outcome, results[i].Error = last.Outcome, last.Error; last.Outcome != bus.Succeeded {
			failed++
		}
	}
	err := Report(c, results, func(t *Table) {
		for _, result := range results {
			t.Row(result.DeadLetterID, result.Outcome, OrDash(result.Error))
		}
		t.Line("Retried %s.", Counted(len(results), "dead letter"))
	})
	if err == nil && failed > 0 {
		return fmt.Errorf("%s failed again; `pabal dead show ID` has each error", Counted(failed, "dead letter"))
	}
	return err
}

// discardDead goes on past a refusal, so that one letter that is being retried does not block the rest.
func (c *Invocation) discardDead(ctx context.Context, a *app.App, letters []bus.DeadLetter) error {
	var failures error
	discarded := []bus.DeadLetter{}
	for _, l := range letters {
		err := a.Bus.DiscardDeadLetter(ctx, l.ID)
		if err == nil {
			discarded = append(discarded, l)
			continue
		}
		failures = errors.Join(failures, err)
		if _, refused := errors.AsType[*apperr.Error](err); !refused {
			break
		}
	}
	err := Report(c, discarded, func(t *Table) { t.Line("Discarded %s.", Counted(len(discarded), "dead letter")) })
	return errors.Join(err, failures)
}
