package console

import (
	"cmp"
	"context"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

type jobList struct {
	Listing[cron.State]
	Jobs []Option
}

func (c *Console) addBackbone() {
	c.Page("subscriptions", Show(chosenDatabase, "subscriptions", func(v *Visit) (Listing[bus.SubscriptionStats], error) {
		stats, err := c.Bus.Stats(v.Context())
		slices.SortStableFunc(stats, func(a, b bus.SubscriptionStats) int { return cmp.Compare(urgency(b), urgency(a)) })
		return listInMemory(v, stats, func(s bus.SubscriptionStats) (string, bool) {
			show := v.Query("show")
			keep := show == "" || show == "owed" && s.Backlog > 0 || show == "dead" && s.DeadLetters > 0
			return s.Name + " " + s.Topic, keep
		}), err
	}))

	c.Page("jobs", Show(chosenDatabase, "jobs", func(v *Visit) (jobList, error) {
		page, err := c.ViewFor(v.Scope).Jobs(v.Context(), cron.Filter{Words: v.Words(), Job: v.Query("job")}, v.Paging())
		return jobList{ListOf(v, page), namesAsOptions(c.Cron.Jobs())}, err
	}))
	c.Act("jobs/run", chosenDatabase, func(v *Visit) error {
		started, err := db.Returning(v.Context(), c.DB, func(ctx context.Context, tx *db.Tx) (cron.Started, error) {
			return c.Cron.RunNow(ctx, tx, v.Posted("name"))
		})
		return v.GoBack(err, v.Say("The job %s is queued.", started.Name))
	})
}

// urgency puts first what is failing, and then what is behind. It ignores a moment's backlog, or
// rows would change places at every refresh.
func urgency(s bus.SubscriptionStats) int {
	switch {
	case s.DeadLetters > 0:
		return 2
	case s.OldestAgeSeconds != nil && *s.OldestAgeSeconds > 60:
		return 1
	}
	return 0
}
