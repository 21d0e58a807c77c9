package app

import (
	"context"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/kafka"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// kafkaTopics returns the public topics of every application that this process runs any part of.
func (c Config) kafkaTopics() (topics []string) {
	for _, d := range c.descriptions() {
		if c.HasRole(d.Name) {
			topics = append(topics, c.topicsOf(namesOf(d.Services))...)
		}
	}
	return topics
}

func (a *App) connectKafka() (err error) {
	options := a.Config.Kafka
	if options.Log = a.Log; len(options.Brokers) == 0 || a.Config.WithoutBrokers {
		return nil
	}
	if a.kafka, err = kafka.New(a.Bus, a.Config.kafkaTopics(), options); err != nil {
		return err
	}
	for _, service := range a.Services {
		a.kafka.Consume(service, a.Bus.SubscriptionsOf(service))
	}
	// Only the services of one application read each other's events from Kafka, and remember their ids.
	if slices.ContainsFunc(a.Config.descriptions(), func(d Description) bool {
		return len(d.Services) > 1 && a.Config.HasRole(d.Name)
	}) {
		a.Cron.Add(cron.Job{Name: "kafka-prune", Expression: options.PruneCron, Missed: cron.RunOnce,
			Run: func(ctx context.Context, _ cron.Slot) error { return a.kafka.ForgetOldIDs(ctx) }})
	}
	return nil
}

// pingBrokers backs /readyz. That route is public, so the error leaves out the cause, which the workers log.
func (a *App) pingBrokers(ctx context.Context) (err error) {
	if a.kafka != nil && a.kafka.Ping(ctx) != nil {
		return apperr.New(apperr.Unavailable, "KAFKA_UNAVAILABLE", "Kafka does not answer; events wait in the database")
	}
	for _, r := range a.running {
		if r.Ready != nil && err == nil {
			err = r.Ready(ctx)
		}
	}
	return err
}

// relays names the subscriptions that send to a broker, whether or not these settings turn them on.
func (a *App) relays() []string {
	names := []string{kafka.Subscription}
	for _, r := range a.running {
		names = append(names, r.Relays...)
	}
	return names
}

// warnOfIdleRelays logs each relay whose messages pile up unless another process has its settings.
func (a *App) warnOfIdleRelays(ctx context.Context) error {
	registered, err := bus.Registered(ctx, a.DB)
	for _, name := range a.relays() {
		if slices.Contains(registered, name) && !a.HasHandler(name) {
			a.Log.Warn("this database sends to a broker that these settings lack; "+
				"if no process has it any longer, run `pabal db unsubscribe "+name+"`", "subscription", name)
		}
	}
	return err
}

// awaitKafka waits until a command's events have reached Kafka. It gives up when the backlog stops shrinking.
func (a *App) awaitKafka(ctx context.Context) {
	last, progressAt := -1, time.Now()
	for a.kafka != nil && ctx.Err() == nil {
		pending, err := bus.CountPending(ctx, a.DB, kafka.Subscription)
		if err != nil || pending == 0 {
			return
		}
		if pending < last || last < 0 {
			last, progressAt = pending, time.Now()
		}
		if time.Since(progressAt) > a.Config.Kafka.Timeout {
			a.Log.Warn("some events have not reached Kafka; they are kept, and leave when a server or a command runs again",
				"events", pending)
			return
		}
		bus.Pause(ctx, a.Config.Bus.PollInterval)
	}
}
