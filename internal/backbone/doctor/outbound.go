package doctor

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracehttp"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

// OTLP exports a batch of no spans, with the exporter's own client and so its OTEL_* variables.
func OTLP(ctx context.Context, endpoint string) Result {
	const fix = "point trace.otlp_endpoint at a collector's OTLP/HTTP port, usually 4318 (4317 is gRPC)"
	target, err := trace.ExportURL(endpoint)
	if err != nil {
		return Fail(fix, err)
	}
	client := otlptracehttp.NewClient(otlptracehttp.WithEndpointURL(target),
		otlptracehttp.WithRetry(otlptracehttp.RetryConfig{Enabled: false}))
	if err = client.Start(ctx); err == nil {
		err = errors.Join(client.UploadTraces(ctx, nil), client.Stop(context.WithoutCancel(ctx)))
	}
	if err != nil {
		// The body is left out, as it may echo a key from OTEL_EXPORTER_OTLP_HEADERS.
		cause, _, _ := strings.Cut(err.Error(), "body: ")
		return Fail(fix, errors.New(strings.TrimRight(cause, " (:")))
	}
	return Pass("%s takes traces", target)
}

// slackCode is all of a reply that is shown: a page could echo the URL, which is the secret.
var slackCode = regexp.MustCompile(`^[a-z_]{1,64}$`)

// Slack posts a message with no text. Slack refuses that for being empty only once it has found the webhook.
func Slack(ctx context.Context, client *fetch.Client, webhookURL string) Result {
	reply, err := client.Send(ctx, http.MethodPost, webhookURL, nil, []byte("{}"))
	if err != nil {
		return Fail("check alert.slack_webhook_url, and that Slack can be reached from here", err)
	}
	code := slackCode.FindString(strings.TrimSpace(string(reply.Body)))
	emptyMessage := []string{"no_text", "invalid_payload", "missing_text_or_fallback_or_attachments"}
	switch {
	case reply.Status == http.StatusBadRequest && slices.Contains(emptyMessage, code):
		return Pass("Slack knows the webhook; nothing was posted")
	case reply.Status/100 == 2, reply.Status/100 == 5, reply.Status == http.StatusTooManyRequests:
		return Warn("try again; if it stays so, check that alert.slack_webhook_url is Slack's",
			"HTTP %d does not say whether the webhook exists", reply.Status)
	}
	return Fail("make a new incoming webhook in Slack, and put its URL in alert.slack_webhook_url",
		fmt.Errorf("the webhook answered %d %s", reply.Status, code))
}

const routingKeyLength = 32

// PagerDuty checks the key's form, and that the Events API answers. The key is not sent: only an event could try it.
func PagerDuty(ctx context.Context, client *fetch.Client, baseURL, routingKey string) Result {
	const fix = "check alert.pagerduty_base_url, and that it can be reached from here"
	reply, err := client.Send(ctx, http.MethodGet, baseURL+"/v2/enqueue", nil, nil)
	switch {
	case err != nil:
		return Fail(fix, err)
	case reply.Status >= http.StatusInternalServerError:
		return Fail(fix, fmt.Errorf("%s answered %d", baseURL, reply.Status))
	case len(routingKey) != routingKeyLength:
		return Warn("put the service's Events API v2 integration key in alert.pagerduty_routing_key, not a REST API key",
			"the routing key has %d characters, where PagerDuty's have %d", len(routingKey), routingKeyLength)
	}
	return Pass("%s answers; the key has the right length, but only a page could prove it", baseURL)
}
