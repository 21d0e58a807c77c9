package kafka

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kmsg"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
)

// MaxRecordBytes has room for the largest event inside a permanent failure.
const MaxRecordBytes = 2 << 20

func (e *Connector) prefixed(topics []string) []string {
	names := make([]string, len(topics))
	for i, topic := range topics {
		names[i] = e.options.TopicPrefix + topic
	}
	return names
}

// ensureTopics creates the missing topics. Without permission to do so, it assumes that they exist.
func (e *Connector) ensureTopics(ctx context.Context, names []string) error {
	missing := slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(names))), func(name string) bool {
		_, known := e.created.Load(name)
		return known
	})
	if !e.options.CreateTopics || len(missing) == 0 {
		return nil
	}
	replicas := int16(cmp.Or(e.options.ReplicationFactor, -1)) // -1 is the broker's default
	answers, err := e.admin.CreateTopics(ctx, int32(e.options.Partitions), replicas,
		map[string]*string{"max.message.bytes": new(strconv.Itoa(MaxRecordBytes))}, missing...)
	for _, answer := range answers {
		if answer.Err == nil ||
			isAny(answer.Err, kerr.TopicAlreadyExists, kerr.TopicAuthorizationFailed, kerr.ClusterAuthorizationFailed) {
			e.created.Store(answer.Topic, true)
		} else if err == nil {
			err = fmt.Errorf("create the topic %s: %w", answer.Topic, answer.Err)
		}
	}
	return err
}

// ForgetOldIDs forgets the ids of pruned events once no topic can still hold them. It asks the
// broker how long that is, so a longer retention there needs no setting here.
func (e *Connector) ForgetOldIDs(ctx context.Context) error {
	described, err := e.admin.DescribeTopicConfigs(ctx, e.prefixed(e.topics)...)
	if err != nil {
		return err
	}
	var longest time.Duration
	for _, topic := range described {
		if errors.Is(topic.Err, kerr.UnknownTopicOrPartition) {
			continue
		}
		if topic.Err != nil {
			return fmt.Errorf("read the retention of the topic %s: %w", topic.Name, topic.Err)
		}
		keeps, bounded := lifetime(topic.Configs)
		if !bounded {
			return nil
		}
		longest = max(longest, keeps)
	}
	return e.bus.ForgetPruned(ctx, longest+24*time.Hour)
}

// lifetime adds a segment's age to the retention, because a broker deletes whole segments.
func lifetime(configs []kadm.Config) (keeps time.Duration, bounded bool) {
	const century = 100 * 365 * 24 * time.Hour
	for _, config := range configs {
		switch value := config.MaybeValue(); config.Key {
		case "cleanup.policy":
			if !strings.Contains(value, "delete") {
				return 0, false
			}
		case "retention.ms", "segment.ms":
			millis, err := strconv.ParseInt(value, 10, 64)
			if err != nil || millis < 0 || millis > century.Milliseconds() {
				return 0, false
			}
			keeps, bounded = keeps+time.Duration(millis)*time.Millisecond, bounded || config.Key == "retention.ms"
		}
	}
	return keeps, bounded
}

// Cluster is what Probe finds.
type Cluster struct {
	Brokers int
	// Missing are the events' topics that do not exist, and MissingForFailures those of dead letters.
	Missing, MissingForFailures []string
	// LowSizeLimit are the topics whose max.message.bytes is under MaxRecordBytes, so that they would refuse a large event.
	LowSizeLimit []string
}

// Probe reaches every broker at the address that the cluster gives for it, and looks the topics up. It creates none.
func (e *Connector) Probe(ctx context.Context) (found Cluster, err error) {
	if err := e.Ping(ctx); err != nil {
		return found, err
	}
	own, forFailures := e.prefixed(e.topics), e.prefixed([]string{string(bus.PermanentFailures)})
	for _, topic := range own {
		forFailures = append(forFailures, topic+".dlt")
	}
	all := slices.Concat(own, forFailures)
	metadata, err := e.admin.Metadata(ctx, all...)
	if err != nil {
		return found, fmt.Errorf("look the topics up: %w", err)
	}
	for _, broker := range metadata.Brokers {
		if _, err := e.client.Broker(int(broker.NodeID)).Request(ctx, kmsg.NewPtrApiVersionsRequest()); err != nil {
			return found, fmt.Errorf("broker %d does not answer at %s:%d, the address in its advertised.listeners: %w",
				broker.NodeID, broker.Host, broker.Port, err)
		}
	}
	exists := func(topic string) bool { return !errors.Is(metadata.Topics[topic].Err, kerr.UnknownTopicOrPartition) }
	found.LowSizeLimit, err = e.narrowTopics(ctx, all)
	found.Brokers = len(metadata.Brokers)
	found.Missing, found.MissingForFailures = slices.DeleteFunc(own, exists), slices.DeleteFunc(forFailures, exists)
	return found, err
}

// GroupsOfOtherPrefixes returns the consumer groups of each service that reads only under another topic prefix
// than this process's, and so would never get its events. Without the right to list groups, it finds none.
func (e *Connector) GroupsOfOtherPrefixes(ctx context.Context, services []string) (others []string, err error) {
	listed, err := e.admin.ListGroups(ctx)
	if _, forbidden := errors.AsType[*kadm.AuthError](err); err != nil && !forbidden {
		return nil, fmt.Errorf("list the consumer groups: %w", err)
	}
	for _, service := range services {
		if _, reads := listed[e.options.TopicPrefix+groupOf(service)]; !reads {
			unrelated := func(group string) bool { return !strings.HasSuffix(group, groupOf(service)) }
			others = append(others, slices.DeleteFunc(listed.Groups(), unrelated)...)
		}
	}
	return others, nil
}

// narrowTopics skips a topic that is missing, or whose settings these credentials may not read.
func (e *Connector) narrowTopics(ctx context.Context, topics []string) (narrow []string, err error) {
	described, err := e.admin.DescribeTopicConfigs(ctx, topics...)
	if _, forbidden := errors.AsType[*kadm.AuthError](err); err != nil && !forbidden {
		return nil, fmt.Errorf("read the topics' settings: %w", err)
	}
	for _, topic := range described {
		for _, config := range topic.Configs {
			limit, err := strconv.Atoi(config.MaybeValue())
			if config.Key == "max.message.bytes" && err == nil && limit < MaxRecordBytes {
				narrow = append(narrow, topic.Name)
			}
		}
	}
	slices.Sort(narrow)
	return narrow, nil
}
