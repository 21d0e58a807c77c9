package kafka

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kmsg"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
)

// Cluster is what Probe finds.
type Cluster struct {
	Brokers int
	// Missing are the events' topics that do not exist, and MissingForFailures those of dead letters.
	Missing, MissingForFailures []string
	// Narrow are the topics whose max.message.bytes is under MaxRecordBytes, so that they would refuse a large event.
	Narrow []string
}

// Probe reaches every broker at the address that the cluster gives for it, and looks the topics up. It creates none.
func (e *Edge) Probe(ctx context.Context) (found Cluster, err error) {
	if err := e.Ping(ctx); err != nil {
		return found, err
	}
	own, forFailures := e.prefixed(e.topics), e.prefixed([]string{string(bus.PermanentFailures)})
	for _, topic := range own {
		forFailures = append(forFailures, topic+".dlt")
	}
	metadata, err := kadm.NewClient(e.client).Metadata(ctx, slices.Concat(own, forFailures)...)
	if err != nil {
		return found, fmt.Errorf("look the topics up: %w", err)
	}
	for _, broker := range metadata.Brokers {
		if _, err := e.client.Broker(int(broker.NodeID)).Request(ctx, kmsg.NewPtrApiVersionsRequest()); err != nil {
			return found, fmt.Errorf("broker %d does not answer at %s:%d, the address in its advertised.listeners: %w", broker.NodeID, broker.Host, broker.Port, err)
		}
	}
	exists := func(topic string) bool { return !errors.Is(metadata.Topics[topic].Err, kerr.UnknownTopicOrPartition) }
	found.Narrow, err = e.narrowTopics(ctx, slices.Concat(own, forFailures))
	found.Brokers, found.Missing, found.MissingForFailures = len(metadata.Brokers), slices.DeleteFunc(own, exists), slices.DeleteFunc(forFailures, exists)
	return found, err
}

// GroupsOfOtherPrefixes returns the consumer groups of each service that reads only under another topic prefix
// than this process's, and so would never get its events. Without the right to list groups, it finds none.
func (e *Edge) GroupsOfOtherPrefixes(ctx context.Context, services []string) (others []string, err error) {
	listed, err := kadm.NewClient(e.client).ListGroups(ctx)
	if _, forbidden := errors.AsType[*kadm.AuthError](err); err != nil && !forbidden {
		return nil, fmt.Errorf("list the consumer groups: %w", err)
	}
	for _, service := range services {
		if _, reads := listed[e.options.TopicPrefix+groupOf(service)]; !reads {
			others = append(others, slices.DeleteFunc(listed.Groups(), func(group string) bool { return !strings.HasSuffix(group, groupOf(service)) })...)
		}
	}
	return others, nil
}

// narrowTopics passes over a topic that is missing, or whose settings these credentials may not read.
func (e *Edge) narrowTopics(ctx context.Context, topics []string) (narrow []string, err error) {
	described, err := kadm.NewClient(e.client).DescribeTopicConfigs(ctx, topics...)
	if _, forbidden := errors.AsType[*kadm.AuthError](err); err != nil && !forbidden {
		return nil, fmt.Errorf("read the topics' settings: %w", err)
	}
	for _, topic := range described {
		for _, config := range topic.Configs {
			if limit, err := strconv.Atoi(config.MaybeValue()); config.Key == "max.message.bytes" && err == nil && limit < MaxRecordBytes {
				narrow = append(narrow, topic.Name)
			}
		}
	}
	slices.Sort(narrow)
	return narrow, nil
}
