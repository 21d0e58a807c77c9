package crawl

import (
	"context"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/sqs"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/doctor"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/crawl/mustit"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

// errNoTurn means that the rate limit leaves no time for the next request.
var errNoTurn = errors.New("the wait between two requests passes the deadline")

func (m *Module) doctorChecks(ctx context.Context, d *app.Doctor) []doctor.Check {
	site := d.IfUsed("mustit", name, "", true, func() (doctor.Check, error) { return m.siteCheck(ctx, d), nil })
	var q queues
	if d.Config.HasRole(name) {
		var err error
		if q, err = m.SQS.open(ctx, d.Config, d.Log); err != nil {
			return []doctor.Check{d.Refused("sqs", err), site}
		}
	}
	queue := func(check, role, setting string, queue *sqs.Queue) doctor.Check {
		return d.IfUsed(check, role, setting, queue != nil, func() (doctor.Check, error) {
			fix := "check " + setting + ", sqs.region and sqs.endpoint, " +
				"and that AWS credentials are found which have sqs:GetQueueAttributes on it"
			return doctor.Reachable(queue.Ping, "the queue exists, and the credentials may read its attributes", fix), nil
		})
	}
	return []doctor.Check{
		queue("sqs-tasks", name, "sqs.task_queue_url", q.tasks),
		queue("sqs-triggers", roleAPI, "sqs.trigger_queue_url", q.triggers), site,
	}
}

func (m *Module) siteCheck(ctx context.Context, d *app.Doctor) doctor.Check {
	check := d.AfterOpening(ctx, "", func(ctx context.Context) doctor.Result {
		var login string
		if stored := d.DatabaseOf(name); stored != nil {
			pausedUntil, err := crawler.PausedUntil(ctx, stored)
			if err == nil {
				// The seller that is likeliest still to exist.
				login, err = db.Value[string](ctx, stored,
					"SELECT login FROM crawl_sellers ORDER BY last_success_at IS NULL, last_success_at DESC, id LIMIT 1")
			}
			if err != nil && !errors.Is(err, db.ErrNotFound) {
				return doctor.Fail(doctor.FixUnreadable, err)
			}
			if pausedUntil.After(time.Now()) {
				return doctor.Warn("if that recurs, lower crawl.rate",
					"not called: the site asked for a pause until %s", pausedUntil.Format(time.RFC3339))
			}
		}
		if login == "" && m.Options.Endpoints.BaseURL == mustit.DefaultBaseURL {
			return doctor.Off("no seller is known, so the site was not called")
		}
		return m.probeSite(ctx, login)
	})
	check.Slack = min(2*m.Options.Interval(), d.Timeout)
	return check
}

// probeSite reads robots.txt, gets a guest token and, given a seller, lists one item.
func (m *Module) probeSite(ctx context.Context, login string) doctor.Result {
	var lastTurn time.Time
	site := m.Options.NewClient(time.Now, func(ctx context.Context, crawlDelay time.Duration) error {
		turn := lastTurn.Add(max(m.Options.Interval(), crawlDelay))
		if deadline, _ := ctx.Deadline(); turn.After(deadline) {
			return errNoTurn
		}
		bus.Pause(ctx, time.Until(turn))
		lastTurn = time.Now()
		return ctx.Err()
	})
	defer site.Close()
	if login == "" {
		return siteResult(site.Probe(ctx), "it gives a guest token; there is no seller to list")
	}
	reply, err := site.Get(ctx, m.Options.Endpoints.ListURL(login, 0, 1))
	if err == nil {
		_, err = mustit.ParseList(reply.Body)
	}
	return siteResult(err, "it lists the shop "+login)
}

func siteResult(err error, success string) doctor.Result {
	switch _, throttled := errors.AsType[*source.Throttled](err); {
	case err == nil:
		return doctor.Pass("%s", success)
	case errors.Is(err, errNoTurn):
		return doctor.Warn("give a longer --timeout", "not checked to the end: by crawl.rate or robots.txt, %v", errNoTurn)
	case throttled:
		return doctor.Warn("try again later; if that recurs, lower crawl.rate", "%v", err)
	case errors.Is(err, source.ErrBlocked), errors.Is(err, source.ErrDisallowed):
		return doctor.Fail("the site does not want these requests: stop crawling it, or ask its operator", err)
	}
	return doctor.Fail("check crawl.base_url and crawl.list_path, and that the site can be reached from here", err)
}
