package app

import (
	"cmp"
	"context"
	"os"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/alert/notify"
	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

func (a *App) openWebhooks(ctx context.Context) error {
	stored, err := a.DB.StoredSchemas(ctx)
	w := a.Config.Webhook
	a.Webhooks = webhook.New(a.DB, a.Bus, webhook.Options{
		Topics: a.topicsOf(stored), Timeout: w.Timeout, RetryDelays: w.RetryDelays, MaxPause: w.MaxPause, Concurrency: w.Concurrency,
	})
	return err
}

// topicsOf returns the public topics that some roles publish. A hook gets only what is published
// in its own database, so one on any other topic would stay silent.
func (a *App) topicsOf(roles []string) []string {
	topics := slices.DeleteFunc(event.Topics(), func(topic string) bool { return !slices.Contains(roles, shopPublisherOf(topic)) })
	if slices.Contains(roles, "crawl") {
		topics = append(topics, string(crawler.ProductChanged), string(crawler.RunFinished))
	}
	if slices.Contains(roles, "news") && a.Config.News.Publish {
		topics = append(topics, a.Config.News.Topic)
	}
	return topics
}

func shopPublisherOf(topic string) (role string) {
	noun, _, _ := strings.Cut(topic, ".")
	return cmp.Or(map[string]string{"stock": "product", "analytics": "order"}[noun], noun)
}

// sendAlerts tells the channels that are set, until ctx ends.
func (a *App) sendAlerts(ctx context.Context) {
	c := a.Config.Alert
	host, _ := os.Hostname() // it is only a label
	source := cmp.Or(c.Source, host, "pabal")

	var channels []notify.Channel
	if c.SlackWebhookURL != "" {
		channels = append(channels, notify.Slack{
			WebhookURL: c.SlackWebhookURL.Reveal(), Source: source, Zone: a.Config.Timezone,
			Interval: c.SlackInterval, Gather: c.SlackGather, MaxGather: c.SlackMaxGather, RemindAfter: c.SlackRemindAfter,
		})
	}
	if c.PagerDutyRoutingKey != "" {
		channels = append(channels, notify.PagerDuty{
			BaseURL: c.PagerDutyBaseURL, RoutingKey: c.PagerDutyRoutingKey.Reveal(), Source: source,
			MinSeverity: alert.Severity(strings.ToUpper(c.PagerDutySeverity)),
		})
	}
	notify.New(a.DB, a.Bus, notify.Options{
		PollInterval: c.PollInterval, Timeout: c.Timeout, RetryDelay: c.RetryDelay, MaxRetryDelay: c.MaxRetryDelay, MaxPause: c.MaxPause,
		Log: a.log, Metrics: a.metrics,
	}, channels...).Run(ctx)
}
