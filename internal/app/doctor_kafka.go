package app

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/bus/kafka"
	"github.com/pabal-dev/pabal/internal/backbone/doctor"
)

func (d *Doctor) kafkaCheck() (_ doctor.Check, err error) {
	d.kafka, err = kafka.NewClient(d.Config.kafkaTopics(), d.Config.Kafka)
	return doctor.Check{Probe: d.probeKafka}, err
}

func (d *Doctor) probeKafka(ctx context.Context) doctor.Result {
	var elsewhere, deaf []string
	for _, application := range d.Config.descriptions() {
		elsewhere = append(elsewhere, d.Config.otherServices(application)...)
	}
	cluster, err := d.kafka.Probe(ctx)
	if err == nil && len(elsewhere) > 0 {
		deaf, err = d.kafka.GroupsOfOtherPrefixes(ctx, elsewhere)
	}
	if err != nil {
		return doctor.Fail("check kafka.brokers, kafka.tls* and the SASL settings against the broker's listeners and ACLs", err)
	}
	result := judgeCluster(cluster, d.Config.Kafka)
	if len(deaf) > 0 && result.Status != doctor.Failed {
		return doctor.Warn("give every service of one shop the same kafka.topic_prefix",
			"some services read only under another prefix, and would not get this one's events: %s", strings.Join(deaf, ", "))
	}
	return result
}

func judgeCluster(cluster kafka.Cluster, k kafka.Options) doctor.Result {
	const create = "create them, check kafka.topic_prefix, or set kafka.create_topics to true"
	missing := len(cluster.Missing) + len(cluster.MissingForFailures)
	switch {
	case k.CreateTopics && missing > 0 && k.ReplicationFactor > cluster.Brokers:
		return doctor.Fail("lower kafka.replication_factor",
			fmt.Errorf("no topic can be created with %d replicas, as the brokers number %d", k.ReplicationFactor, cluster.Brokers))
	case !k.CreateTopics && len(cluster.Missing) > 0:
		return doctor.Fail(create, errors.New("these topics are missing: "+strings.Join(cluster.Missing, ", ")))
	case !k.CreateTopics && missing > 0:
		return doctor.Warn(create, "dead letters cannot be copied to these missing topics: %s", strings.Join(cluster.MissingForFailures, ", "))
	case len(cluster.Narrow) > 0:
		return doctor.Warn(fmt.Sprintf("set their max.message.bytes to %d", kafka.MaxRecordBytes),
			"these topics would refuse an event of nearly 1 MiB, which then waits as a dead letter: %s", strings.Join(cluster.Narrow, ", "))
	case len(cluster.Missing) > 0:
		return doctor.Pass("every broker answers (%d); serve will create the missing topics (%d)", cluster.Brokers, len(cluster.Missing))
	}
	return doctor.Pass("every broker answers (%d), and the events' topics exist", cluster.Brokers)
}
