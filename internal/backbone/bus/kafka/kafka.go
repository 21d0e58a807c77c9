// Package kafka carries the bus's events between databases, and to whoever else reads Kafka.
//
// Outbound, a subscription of the bus produces each event to Kafka. Inbound, each service has a consumer group that
// stores what it polls in the bus's inbox, and only then commits the offsets. Retries and dead letters are left to the
// bus.
package kafka

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/settings"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/sasl/plain"
	"github.com/twmb/franz-go/pkg/sasl/scram"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Subscription is the name of the subscription that produces.
const Subscription = "kafka"

// The headers of a record.
const (
	headerEventID     = "event_id"
	headerTraceparent = "traceparent"
	headerRetries     = "retry_count"
)

// Connector is one process's connection to Kafka.
type Connector struct {
	bus     *bus.Bus
	options Options
	common  []kgo.Opt
	client  *kgo.Client
	admin   *kadm.Client
	topics  []string
	inboxes map[string]bus.Inbox // by service
	created sync.Map             // the names of the topics that are known to exist
}

// NewClient returns an edge that can only be probed, since it has no bus. Nothing connects until there is work.
func NewClient(topics []string, options Options) (*Connector, error) {
	common, err := options.connection()
	if err != nil {
		return nil, err
	}
	e := &Connector{options: options, common: common, topics: topics, inboxes: map[string]bus.Inbox{}}
	if e.client, err = kgo.NewClient(append(producerOptions(options), common...)...); err != nil {
		return nil, apperr.InField("kafka.brokers", err)
	}
	e.admin = kadm.NewClient(e.client)
	return e, nil
}

// New returns an edge that produces the bus's events of some topics.
func New(b *bus.Bus, topics []string, options Options) (*Connector, error) {
	e, err := NewClient(topics, options)
	if err != nil {
		return nil, err
	}
	e.bus = b
	b.Forward(bus.Subscription{Name: Subscription, Ordered: true, Timeout: options.Timeout}, bus.Forwarder{
		Topics: append([]string{string(bus.DeadLettered), string(bus.PermanentFailures)}, topics...), Send: e.produce,
	})
	return e, nil
}

func (o Options) connection() ([]kgo.Opt, error) {
	options := []kgo.Opt{
		kgo.SeedBrokers(o.Brokers...), kgo.ClientID("pabal"), kgo.DisableClientMetrics(),
		// The defaults would take several seconds to notice a new topic, or a broker that is back.
		kgo.MetadataMinAge(250 * time.Millisecond),
		kgo.RetryBackoffFn(func(tries int) time.Duration {
			return min(time.Duration(tries)*100*time.Millisecond, time.Second)
		}),
	}
	switch credentials := (scram.Auth{User: o.Username, Pass: o.Password.Reveal()}); o.Mechanism {
	case "plain":
		options = append(options, kgo.SASL(plain.Auth{User: o.Username, Pass: o.Password.Reveal()}.AsMechanism()))
	case "scram-sha-256":
		options = append(options, kgo.SASL(credentials.AsSha256Mechanism()))
	case "scram-sha-512":
		options = append(options, kgo.SASL(credentials.AsSha512Mechanism()))
	}
	if (o.Mechanism == "") != (o.Username == "") || (o.Username == "") != (o.Password == "") {
		return nil, apperr.InvalidField("kafka.sasl_mechanism", "SASL_INCOMPLETE",
			"goes with kafka.username and kafka.password; set all three, or none")
	}
	if !o.TLS && o.CAFile == "" && o.CertFile == "" && o.KeyFile == "" {
		return options, nil
	}
	config, err := o.tlsConfig()
	return append(options, kgo.DialTLSConfig(config)), err
}

func (o Options) tlsConfig() (*tls.Config, error) {
	config := &tls.Config{MinVersion: tls.VersionTLS12}
	if o.CAFile != "" {
		authorities, err := os.ReadFile(o.CAFile)
		if config.RootCAs = x509.NewCertPool(); err == nil && !config.RootCAs.AppendCertsFromPEM(authorities) {
			err = errors.New("it holds no PEM certificate")
		}
		if err != nil {
			return nil, apperr.InField("kafka.tls_ca_file", err)
		}
	}
	if o.CertFile != "" || o.KeyFile != "" {
		certificate, err := tls.LoadX509KeyPair(o.CertFile, o.KeyFile)
		if err != nil {
			return nil, apperr.InvalidField("kafka.tls_cert_file", "BAD_KEY_PAIR", "with kafka.tls_key_file: %v", err)
		}
		config.Certificates = []tls.Certificate{certificate}
	}
	return config, nil
}

// Consume gives a service a consumer group, for those of its subscriptions whose topic Kafka
// carries. Call it before the bus is registered.
func (e *Connector) Consume(service string, subscriptions []string) {
	if inbox := e.bus.Inbox(subscriptions, e.topics); len(inbox.Topics()) > 0 {
		e.inboxes[service] = inbox
	}
}

