package app

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus/kafka"
	"github.com/pabal-dev/pabal/internal/backbone/bus/sqs"
	"github.com/pabal-dev/pabal/internal/backbone/cache"
	"github.com/pabal-dev/pabal/internal/backbone/doctor"
	"github.com/pabal-dev/pabal/internal/config"
)

func (e *Examination) redis() doctor.Check {
	r := e.app.Config.Redis
	if r.URL == "" {
		return doctor.Known("redis", doctor.Off("redis.url is not set"))
	}
	server, err := cache.Open(r.URL.Reveal(), e.timeout, e.app.log)
	if err != nil {
		return e.refused("redis", err)
	}
	e.closers = append(e.closers, server.Close)
	return doctor.Check{Name: "redis", Probe: func(ctx context.Context) doctor.Result {
		switch roundTrip, replica, err := server.Probe(ctx); {
		case err != nil:
			return doctor.Fail("check the address, password and scheme (rediss:// for TLS) in redis.url, and that Redis runs", err)
		case replica:
			return doctor.Fail("point redis.url at the primary", errors.New("it is a replica, which takes no writes"))
		case roundTrip > r.Timeout:
			return doctor.Warn("raise redis.timeout, or the shop goes without its cache", "a call took %s", roundTrip.Round(time.Millisecond))
		}
		return doctor.Pass("it answers")
	}}
}

func (e *Examination) kafka() doctor.Check {
	if err := e.app.connectKafka(); err != nil {
		return e.refused("kafka", err)
	}
	edge := e.app.kafka
	if edge == nil {
		return doctor.Known("kafka", doctor.Off("kafka.brokers is not set"))
	}
	e.closers = append(e.closers, edge.Close)
	return doctor.Check{Name: "kafka", Probe: func(ctx context.Context) doctor.Result {
		cluster, err := edge.Probe(ctx)
		var others []string
		if err == nil && e.app.Config.HasRole("shop") {
			others, err = edge.GroupsOfOtherPrefixes(ctx, slices.DeleteFunc(config.ShopRoles(), e.app.Config.HasRole))
		}
		if err != nil {
			return doctor.Fail("check kafka.brokers, kafka.tls* and the SASL settings against the broker's listeners and ACLs", err)
		}
		result := judgeCluster(cluster, e.app.Config.Kafka)
		if len(others) > 0 && result.Status != doctor.Failed {
			return doctor.Warn("give every service of one shop the same kafka.topic_prefix",
				"some services read only under another prefix, and would not get this one's events: %s", strings.Join(others, ", "))
		}
		return result
	}}
}

func judgeCluster(cluster kafka.Cluster, k config.Kafka) doctor.Result {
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

func (e *Examination) queues(ctx context.Context) []doctor.Check {
	if err := e.app.connectSQS(ctx); err != nil {
		return []doctor.Check{e.refused("sqs", err)}
	}
	return []doctor.Check{
		e.queue("sqs-tasks", "crawl", "sqs.task_queue_url", e.app.tasks),
		e.queue("sqs-triggers", "crawl-api", "sqs.trigger_queue_url", e.app.triggers),
	}
}

func (e *Examination) queue(name, role, setting string, queue *sqs.Queue) doctor.Check {
	if off, isUnused := e.unused(name, role, setting, queue != nil); isUnused {
		return off
	}
	return reaching(name, queue.Ping, "the queue exists, and the credentials may read its attributes",
		"check "+setting+", sqs.region and sqs.endpoint, and that AWS credentials are found which have sqs:GetQueueAttributes on it")
}
