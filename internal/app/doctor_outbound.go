package app

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/doctor"
)

func (e *Examination) otlp() doctor.Check {
	endpoint := e.app.Config.Trace.OTLPEndpoint
	if endpoint == "" {
		return doctor.Known("otlp", doctor.Off("trace.otlp_endpoint is not set"))
	}
	return doctor.Check{Name: "otlp", Probe: func(ctx context.Context) doctor.Result { return doctor.OTLP(ctx, endpoint) }}
}

func (e *Examination) alertChannels() []doctor.Check {
	a := e.app.Config.Alert
	return []doctor.Check{
		{Name: "slack", Probe: func(ctx context.Context) doctor.Result {
			if a.SlackWebhookURL == "" {
				return doctor.Off("alert.slack_webhook_url is not set")
			}
			return doctor.Slack(ctx, e.http, a.SlackWebhookURL.Reveal())
		}},
		{Name: "pagerduty", Probe: func(ctx context.Context) doctor.Result {
			if a.PagerDutyRoutingKey == "" {
				return doctor.Off("alert.pagerduty_routing_key is not set")
			}
			return doctor.PagerDuty(ctx, e.http, a.PagerDutyBaseURL, a.PagerDutyRoutingKey.Reveal())
		}},
	}
}
