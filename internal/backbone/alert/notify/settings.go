package notify

import (
	"cmp"
	"log/slog"
	"os"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/platform/settings"
)

// Options configure a Notifier. A failed call is retried for as long as it takes: a channel is never given up.
type Options struct {
	Source                          string
	Slack                           Slack
	PagerDuty                       PagerDuty
	PollInterval, Timeout, MaxPause time.Duration
	RetryDelay, MaxRetryDelay       time.Duration

	Log     *slog.Logger
	Metrics prometheus.Registerer
}

// Slack is an incoming webhook. It hears of an alert when it opens, worsens, lasts and clears.
type Slack struct {
	WebhookURL settings.Secret
	// Source names the installation.
	Source            string
	Zone              *time.Location
	Interval          time.Duration
	Gather, MaxGather time.Duration
	RemindAfter       time.Duration
}

// PagerDuty is an integration of the Events API v2. An alert is triggered once, again only if it
// worsens, and resolved once.
type PagerDuty struct {
	BaseURL    string
	RoutingKey settings.Secret
	// Source names the installation.
	Source      string
	MinSeverity alert.Severity
}

// Settings binds each setting to its field.
func (o *Options) Settings() settings.List {
	return settings.List{
		settings.New("alert.source", "", &o.Source, settings.Optional(settings.Line),
			"Name of this installation in Slack and PagerDuty; without it, the host's name"),
		settings.New("alert.slack_webhook_url", "", &o.Slack.WebhookURL, settings.SecretURL,
			"A Slack incoming webhook; without it, no alert goes to Slack").Common(),
		settings.New("alert.slack_interval", "1s", &o.Slack.Interval, settings.DurationOrZero,
			"Least time between two Slack messages, for all processes together"),
		settings.New("alert.slack_gather", "5s", &o.Slack.Gather, settings.DurationOrZero,
			"How long a new alert's cause must be quiet before Slack is told, so that a storm is one message"),
		settings.New("alert.slack_max_gather", "30s", &o.Slack.MaxGather, settings.DurationOrZero,
			"Longest wait for that quiet"),
		settings.New("alert.slack_remind_after", "4h", &o.Slack.RemindAfter, settings.Duration,
			"Least time before Slack is reminded of an open alert whose count has grown"),
		settings.New("alert.pagerduty_routing_key", "", &o.PagerDuty.RoutingKey, settings.PastedKey,
			"Integration key for PagerDuty's Events API v2; without it, nobody is paged").Common(),
		settings.New("alert.pagerduty_base_url", "https://events.pagerduty.com", &o.PagerDuty.BaseURL, settings.HTTPURL,
			"Address of PagerDuty's Events API"),
		settings.Choice("alert.pagerduty_min_severity", "warning", &o.PagerDuty.MinSeverity,
			[]string{"warning", "high", "critical"}, "Least severity that goes to PagerDuty: warning, high or critical"),
		settings.New("alert.poll_interval", "250ms", &o.PollInterval, settings.Duration,
			"How often a server with a channel looks for alerts to send"),
		settings.New("alert.timeout", "10s", &o.Timeout, settings.Duration,
			"Time allowed for one call to Slack or PagerDuty"),
		settings.New("alert.retry_delay", "1s", &o.RetryDelay, settings.Duration,
			"Wait after a channel's failure; it doubles with each further one"),
		settings.New("alert.max_retry_delay", "1m", &o.MaxRetryDelay, settings.Duration, "Longest such wait"),
		settings.New("alert.max_pause", "15m", &o.MaxPause, settings.Duration,
			"Longest Retry-After of a channel that is obeyed"),
	}
}

// Channels returns the channels that the settings turn on. zone is that of the times in their messages.
func (o Options) Channels(zone *time.Location) (channels []Channel) {
	host, _ := os.Hostname() // it is only a label
	source := cmp.Or(o.Source, host, "pabal")
	if o.Slack.WebhookURL != "" {
		o.Slack.Source, o.Slack.Zone = source, zone
		channels = append(channels, o.Slack)
	}
	if o.PagerDuty.RoutingKey != "" {
		o.PagerDuty.Source = source
		o.PagerDuty.MinSeverity = alert.Severity(strings.ToUpper(string(o.PagerDuty.MinSeverity)))
		channels = append(channels, o.PagerDuty)
	}
	return channels
}
