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
	listing[cron.State]
	Jobs []option
}

func (c *console) addBackbone() {
	c.page("subscriptions", show(chosenDatabase, "subscriptions", func(v *visit) (listing[bus.SubscriptionStats], error) {
		stats, err := c.Bus.Stats(v.ctx())
		slices.SortStableFunc(stats, func(a, b bus.SubscriptionStats) int { return cmp.Compare(urgency(b), urgency(a)) })
		return listInMemory(v, stats, func(s bus.SubscriptionStats) (string, bool) {
			return s.Name + " " + s.Topic, map[string]bool{"": true, "owed": s.Backlog > 0, "dead": s.DeadLetters > 0}[v.Query("show")]
		}), err
	}))

	c.page("jobs", show(chosenDatabase, "jobs", func(v *visit) (jobList, error) {
		page, err := c.ViewFor(v.Scope).Jobs(v.ctx(), cron.Filter{Words: v.words(), Job: v.Query("job")}, v.paging())
		return jobList{listOf(v, page), namesAsOptions(c.Cron.Jobs())}, err
	}))
	c.act("jobs/run", chosenDatabase, func(v *visit) error {
		started, err := db.Returning(v.ctx(), c.DB, func(ctx context.Context, tx *db.Tx) (cron.Started, error) {
			return c.Cron.RunNow(ctx, tx, v.form("name"))
		})
		return v.goBack(err, v.say("The job %s is queued.", started.Name))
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
