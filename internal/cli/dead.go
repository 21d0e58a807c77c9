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

func (c *invocation) deadCommand() *cobra.Command {
	return group("dead", "Look at, retry or discard dead letters",
		c.deadSelection("list", "List dead letters", false, c.listDead),
		c.withJSON(&cobra.Command{
			Use: "show ID", Short: "Show a dead letter with its payload and each error", Args: arguments(1, 1),
			RunE: c.withData(c.showDead),
		}),
		c.deadSelection("retry [ID]", "Deliver one dead letter again, or all that match, and wait", true, c.retryDead),
		c.deadSelection("discard [ID]", "Give up one dead letter, or all that match", true, c.discardDead))
}

// deadSelection makes a command that works on the dead letters that an id or a filter selects.
// One that acts on them must be told --all to take every one.
func (c *invocation) deadSelection(use, short string, acts bool, run func(context.Context, *app.App, []bus.DeadLetter) error) *cobra.Command {
	var (
		filter bus.DeadLetterFilter
		all    bool
	)
	command := &cobra.Command{Use: use, Short: short, Args: arguments(0, 0)}
	command.Flags().StringVar(&filter.Subscription, "subscription", "", "only those of this subscription")
	command.Flags().StringVar(&filter.Topic, "topic", "", "only those of this topic")
	command.Flags().StringVar((*string)(&filter.Status), "status", "", "only DEAD, RETRYING or PERMANENT_FAILURE")
	if acts {
		command.Args = arguments(0, 1)
		command.Flags().BoolVar(&all, "all", false, "every dead letter")
	}
	command.RunE = c.withData(func(ctx context.Context, a *app.App, args []string) error {
		filter.Status = bus.DeadLetterStatus(strings.ToUpper(string(filter.Status)))
		if !slices.Contains([]bus.DeadLetterStatus{"", bus.Waiting, bus.Replaying, bus.PermanentlyFailed}, filter.Status) {
			return usagef("--status must be DEAD, RETRYING or PERMANENT_FAILURE")
		}
		if filtered := all || filter != (bus.DeadLetterFilter{}); acts && filtered == (len(args) == 1) {
			return usagef("name one dead letter by its id, or else give a filter or --all")
		}
		if len(args) == 1 {
			whole, err := findDead(ctx, a, args[0])
			if err != nil {
				return err
			}
			return run(ctx, a, []bus.DeadLetter{whole.DeadLetter})
		}
		if known, err := bus.Registered(ctx, a.DB); err != nil {
			return err
		} else if filter.Subscription != "" && !slices.Contains(known, filter.Subscription) {
			return usagef("there is no subscription %q; `pabal dead list` names that of each dead letter", filter.Subscription)
		}
		letters, err := matchingDead(ctx, a, filter)
		if err != nil {
			return err
		}
		return run(ctx, a, letters)
	})
	return c.withJSON(command)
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
	return letter, ifNotFound(err, "`pabal dead list` shows them")
}

func (c *invocation) listDead(_ context.Context, a *app.App, letters []bus.DeadLetter) error {
	slices.Reverse(letters)
	return report(c, letters, func(t *table) {
		if len(letters) == 0 {
			t.line("No dead letters.")
			return
		}
		t.row("ID", "STATUS", "SUBSCRIPTION", "SINCE", "REPLAYS", "LAST ERROR")
		for _, l := range letters {
			t.row(l.ID, l.Status, l.Subscription, localTime(&l.CreatedAt, a.Config.Timezone), l.Replays, fmt.Sprintf("%.100s", l.LastError))
		}
	})
}

func (c *invocation) showDead(ctx context.Context, a *app.App, args []string) error {
	l, err := findDead(ctx, a, args[0])
	if err != nil {
		return err
	}
	return report(c, l, func(t *table) {
		t.row("Dead letter", l.ID)
		t.row("Status", l.Status)
		t.row("Subscription", l.Subscription)
		t.row("Topic", l.Topic)
		t.row("Key", l.Key)
		t.row("Event", l.EventID)
		t.row("Replays", l.Replays)
		t.row("Payload", string(l.Payload))
		for _, attempt := range l.Attempts {
			t.row(fmt.Sprint("Attempt ", attempt.Number), localTime(&attempt.EndedAt, a.Config.Timezone), attempt.Outcome, orDash(attempt.Error))
		}
	})
}

type retried struct {
	DeadLetterID int64 `json:"deadLetterId"`
	// Outcome is QUEUED for a subscription that only another process runs.
	Outcome bus.Outcome `json:"outcome"`
	Error   *string     `json:"error"`
}

func (c *invocation) retryDead(ctx context.Context, a *app.App, letters []bus.DeadLetter) error {
	for _, l := range letters {
		if _, err := a.Bus.RetryDeadLetter(ctx, l.ID); err != nil {
			return err
		}
	}
	defer a.Work(ctx, knownSubscriptions(a, letters)...)()

	results, failed := make([]retried, len(letters)), 0
	for i, l := range letters {
		results[i] = retried{DeadLetterID: l.ID, Outcome: "QUEUED"}
		if !a.Knows(l.Subscription) {
			continue
		}
		last, err := a.Bus.Await(ctx, l.Subscription, l.EventID)
		if err != nil {
			return orLeftQueued(err)
		}
		if results[i].Outcome, results[i].Error = last.Outcome, last.Error; last.Outcome != bus.Succeeded {
			failed++
		}
	}
	err := report(c, results, func(t *table) {
		for _, result := range results {
			t.row(result.DeadLetterID, result.Outcome, orDash(result.Error))
		}
		t.line("Retried %s.", counted(len(results), "dead letter"))
	})
	if err == nil && failed > 0 {
		return fmt.Errorf("%s failed again; `pabal dead show ID` has each error", counted(failed, "dead letter"))
	}
	return err
}

// discardDead goes on past a refusal, so that one letter that is being retried does not shield the rest.
func (c *invocation) discardDead(ctx context.Context, a *app.App, letters []bus.DeadLetter) error {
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
	return errors.Join(report(c, discarded, func(t *table) { t.line("Discarded %s.", counted(len(discarded), "dead letter")) }), failures)
}
