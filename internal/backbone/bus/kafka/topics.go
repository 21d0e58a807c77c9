package kafka

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kerr"
)

// MaxRecordBytes has room for the largest event inside a permanent failure.
const MaxRecordBytes = 2 << 20

func (e *Edge) prefixed(topics []string) []string {
	names := make([]string, len(topics))
	for i, topic := range topics {
		names[i] = e.options.TopicPrefix + topic
	}
	return names
}

// ensureTopics creates those that are missing. Without the right to, it takes them to exist.
func (e *Edge) ensureTopics(ctx context.Context, names []string) error {
	missing := slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(names))), func(name string) bool {
		_, known := e.created.Load(name)
		return known
	})
	if !e.options.CreateTopics || len(missing) == 0 {
		return nil
	}
	replicas := int16(e.options.ReplicationFactor)
	if replicas == 0 {
		replicas = -1 // the broker's default
	}
	answers, err := kadm.NewClient(e.client).CreateTopics(ctx, int32(e.options.Partitions), replicas,
		map[string]*string{"max.message.bytes": new(strconv.Itoa(MaxRecordBytes))}, missing...)
	for _, answer := range answers {
		if answer.Err == nil || errors.Is(answer.Err, kerr.TopicAlreadyExists) ||
			errors.Is(answer.Err, kerr.TopicAuthorizationFailed) || errors.Is(answer.Err, kerr.ClusterAuthorizationFailed) {
			e.created.Store(answer.Topic, true)
		} else if err == nil {
			err = fmt.Errorf("create the topic %s: %w", answer.Topic, answer.Err)
		}
	}
	return err
}

// ForgetOldIDs forgets the ids of pruned events once no topic can still hold them. It asks the
// broker how long that is, so a longer retention there needs no setting here.
func (e *Edge) ForgetOldIDs(ctx context.Context) error {
	described, err := kadm.NewClient(e.client).DescribeTopicConfigs(ctx, e.prefixed(e.topics)...)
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
