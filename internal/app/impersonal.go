package app

import (
	"github.com/pabal-dev/pabal/internal/backbone/clock"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
	"github.com/pabal-dev/pabal/internal/config"
)

// impersonal is all that a read token sees whole. It does not depend on the roles, since a peer or another
// process on this database may have others.
func impersonal(c config.Config) ops.Impersonal {
	i := ops.Impersonal{
		Topics: db.Patterns{c.News.Topic},
		// These alerts quote no event: they hold counts, times, hosts and HTTP statuses.
		Causes: db.Patterns{"audit *", "webhook-*", "untrusted-proxy:*", ops.CauseLogHeld, clock.Cause},
	}
	for _, application := range []string{"crawl", "news"} {
		i.Topics = append(i.Topics, application+".*", "cron."+application+"-*")
		i.Checks = append(i.Checks, application+".*")
		for _, kind := range []string{"", "dead-letter:", "permanent-failure:", "dead-letter:job.", "permanent-failure:job."} {
			i.Causes = append(i.Causes, kind+application+"-*")
		}
	}
	return i
}
