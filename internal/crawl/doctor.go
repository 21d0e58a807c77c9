package crawl

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/bus/sqs"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/doctor"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/crawl/mustit"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

func (m *Module) doctorChecks(ctx context.Context, d *app.Doctor) []doctor.Check {
	site := d.IfUsed("mustit", name, "", true, func() (doctor.Check, error) { return m.siteCheck(ctx, d), nil })
	pace := d.IfUsed("crawl-pace", name, "", true, func() (doctor.Check, error) { return m.paceCheck(ctx, d), nil })
	var q queues
	if d.Config.HasRole(name) {
		var err error
		if q, err = m.SQS.open(ctx, d.Config, d.Log); err != nil {
			return []doctor.Check{d.Refused("sqs", err), site, pace}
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
		queue("sqs-triggers", roleAPI, "sqs.trigger_queue_url", q.triggers), site, pace,
	}
}

func (m *Module) siteCheck(ctx context.Context, d *app.Doctor) doctor.Check {
	check := d.AfterOpening(ctx, "", func(ctx context.Context) doctor.Result {
		var login string
		if stored := d.DatabaseOf(name); stored != nil {
			pausedUntil, err := crawler.PausedUntil(ctx, stored, sellers.MustItHost)
			if err == nil {
				// The seller that is likeliest still to exist.
				login, err = db.Value[string](ctx, stored,
					`SELECT login FROM crawl_sellers WHERE login <> ''
					ORDER BY last_success_at IS NULL, last_success_at DESC, id LIMIT 1`)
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
			return doctor.Off("no seller on MustIt is known, so the site was not called")
		}
		return m.probeSite(ctx, login)
	})
	check.Slack = min(2*m.Options.Interval(), d.Timeout)
	return check
}

// probeSite reads robots.txt, gets a guest token and, given a seller, lists one item.
func (m *Module) probeSite(ctx context.Context, login string) doctor.Result {
	site, visit := mustit.New(m.Options.ForClients(time.Now), m.Options.Endpoints), m.Options.LoneVisit()
	defer site.Close()
	if login == "" {
		return siteResult(site.Probe(ctx, visit), "it gives a guest token; there is no seller to list")
	}
	_, err := site.Read(ctx, visit, source.Shop{Login: login}, source.Request{Step: source.Meta, PageSize: 1})
	return siteResult(err, "it lists the shop "+login)
}

// paceCheck says by how much the schedules ask for more than the pace allows.
func (m *Module) paceCheck(ctx context.Context, d *app.Doctor) doctor.Check {
	return d.AfterOpening(ctx, "", func(ctx context.Context) doctor.Result {
		stored := d.DatabaseOf(name)
		if stored == nil {
			return doctor.Off("there are no schedules to read")
		}
		over, err := crawler.Overloads(ctx, stored, &m.Options)
		if err != nil {
			return doctor.Fail(doctor.FixUnreadable, err)
		}
		if len(over) == 0 {
			return doctor.Pass("the schedules fit the pace at every host")
		}
		sentences := make([]string, len(over))
		for i, load := range over {
			late := "prices are read on time, but stock is older than asked"
			if !load.PricesFit() {
				late = fmt.Sprintf("prices alone take %d, so they are read late", load.Prices)
			}
			sentences[i] = fmt.Sprintf("the schedules ask %s for %d requests an hour, %d%% of the %d allowed: %s",
				load.Host, load.Demand(), load.Percent(), load.Allowed, late)
		}
		return doctor.Warn("lengthen refreshAfter or the schedules' periods, or raise crawl.rate", "%s",
			strings.Join(sentences, "; "))
	})
}

func siteResult(err error, success string) doctor.Result {
	switch _, throttled := errors.AsType[*source.Throttled](err); {
	case err == nil:
		return doctor.Pass("%s", success)
	case errors.Is(err, crawler.ErrNoTurn):
		return doctor.Warn("give a longer --timeout", "not checked to the end: by crawl.rate or robots.txt, %v", crawler.ErrNoTurn)
	case throttled:
		return doctor.Warn("try again later; if that recurs, lower crawl.rate", "%v", err)
	case errors.Is(err, source.ErrBlocked), errors.Is(err, source.ErrDisallowed):
		return doctor.Fail("the site does not want these requests: stop crawling it, or ask its operator", err)
	}
	return doctor.Fail("check crawl.base_url and crawl.list_path, and that the site can be reached from here", err)
}
