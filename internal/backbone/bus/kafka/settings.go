package kafka

import (
	"log/slog"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/settings"
)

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
