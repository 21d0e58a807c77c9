package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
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
	// Timeout limits each check.
	Timeout time.Duration
	// Log discards everything. It is for clients that require a logger.
	Log *slog.Logger

	http     *fetch.Client
	kafka    *kafka.Connector
	checks   []doctor.Check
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
	d.checks = slices.Concat(d.checks, []doctor.Check{d.smtp()}, d.monitoring(), d.storedProblems(ctx))
	return d
}

// Refusals returns the errors in the settings that only a client can find, such as a malformed URL.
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
		return doctor.Constant(name, doctor.Off("only the role "+role+" uses it"))
	case !isSet:
		return doctor.Constant(name, doctor.Off(setting+" is not set"))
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
	return doctor.Constant(name, doctor.Fail("", err))
}

func (d *Doctor) smtp() doctor.Check {
	return d.IfUsed("smtp", "", "smtp.url", d.Config.SMTPURL != "", func() (doctor.Check, error) {
		sender, err := d.Config.mailSender()
		return doctor.Reachable(sender.Probe, "the server answers, and takes any login in smtp.url; no mail was sent",
			"check the host, port and login in smtp.url; port 465 needs smtps://, and 587 smtp://"), err
	})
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
		return []doctor.Check{doctor.Constant("peers", doctor.Off("peers is not set"))}
	}
	for _, url := range d.Config.Peers {
		checks = append(checks, d.Calling(ctx, "peer", func(ctx context.Context, caller doctor.Caller) doctor.Result {
			return caller.Peer(ctx, url)
		}))
	}
	return checks
}

// Calling is the check of another Pabal. It signs with auth_secret, or else with the secret stored in this database.
func (d *Doctor) Calling(ctx context.Context, name string,
	probe func(context.Context, doctor.Caller) doctor.Result) doctor.Check {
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

func (d *Doctor) kafkaCheck() (_ doctor.Check, err error) {
	d.kafka, err = kafka.NewClient(d.Config.kafkaTopics(), d.Config.Kafka)
	return doctor.Check{Probe: d.probeKafka}, err
}

func (d *Doctor) probeKafka(ctx context.Context) doctor.Result {
	var elsewhere, otherPrefix []string
	for _, application := range d.Config.descriptions() {
		elsewhere = append(elsewhere, d.Config.otherServices(application)...)
	}
	cluster, err := d.kafka.Probe(ctx)
	if err == nil && len(elsewhere) > 0 {
		otherPrefix, err = d.kafka.GroupsOfOtherPrefixes(ctx, elsewhere)
	}
	if err != nil {
		return doctor.Fail(
			"check kafka.brokers, kafka.tls* and the SASL settings against the broker's listeners and ACLs", err)
	}
	result := judgeCluster(cluster, d.Config.Kafka)
	if len(otherPrefix) > 0 && result.Status != doctor.Failed {
		return doctor.Warn("give every service of one shop the same kafka.topic_prefix",
			"some services read only under another prefix, and would not get this one's events: %s",
			strings.Join(otherPrefix, ", "))
	}
	return result
}

func judgeCluster(cluster kafka.Cluster, k kafka.Options) doctor.Result {
	const create = "create them, check kafka.topic_prefix, or set kafka.create_topics to true"
	missing := len(cluster.Missing) + len(cluster.MissingForFailures)
	switch {
	case k.CreateTopics && missing > 0 && k.ReplicationFactor > cluster.Brokers:
		return doctor.Fail("lower kafka.replication_factor", fmt.Errorf(
			"no topic can be created with %d replicas, as the brokers number %d", k.ReplicationFactor, cluster.Brokers))
	case !k.CreateTopics && len(cluster.Missing) > 0:
		return doctor.Fail(create, errors.New("these topics are missing: "+strings.Join(cluster.Missing, ", ")))
	case !k.CreateTopics && missing > 0:
		return doctor.Warn(create, "dead letters cannot be copied to these missing topics: %s",
			strings.Join(cluster.MissingForFailures, ", "))
	case len(cluster.LowSizeLimit) > 0:
		return doctor.Warn(fmt.Sprintf("set their max.message.bytes to %d", kafka.MaxRecordBytes),
			"these topics would refuse an event of nearly 1 MiB, which then waits as a dead letter: %s",
			strings.Join(cluster.LowSizeLimit, ", "))
	case len(cluster.Missing) > 0:
		return doctor.Pass("every broker answers (%d); serve will create the missing topics (%d)",
			cluster.Brokers, len(cluster.Missing))
	}
	return doctor.Pass("every broker answers (%d), and the events' topics exist", cluster.Brokers)
}
