package config

import "time"

// Kafka holds the kafka.* settings.
type Kafka struct {
	Brokers     []string // Empty when Kafka is off.
	TopicPrefix string

	TLS                       bool
	CAFile, CertFile, KeyFile string
	Mechanism, Username       string
	Password                  Secret

	CreateTopics                  bool
	Partitions, ReplicationFactor int
	Timeout, SessionTimeout       time.Duration
	MaxBacklog                    int
	PruneCron                     string
}

func (k *Kafka) settings() []setting {
	return []setting{
		declareList("kafka.brokers", "", &k.Brokers, optionalList(brokerAddress),
			"Kafka's brokers, as HOST:PORT; without them, events stay in the database"),
		declare("kafka.topic_prefix", "", &k.TopicPrefix, optional(topicName),
			"Put before the name of every topic and consumer group, such as staging."),
		declare("kafka.tls", "false", &k.TLS, boolean,
			"Whether brokers are reached over TLS; any of the three files turns it on too"),
		declare("kafka.tls_ca_file", "", &k.CAFile, verbatim[string],
			"PEM file of the authorities to trust in place of the system's"),
		declare("kafka.tls_cert_file", "", &k.CertFile, verbatim[string],
			"PEM file of a client certificate"),
		declare("kafka.tls_key_file", "", &k.KeyFile, verbatim[string],
			"PEM file of the client certificate's key"),
		declare("kafka.sasl_mechanism", "", &k.Mechanism, optional(oneOf("plain", "scram-sha-256", "scram-sha-512")),
			"SASL mechanism: plain, scram-sha-256 or scram-sha-512"),
		declare("kafka.username", "", &k.Username, verbatim[string],
			"SASL user"),
		declareSecret("kafka.password", "", &k.Password, token,
			"SASL password"),
		declare("kafka.create_topics", "true", &k.CreateTopics, boolean,
			"Whether missing topics are created"),
		declare("kafka.partitions", "3", &k.Partitions, between(1, 10_000),
			"Partitions of a topic that is created"),
		declare("kafka.replication_factor", "0", &k.ReplicationFactor, between(0, 100),
			"Replicas of a topic that is created; 0 takes the broker's default"),
		declare("kafka.timeout", "10s", &k.Timeout, duration,
			"Time allowed for one batch or call, after which it is sent again"),
		declare("kafka.session_timeout", "10s", &k.SessionTimeout, duration,
			"How long a dead consumer keeps its partitions; brokers accept no less than 6s by default"),
		declare("kafka.max_backlog", "10000", &k.MaxBacklog, between(1, 10_000_000),
			"Messages that a service may have waiting in its database before it stops polling"),
		declare("kafka.prune_cron", "30 3 * * *", &k.PruneCron, schedule,
			"When the ids of events that no topic holds any longer are forgotten"),
	}
}

// SQS holds the sqs.* settings.
type SQS struct {
	TaskQueueURL, TriggerQueueURL string // Each empty when that queue is off.
	Endpoint, Region              string
	Timeout, Wait, LostAfter      time.Duration
}

func (s *SQS) settings() []setting {
	return []setting{
		declare("sqs.task_queue_url", "", &s.TaskQueueURL, optional(httpURL),
			"Queue, standard or FIFO, that carries crawl tasks; without it, workers take them from the database"),
		declare("sqs.trigger_queue_url", "", &s.TriggerQueueURL, optional(httpURL),
			"Queue from which crawl-api takes triggers, such as EventBridge Scheduler sends"),
		declare("sqs.endpoint", "", &s.Endpoint, optional(httpURL),
			"Address of SQS, for a stand-in or a VPC endpoint; without it, that of the region"),
		declare("sqs.region", "", &s.Region, verbatim[string],
			"AWS region; without it, that in the queue's URL, else the AWS SDK's"),
		declare("sqs.timeout", "10s", &s.Timeout, duration,
			"Time allowed for one call to SQS, besides a long poll's wait"),
		declare("sqs.wait", "20s", &s.Wait, duration,
			"How long a poll of an empty queue waits; at most 20s"),
		declare("sqs.lost_after", "1m", &s.LostAfter, duration,
			"How long a task may wait for a message that may be lost before a worker takes it without one"),
	}
}
