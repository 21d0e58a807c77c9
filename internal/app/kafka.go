package app

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/kafka"
	"github.com/pabal-dev/pabal/internal/backbone/bus/sqs"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/config"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// brokers are a process's connections to Kafka and SQS. Each is nil when it is off.
type brokers struct {
	kafka           *kafka.Edge
	tasks, triggers *sqs.Queue
	triggerInbox    bus.Inbox
}

func (a *App) connectKafka() (err error) {
	k := a.Config.Kafka
	if len(k.Brokers) == 0 {
		return nil
	}
	var topics []string
	if a.Config.HasRole("shop") {
		topics = event.Topics()
	}
	if a.Crawl != nil {
		topics = append(topics, string(crawler.ProductChanged), string(crawler.RunFinished))
	}
	if a.News != nil && a.Config.News.Publish {
		topics = append(topics, a.Config.News.Topic)
	}
	a.kafka, err = kafka.New(a.Bus, topics, kafka.Options{
		Brokers: k.Brokers, TopicPrefix: k.TopicPrefix, TLS: k.TLS, CAFile: k.CAFile, CertFile: k.CertFile, KeyFile: k.KeyFile,
		Mechanism: k.Mechanism, Username: k.Username, Password: k.Password.Reveal(),
		CreateTopics: k.CreateTopics, Partitions: k.Partitions, ReplicationFactor: k.ReplicationFactor,
		Timeout: k.Timeout, SessionTimeout: k.SessionTimeout, MaxBacklog: k.MaxBacklog, Log: a.log,
	})
	if err != nil || !a.Config.HasRole("shop") {
		return err
	}
	for _, service := range config.ShopRoles() {
		a.kafka.Consume(service, slices.DeleteFunc(a.Bus.Subscriptions(), func(name string) bool { return !strings.HasPrefix(name, service+".") }))
	}
	a.Cron.Add(cron.Job{Name: "kafka-prune", Expression: a.Config.Kafka.PruneCron, Missed: cron.RunOnce,
		Run: func(ctx context.Context, _ cron.Slot) error { return a.kafka.ForgetOldIDs(ctx) }})
	return nil
}

func (a *App) connectSQS(ctx context.Context) (err error) {
	s := a.Config.SQS
	options := sqs.Options{Endpoint: s.Endpoint, Region: s.Region, Timeout: s.Timeout, Wait: s.Wait, Visibility: a.Config.Bus.Lease, Log: a.log}
	if a.Crawl != nil && s.TaskQueueURL != "" {
		if a.tasks, err = sqs.Open(ctx, s.TaskQueueURL, options); err != nil {
			return err
		}
		a.Crawl.RelayTasks(a.tasks.Send, s.Timeout)
	}
	if a.Config.HasRole("crawl-api") && s.TriggerQueueURL != "" {
		if s.TriggerQueueURL == s.TaskQueueURL {
			return apperr.InvalidField("sqs.trigger_queue_url", "SAME_QUEUE", "must be another queue than sqs.task_queue_url")
		}
		a.triggers, err = sqs.Open(ctx, s.TriggerQueueURL, options)
		a.triggerInbox = a.Crawl.TakeTriggers()
	}
	return err
}

// consumeBrokers takes in what the brokers bring, until ctx ends.
func (a *App) consumeBrokers(ctx context.Context) {
	var running sync.WaitGroup
	if a.kafka != nil {
		running.Go(func() { a.kafka.Run(ctx) })
	}
	if a.tasks != nil && a.Config.HasRole("crawl-worker") {
		running.Go(func() {
			a.tasks.Work(ctx, sqs.Worker{
				Bus: a.Bus, Subscription: crawler.WorkerSubscription, Forwarder: crawler.RelaySubscription, Concurrency: a.Config.Crawl.Concurrency,
				EventOf: a.Crawl.EventOf, LostAfter: a.Config.SQS.LostAfter, Now: a.DB.Now,
			})
		})
	}
	if a.triggers != nil {
		running.Go(func() { a.triggers.Feed(ctx, a.triggerInbox, string(crawler.TriggerReceived)) })
	}
	running.Wait()
}

// brokersAnswer backs /readyz, which needs no token: the cause goes to the log, by the workers.
func (a *App) brokersAnswer(ctx context.Context) error {
	if a.kafka != nil && a.kafka.Ping(ctx) != nil {
		return apperr.New(apperr.Unavailable, "KAFKA_UNAVAILABLE", "Kafka does not answer; events wait in the database")
	}
	for _, queue := range []*sqs.Queue{a.tasks, a.triggers} {
		if queue != nil && queue.Ping(ctx) != nil {
			return apperr.New(apperr.Unavailable, "SQS_UNAVAILABLE", "SQS does not answer, or lacks a queue of the sqs.* settings; tasks wait in the database")
		}
	}
	return nil
}

func relays() []string { return []string{kafka.Subscription, crawler.RelaySubscription} }

// warnOfIdleRelays tells of a relay whose messages pile up unless another process has its settings.
func (a *App) warnOfIdleRelays(ctx context.Context) error {
	registered, err := bus.Registered(ctx, a.DB)
	for _, name := range relays() {
		if slices.Contains(registered, name) && !a.Knows(name) && (name == kafka.Subscription || a.Crawl != nil) {
			a.log.Warn("this database sends to a broker that these settings lack; if no process has it any longer, run `pabal db unsubscribe "+name+"`", "subscription", name)
		}
	}
	return err
}

// awaitKafka lets a command's events leave before it ends, for as long as they do leave.
func (a *App) awaitKafka(ctx context.Context) {
	last, progressAt := -1, time.Now()
	for a.kafka != nil && ctx.Err() == nil {
		owed, err := bus.Owed(ctx, a.DB, kafka.Subscription)
		if err != nil || owed == 0 {
			return
		}
		if owed < last || last < 0 {
			last, progressAt = owed, time.Now()
		}
		if time.Since(progressAt) > a.Config.Kafka.Timeout {
			a.log.Warn("some events have not reached Kafka; they are kept, and leave when a server or a command runs again", "events", owed)
			return
		}
		bus.Pause(ctx, a.Config.Bus.PollInterval)
	}
}