// Run consumes until ctx ends. The bus runs the producer.
func (e *Connector) Run(ctx context.Context) {
	var running sync.WaitGroup
	for service, inbox := range e.inboxes {
		running.Go(func() {
			log := e.options.Log.With("service", service)
			bus.Every(ctx, time.Second, log, "joining Kafka's consumer group", func(ctx context.Context) error {
				return e.consume(ctx, service, inbox)
			})
		})
	}
	// Create the topics early, so that others can subscribe before the first event and a wrong setting is logged at
	// once.
	bus.Every(ctx, 5*time.Second, e.options.Log, "reaching Kafka", func(ctx context.Context) error {
		ctx, cancel := context.WithTimeout(ctx, e.options.Timeout)
		defer cancel()
		if err := e.Ping(ctx); err != nil {
			return err
		}
		return e.ensureTopics(ctx, e.prefixed(e.topics))
	})
	running.Wait()
}

// Ping reports whether a broker answers.
func (e *Connector) Ping(ctx context.Context) error {
	switch err := e.client.Ping(ctx); {
	case err == nil:
		return nil
	case isAny(err, kerr.SaslAuthenticationFailed, kerr.UnsupportedSaslMechanism, kerr.IllegalSaslState):
		return fmt.Errorf("the broker refuses kafka.sasl_mechanism, kafka.username or kafka.password: %w", err)
	case errors.Is(err, io.EOF): // some brokers just hang up on a wrong password
		return fmt.Errorf("the broker hangs up; check kafka.tls, kafka.sasl_mechanism, "+
			"kafka.username and kafka.password: %w", err)
	default:
		return fmt.Errorf("no broker of kafka.brokers answers: %w", err)
	}
}

// Close disconnects the producer. Stop the bus first.
func (e *Connector) Close() { e.client.Close() }

// Options configure the connection. Kafka is off when there are no Brokers.
type Options struct {
	Brokers     []string
	TopicPrefix string

	TLS                       bool
	CAFile, CertFile, KeyFile string
	Mechanism, Username       string
	Password                  settings.Secret

	CreateTopics                  bool
	Partitions, ReplicationFactor int
	Timeout, SessionTimeout       time.Duration
	MaxBacklog                    int
	PruneCron                     string

	Log *slog.Logger
}

// Settings binds each setting to its field.
func (o *Options) Settings() settings.List {
	return settings.List{
		settings.New("kafka.brokers", "", &o.Brokers, settings.OptionalList(settings.BrokerAddress),
			"Kafka's brokers, as HOST:PORT; without them, events stay in the database").Common(),
		settings.New("kafka.topic_prefix", "", &o.TopicPrefix, settings.Optional(settings.TopicName),
			"Put before the name of every topic and consumer group, such as staging."),
		settings.New("kafka.tls", "false", &o.TLS, settings.Bool,
			"Whether brokers are reached over TLS; any of the three files turns it on too"),
		settings.New("kafka.tls_ca_file", "", &o.CAFile, settings.Verbatim[string],
			"PEM file of the authorities to trust in place of the system's"),
		settings.New("kafka.tls_cert_file", "", &o.CertFile, settings.Verbatim[string],
			"PEM file of a client certificate"),
		settings.New("kafka.tls_key_file", "", &o.KeyFile, settings.Verbatim[string],
			"PEM file of the client certificate's key"),
		settings.Choice("kafka.sasl_mechanism", "", &o.Mechanism, []string{"plain", "scram-sha-256", "scram-sha-512"},
			"SASL mechanism: plain, scram-sha-256 or scram-sha-512"),
		settings.New("kafka.username", "", &o.Username, settings.Verbatim[string], "SASL user"),
		settings.New("kafka.password", "", &o.Password, settings.SecretLine, "SASL password"),
		settings.New("kafka.create_topics", "true", &o.CreateTopics, settings.Bool,
			"Whether missing topics are created"),
		settings.New("kafka.partitions", "3", &o.Partitions, settings.Between(1, 10_000),
			"Partitions of a topic that is created"),
		settings.New("kafka.replication_factor", "0", &o.ReplicationFactor, settings.Between(0, 100),
			"Replicas of a topic that is created; 0 takes the broker's default"),
		settings.New("kafka.timeout", "10s", &o.Timeout, settings.Duration,
			"Time allowed for one batch or call, after which it is sent again"),
		settings.New("kafka.session_timeout", "10s", &o.SessionTimeout, settings.Duration,
			"How long a dead consumer keeps its partitions; brokers accept no less than 6s by default"),
		settings.New("kafka.max_backlog", "10000", &o.MaxBacklog, settings.Between(1, 10_000_000),
			"Messages that a service may have waiting in its database before it stops polling"),
		settings.New("kafka.prune_cron", "30 3 * * *", &o.PruneCron, settings.Schedule,
			"When the ids of events that no topic holds any longer are forgotten"),
	}
}
