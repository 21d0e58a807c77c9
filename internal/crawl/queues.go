package crawl

import (
	"context"
	"log/slog"
	"sync"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/sqs"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/settings"
)

// QueueOptions name the SQS queues that carry tasks and triggers. A queue with no URL is off.
type QueueOptions struct {
	TaskQueueURL, TriggerQueueURL string
	sqs.Options
}

// Settings binds each setting to its field.
func (o *QueueOptions) Settings() settings.List {
	return append(settings.List{
		settings.New("sqs.task_queue_url", "", &o.TaskQueueURL, settings.Optional(settings.HTTPURL),
			"Queue, standard or FIFO, that carries crawl tasks; without it, workers take them from the database"),
		settings.New("sqs.trigger_queue_url", "", &o.TriggerQueueURL, settings.Optional(settings.HTTPURL),
			"Queue from which crawl-api takes triggers, such as EventBridge Scheduler sends"),
	}, o.Options.Settings()...)
}

// queues are one process's connections to SQS. Each is nil when it is off.
type queues struct{ tasks, triggers *sqs.Queue }

// open prepares the queues that this process uses. It does not call SQS yet.
func (o QueueOptions) open(ctx context.Context, c app.Config, log *slog.Logger) (q queues, err error) {
	o.Visibility, o.Log = c.Bus.Lease, log
	if o.TaskQueueURL != "" && !c.WithoutBrokers {
		if q.tasks, err = sqs.Open(ctx, o.TaskQueueURL, o.Options); err != nil {
			return q, err
		}
	}
	if o.TriggerQueueURL != "" && !c.WithoutBrokers && c.HasRole(roleAPI) {
		if o.TriggerQueueURL == o.TaskQueueURL {
			return q, apperr.InvalidField("sqs.trigger_queue_url", "SAME_QUEUE",
				"must be another queue than sqs.task_queue_url")
		}
		q.triggers, err = sqs.Open(ctx, o.TriggerQueueURL, o.Options)
	}
	return q, err
}

// connect sends the crawler's messages through the queues. It returns the loop that receives them until ctx ends.
func (m *Module) connect(q queues, a *app.App) (receive func(context.Context)) {
	var triggers bus.Inbox
	if q.tasks != nil {
		m.Crawler.RelayTasks(q.tasks.Send, m.SQS.Timeout)
	}
	if q.triggers != nil {
		triggers = m.Crawler.SubscribeTriggers()
	}
	return func(ctx context.Context) {
		var running sync.WaitGroup
		defer running.Wait()
		if q.triggers != nil {
			running.Go(func() { q.triggers.Feed(ctx, triggers, string(crawler.TriggerReceived)) })
		}
		if q.tasks != nil && a.Config.HasRole(roleWorker) {
			q.tasks.Work(ctx, sqs.Worker{
				Bus: a.Bus, Subscription: crawler.WorkerSubscription, Forwarder: crawler.RelaySubscription,
				Concurrency: m.Options.Concurrency, EventOf: m.Crawler.EventOf, Now: a.DB.Now,
			})
		}
	}
}

// ping leaves out the cause, since /readyz needs no token. The workers log it.
func (q queues) ping(ctx context.Context) error {
	for _, queue := range []*sqs.Queue{q.tasks, q.triggers} {
		if queue != nil && queue.Ping(ctx) != nil {
			return apperr.New(apperr.Unavailable, "SQS_UNAVAILABLE",
				"SQS does not answer, or lacks a queue of the sqs.* settings; tasks wait in the database")
		}
	}
	return nil
}
