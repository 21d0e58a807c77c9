package app

import (
	"context"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/doctor"
	"github.com/pabal-dev/pabal/internal/config"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/crawl/mustit"
	"github.com/pabal-dev/pabal/internal/news/safetydata"
)

// errNoTurn means that good manners leave no time for the next request.
var errNoTurn = errors.New("the wait between two requests passes the deadline")

func (e *Examination) mustit(ctx context.Context) doctor.Check {
	if off, isUnused := e.unused("mustit", "crawl", "", true); isUnused {
		return off
	}
	c := e.app.Config.Crawl
	var interval time.Duration
	if c.Rate > 0 {
		interval = time.Duration(float64(time.Second) / c.Rate)
	}
	check := e.afterOpening(ctx, "mustit", func(ctx context.Context) doctor.Result {
		var login string
		if e.stored.has("crawl") {
			pausedUntil, err := crawler.New(e.stored.db, bus.New(nil, bus.Options{}), crawler.Options{}).PausedUntil(ctx)
			if err == nil {
				// The seller that is likeliest still to exist.
				login, err = db.Value[string](ctx, e.stored.db, "SELECT login FROM crawl_sellers ORDER BY last_success_at IS NULL, last_success_at DESC, id LIMIT 1")
			}
			if err != nil && !errors.Is(err, db.ErrNotFound) {
				return doctor.Fail(doctor.MendUnreadable, err)
			}
			if pausedUntil.After(time.Now()) {
				return doctor.Warn("if that recurs, lower crawl.rate", "not called: the site asked for a pause until %s", pausedUntil.Format(time.RFC3339))
			}
		}
		if login == "" && c.BaseURL == config.Default().Crawl.BaseURL {
			return doctor.Off("no seller is known, so the site was not called")
		}
		return e.visit(ctx, login, interval)
	})
	check.Slack = min(2*interval, e.timeout)
	return check
}

// visit reads robots.txt, gets a guest token and, given a seller, lists one item.
func (e *Examination) visit(ctx context.Context, login string, interval time.Duration) doctor.Result {
	options := crawlOptions(e.app.Config, e.app.log)
	var lastTurn time.Time
	site := mustit.NewClient(mustit.Options{
		BaseURL: options.Endpoints.BaseURL, UserAgent: options.UserAgent, Timeout: options.Timeout, ObeyRobots: options.ObeyRobots,
		Pace: func(ctx context.Context, crawlDelay time.Duration) error {
			turn := lastTurn.Add(max(interval, crawlDelay))
			if deadline, _ := ctx.Deadline(); turn.After(deadline) {
				return errNoTurn
			}
			bus.Pause(ctx, time.Until(turn))
			lastTurn = time.Now()
			return ctx.Err()
		},
	})
	defer site.Close()
	if login == "" {
		return judgeSite(site.Probe(ctx), "it gives a guest token; there is no seller to list")
	}
	reply, err := site.Get(ctx, options.Endpoints.ListURL(login, 0, 1))
	if err == nil {
		_, err = mustit.ParseList(reply.Body)
	}
	return judgeSite(err, "it lists the shop "+login)
}

func judgeSite(err error, success string) doctor.Result {
	switch _, throttled := errors.AsType[*mustit.Throttled](err); {
	case err == nil:
		return doctor.Pass("%s", success)
	case errors.Is(err, errNoTurn):
		return doctor.Warn("give a longer --timeout", "not checked to the end: by crawl.rate or robots.txt, %v", errNoTurn)
	case throttled:
		return doctor.Warn("try again later; if that recurs, lower crawl.rate", "%v", err)
	case errors.Is(err, mustit.ErrBlocked), errors.Is(err, mustit.ErrDisallowed):
		return doctor.Fail("the site does not want these requests: stop crawling it, or ask its operator", err)
	}
	return doctor.Fail("check crawl.base_url and crawl.list_path, and that the site can be reached from here", err)
}

func (e *Examination) news() doctor.Check {
	n := e.app.Config.News
	if off, isUnused := e.unused("news", "news", "news.api_key", n.APIKey != ""); isUnused {
		return off
	}
	return doctor.Check{Name: "news", Probe: func(ctx context.Context) doctor.Result {
		api := safetydata.NewClient(newsOptions(e.app.Config, e.app.log).API)
		defer api.Close()
		_, err := api.Fetch(ctx, time.Now(), 1, 1)
		switch _, refused := errors.AsType[*safetydata.Refusal](err); {
		case err == nil:
			return doctor.Pass("the API takes the key; this used one call of the daily quota")
		case errors.Is(err, safetydata.ErrQuota):
			return doctor.Warn("if that recurs, make news.collect_cron less frequent", "%v", err)
		case refused:
			return doctor.Fail("", err)
		}
		return doctor.Fail("check news.base_url, and that it can be reached from here; each try may use one call of the daily quota", err)
	}}
}
