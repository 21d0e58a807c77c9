package ops

import (
	"context"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Status sums up a process and its database.
type Status struct {
	Services      []string `json:"services" nullable:"false" doc:"What this process holds: crawl, news, and the shop's services by name."`
	Backlog       int64    `json:"backlog" doc:"Messages not yet finished, running and delayed ones included."`
	Lagging       int64    `json:"lagging" doc:"Subscriptions with a message that has been due for over five minutes. A crawl's tasks wait for its pace, and count only if no worker is on them."`
	RatePerSecond float64  `json:"ratePerSecond"`
	DeadLetters   int64    `json:"deadLetters"`
	StuckWebhooks int64    `json:"stuckWebhooks" doc:"Webhooks that are switched on, and yet have events that they have not taken."`
	OpenAlerts    int64    `json:"openAlerts"`
}

// Well reports whether nothing needs a person.
func (s Status) Well() bool { return s.Lagging+s.DeadLetters+s.StuckWebhooks+s.OpenAlerts == 0 }

const lagLimit = 5 * time.Minute

// Status reads the figures of this process's database.
func (b Backbone) Status(ctx context.Context) (Status, error) {
	status := Status{Services: append([]string{}, b.Services...)}
	subscriptions, err := b.Bus.Stats(ctx)
	if err != nil {
		return status, err
	}
	for _, s := range subscriptions {
		status.Backlog += s.Backlog
		status.DeadLetters += s.DeadLetters
		status.RatePerSecond += s.RatePerSecond
	}
	waits, err := bus.Waits(ctx, b.DB, lagLimit)
	if err != nil {
		return status, err
	}
	for _, wait := range waits {
		if wait.Overdue > lagLimit && (!wait.Worked || !slices.Contains(b.Paced, wait.Subscription)) {
			status.Lagging++
		}
	}
	if status.StuckWebhooks, err = b.Webhooks.CountStuck(ctx); err != nil {
		return status, err
	}
	open, err := alert.List(ctx, b.DB, alert.Open, db.Paging{Size: 1})
	status.OpenAlerts = open.TotalElements
	return status, err
}

// PeerStatus is one peer's Status, or why it gave none.
type PeerStatus struct {
	Status
	URL     string
	Failure error
}

// Statuses asks all peers side by side.
func (p Peers) Statuses(ctx context.Context) []PeerStatus {
	statuses := make([]PeerStatus, len(p.urls))
	var asking sync.WaitGroup
	for i, peer := range p.urls {
		asking.Go(func() {
			statuses[i].URL = peer
			statuses[i].Failure = p.ask(ctx, peer, http.MethodGet, "/status", nil, &statuses[i].Status)
		})
	}
	asking.Wait()
	return statuses
}
