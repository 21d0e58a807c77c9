package app

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/doctor"
	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/config"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/news/collector"
)

// Examination is the checks of one set of settings. Its clients are those that serve would use,
// on a bus that has no database and never runs.
type Examination struct {
	app     *App
	timeout time.Duration
	http    *fetch.Client
	checks  []doctor.Check
	closers []func()
	// refusals are the settings that a client would not take.
	refusals []error

	opening sync.Once
	stored  storedData
}

// Examine prepares the checks, each of which has timeout. Nothing connects before Run.
func Examine(ctx context.Context, c config.Config, timeout time.Duration) *Examination {
	a := &App{Config: c, log: slog.New(slog.DiscardHandler)}
	a.Bus = bus.New(nil, bus.Options{Log: a.log})
	a.Cron = cron.New(nil, a.Bus, cron.Options{Zone: c.Timezone, Log: a.log})
	if c.HasRole("crawl") {
		a.Crawl = crawler.New(nil, a.Bus, crawlOptions(c, a.log))
	}
	if c.HasRole("news") {
		a.News = collector.New(nil, a.Bus, newsOptions(c, a.log))
	}
	// Twice the timeout, so that the deadline that counts is the check's.
	e := &Examination{app: a, timeout: timeout, http: fetch.New(fetch.Options{UserAgent: "Pabal", Timeout: 2 * timeout})}
	e.checks = slices.Concat(
		[]doctor.Check{e.setUp(ctx), {Name: "listen", Probe: func(ctx context.Context) doctor.Result { return doctor.Listen(ctx, e.http, c.Listen) }}},
		e.database(ctx), []doctor.Check{e.redis(), e.kafka()}, e.queues(ctx), e.processes(ctx),
		[]doctor.Check{e.mustit(ctx), e.news(), e.toss(), e.smtp(), e.fcm(), e.search(), e.otlp()},
		e.alertChannels(), e.attention(ctx))
	return e
}

// Refusals returns the faults that only a client finds in its settings, such as a malformed smtp.url.
func (e *Examination) Refusals() error { return errors.Join(e.refusals...) }

// Run runs the checks side by side. It stores nothing, and notifies nobody.
func (e *Examination) Run(ctx context.Context) []doctor.Result {
	return doctor.Run(ctx, e.timeout, e.checks)
}

// Close disconnects.
func (e *Examination) Close() {
	e.http.Close()
	for _, drop := range e.closers {
		drop()
	}
	if e.stored.db != nil {
		_ = e.stored.db.Close() // nothing was written
	}
}

func (e *Examination) refused(name string, err error) doctor.Check {
	e.refusals = append(e.refusals, err)
	return doctor.Known(name, doctor.Fail("", err))
}

// unused returns the check of a connection whose setting is empty, or whose role runs elsewhere.
func (e *Examination) unused(name, role, setting string, isSet bool) (_ doctor.Check, isUnused bool) {
	switch {
	case !e.app.Config.HasRole(role):
		return doctor.Known(name, doctor.Off("only the role "+role+" uses it")), true
	case !isSet:
		return doctor.Known(name, doctor.Off(setting+" is not set")), true
	}
	return doctor.Check{}, false
}

// reaching is the check of a connection that either works or does not.
func reaching(name string, probe func(context.Context) error, success, mend string) doctor.Check {
	return doctor.Check{Name: name, Probe: func(ctx context.Context) doctor.Result {
		if err := probe(ctx); err != nil {
			return doctor.Fail(mend, err)
		}
		return doctor.Pass("%s", success)
	}}
}
