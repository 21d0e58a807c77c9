package app

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus/kafka"
	"github.com/pabal-dev/pabal/internal/backbone/doctor"
	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/backbone/token"
)

// Doctor holds the checks of `pabal doctor` for one set of settings. It uses the clients that a server would use, but
// opens no application.
type Doctor struct {
	Config Config
	// Timeout is that of each check.
	Timeout time.Duration
	// Log discards, for the clients that need one.
	Log *slog.Logger

	http   *fetch.Client
	kafka  *kafka.Edge
	checks []doctor.Check
	// refusals are the settings that a client would not take.
	refusals []error
	opening  sync.Once
	stored   storedData
}

// NewDoctor prepares the checks. Nothing connects before Run.
func NewDoctor(ctx context.Context, c Config, timeout time.Duration) *Doctor {
	// The client has twice the timeout, so that the deadline that counts is the check's.
	client := fetch.New(fetch.Options{UserAgent: "Pabal", Timeout: 2 * timeout})
	d := &Doctor{Config: c, Timeout: timeout, Log: slog.New(slog.DiscardHandler), http: client}
	listen := func(ctx context.Context) doctor.Result { return doctor.Listen(ctx, client, c.Listen) }
	d.checks = slices.Concat([]doctor.Check{d.setUp(ctx), {Name: "listen", Probe: listen}}, d.database(ctx),
		[]doctor.Check{d.IfUsed("kafka", "", "kafka.brokers", len(c.Kafka.Brokers) > 0, d.kafkaCheck)}, d.peers(ctx))
	for _, application := range c.descriptions() {
		if application.Doctor != nil {
			d.checks = append(d.checks, application.Doctor(ctx, d)...)
		}
	}
	d.checks = slices.Concat(d.checks, d.monitoring(), d.attention(ctx))
	return d
}

// Refusals returns the faults that only a client finds in its settings, such as a malformed smtp.url.
func (d *Doctor) Refusals() []error { return d.refusals }

// Run runs the checks side by side. It stores nothing, and notifies nobody.
func (d *Doctor) Run(ctx context.Context) []doctor.Result {
	return doctor.Run(ctx, d.Timeout, d.checks)
}

// Close disconnects.
func (d *Doctor) Close() {
	d.http.Close()
	if d.kafka != nil {
		d.kafka.Close()
	}
	if d.stored.db != nil {
		_ = d.stored.db.Close() // nothing was written
	}
}

// IfUsed returns the check of a connection that only one role uses (or every process, for ""), and only when a setting
// is set. prepare builds the check without connecting, and fails if the client refuses its settings.
func (d *Doctor) IfUsed(name, role, setting string, isSet bool, prepare func() (doctor.Check, error)) doctor.Check {
	switch {
	case role != "" && !d.Config.HasRole(role):
		return doctor.Known(name, doctor.Off("only the role "+role+" uses it"))
	case !isSet:
		return doctor.Known(name, doctor.Off(setting+" is not set"))
	}
	check, err := prepare()
	if err != nil {
		return d.Refused(name, err)
	}
	check.Name = name
	return check
}

// Refused is the failed check of a client that does not take its settings.
func (d *Doctor) Refused(name string, err error) doctor.Check {
	if several, joined := err.(interface{ Unwrap() []error }); joined {
		d.refusals = append(d.refusals, several.Unwrap()...)
	} else {
		d.refusals = append(d.refusals, err)
	}
	return doctor.Known(name, doctor.Fail("", err))
}

func (d *Doctor) monitoring() []doctor.Check {
	check := func(name, setting string, isSet bool, probe doctor.Probe) doctor.Check {
		return d.IfUsed(name, "", setting, isSet, func() (doctor.Check, error) { return doctor.Check{Probe: probe}, nil })
	}
	endpoint, slack, pager := d.Config.OTLPEndpoint, d.Config.Alert.Slack, d.Config.Alert.PagerDuty
	return []doctor.Check{
		check("otlp", "trace.otlp_endpoint", endpoint != "", func(ctx context.Context) doctor.Result {
			return doctor.OTLP(ctx, endpoint)
		}),
		check("slack", "alert.slack_webhook_url", slack.WebhookURL != "", func(ctx context.Context) doctor.Result {
			return doctor.Slack(ctx, d.http, slack.WebhookURL.Reveal())
		}),
		check("pagerduty", "alert.pagerduty_routing_key", pager.RoutingKey != "", func(ctx context.Context) doctor.Result {
			return doctor.PagerDuty(ctx, d.http, pager.BaseURL, pager.RoutingKey.Reveal())
		}),
	}
}

func (d *Doctor) peers(ctx context.Context) (checks []doctor.Check) {
	if len(d.Config.Peers) == 0 {
		return []doctor.Check{doctor.Known("peers", doctor.Off("peers is not set"))}
	}
	for _, url := range d.Config.Peers {
		checks = append(checks, d.Calling(ctx, "peer", func(ctx context.Context, caller doctor.Caller) doctor.Result {
			return caller.Peer(ctx, url)
		}))
	}
	return checks
}

// Calling is the check of another Pabal. It signs with auth_secret, or else with the secret stored in this database.
func (d *Doctor) Calling(ctx context.Context, name string, probe func(context.Context, doctor.Caller) doctor.Result) doctor.Check {
	if secret := d.Config.AuthSecret; secret != "" {
		return doctor.Check{Name: name, Probe: func(ctx context.Context) doctor.Result {
			return probe(ctx, doctor.Caller{Client: d.http, Signer: token.SignerOf(secret.Reveal())})
		}}
	}
	return d.AfterOpening(ctx, name, func(ctx context.Context) doctor.Result {
		if stored := d.DatabaseOf("token"); stored != nil {
			if signer, err := token.StoredSigner(ctx, stored); err == nil {
				return probe(ctx, doctor.Caller{Client: d.http, Signer: signer})
			}
		}
		return doctor.Fail("give both processes the same auth_secret",
			errors.New("auth_secret is empty, and the database gives none to sign a call with"))
	})
}
