// Package watch tells people of what matches their saved filters, by Slack, mail or webhook. An application decides
// what matches, and records it in the transaction that found it.
//
//	Record -> matches -> gathered into numbered batches -> for each channel, one message of the batches it has not told
//
// Everything but Record changes a watch's rows under the lock of its row in watches. So batches commit in the order of
// their numbers, and a channel needs to remember only the last that it told.
package watch

import (
	"context"
	"embed"
	"log/slog"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook/post"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/mail"
	"github.com/pabal-dev/pabal/internal/platform/lang"
)

//go:embed migrations
var migrations embed.FS

// Schema returns the package's migrations. It also needs those of alert, bus and cron.
func Schema() db.Schema { return db.Schema{Name: "watch", Files: migrations} }

// Options configure a Service.
type Options struct {
	// Language is that of a watch that chooses none.
	Language lang.Code
	// Zone is that of digests' schedules, and of the times in messages.
	Zone *time.Location
	// Mail is nil if there is no mail server.
	Mail *mail.Sender
	// Retention is how long told matches and sent messages are kept.
	Retention time.Duration
	Log       *slog.Logger
}

const (
	postTimeout = 15 * time.Second
	// sendTimeout also covers the making of an attachment.
	sendTimeout = 10 * time.Minute
	// sendersPerChannel is generous, so that receivers that hang leave senders for the others.
	sendersPerChannel = 64
)

// Service keeps the watches of one database.
type Service struct {
	db            *db.DB
	bus           *bus.Bus
	cron          *cron.Scheduler
	options       Options
	client        *post.Client
	kinds         []string
	subscriptions []string
}

// New returns a service with no kinds.
func New(d *db.DB, b *bus.Bus, scheduler *cron.Scheduler, options Options) *Service {
	return &Service{db: d, bus: b, cron: scheduler, options: options, client: post.New(postTimeout)}
}

// Close drops the idle connections.
func (s *Service) Close() { s.client.Close() }

// Subscriptions names the subscriptions that gather and send the matches of the registered kinds.
func (s *Service) Subscriptions() []string { return slices.Clone(s.subscriptions) }

// Kind is one application's sort of watch. F is its filter, which is stored as JSON.
type Kind[F any] struct {
	// Name is a short lower-case word, such as "crawl". It is stored, so it must never change.
	Name string
	// Check refuses a filter that cannot be used.
	Check func(context.Context, db.Querier, F) error
	// Attach, if set, makes the file for a digest's mail. It is called outside any transaction.
	Attach func(ctx context.Context, w Watch[F], from, to time.Time) (mail.Attachment, error)
}

// Watches are the watches of one kind.
type Watches[F any] struct {
	service *Service
	db      *db.DB
	kind    Kind[F]
}

// Register adds a kind's subscriptions and its digest job, so call it before the bus is registered. Each kind has its
// own, so that only a process that has the application handles its watches.
func Register[F any](s *Service, kind Kind[F]) *Watches[F] {
	ws := &Watches[F]{service: s, db: s.db, kind: kind}
	s.kinds, s.subscriptions = append(s.kinds, kind.Name), append(s.subscriptions, string(matchedTopic(kind.Name)))
	matchedTopic(kind.Name).HandleBatch(s.bus, bus.Subscription{Name: string(matchedTopic(kind.Name))},
		func(ctx context.Context, tx *db.Tx, batch bus.Batch[event]) error {
			if err := lockWatches(ctx, tx, batch.Events); err != nil {
				return err
			}
			return batch.Each(tx, ws.matched)
		})
	for _, c := range allChannels {
		topic := dueTopic(kind.Name, c)
		s.subscriptions = append(s.subscriptions, string(topic))
		topic.HandleCall(s.bus, bus.Subscription{Name: string(topic), Timeout: sendTimeout, Concurrency: sendersPerChannel},
			func(ctx context.Context, lease *bus.Lease, e event) (db.Work, error) {
				return ws.deliver(ctx, lease, e.WatchID, c)
			})
	}
	s.cron.Add(cron.Job{Name: ws.digestJob(), Missed: cron.RunOnce, Commit: ws.digest})
	return ws
}

// event names a watch that has work to do. It holds nothing else, since operators can read events.
type event struct {
	WatchID int64 `json:"watchId"`
}

// Each topic has one subscription, of the same name.
func matchedTopic(kind string) bus.Topic[event] {
	return bus.Topic[event]("watch." + kind + ".matched")
}

func dueTopic(kind string, c Channel) bus.Topic[event] {
	return bus.Topic[event]("watch." + kind + "." + c.word())
}
