package kafka

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
)

const (
	recordsAtOnce = 500
	// pollPause is the wait while the backlog is deep or the database is down.
	pollPause = 200 * time.Millisecond
	// leaveTimeout limits the wait to leave the group, since the broker may be down.
	leaveTimeout = 2 * time.Second
)

// consume reads for one service's consumer group, until ctx ends or the group must be joined again.
func (e *Connector) consume(ctx context.Context, service string, inbox bus.Inbox) error {
	topics := e.prefixed(inbox.Topics())
	creating, cancel := context.WithTimeout(ctx, e.options.Timeout)
	defer cancel()
	if err := e.ensureTopics(creating, topics); err != nil {
		return err
	}
	connected, disconnect := context.WithCancel(context.WithoutCancel(ctx))
	defer disconnect()
	client, err := kgo.NewClient(append([]kgo.Opt{
		kgo.WithContext(connected), kgo.ConsumerGroup(e.options.TopicPrefix + groupOf(service)),
		kgo.ConsumeTopics(topics...), kgo.ConsumeResetOffset(kgo.NewOffset().AtStart()),
		kgo.FetchIsolationLevel(kgo.ReadCommitted()),
		// A short wait, because a newly assigned partition is not read until the current fetch returns.
		kgo.FetchMaxWait(500 * time.Millisecond), kgo.FetchMaxBytes(8 << 20),
		// Partitions are not given up between a poll and its commit, so a rebalance keeps each key's order.
		kgo.DisableAutoCommit(), kgo.BlockRebalanceOnPoll(),
		kgo.SessionTimeout(e.options.SessionTimeout), kgo.HeartbeatInterval(min(e.options.SessionTimeout/5, time.Second)),
	}, e.common...)...)
	if err != nil {
		return err
	}
	defer func() {
		defer time.AfterFunc(leaveTimeout, disconnect).Stop()
		client.CloseAllowingRebalance()
	}()

	membership, leave := context.WithCancel(ctx)
	defer leave()
	m := member{edge: e, client: client, inbox: inbox, log: e.options.Log.With("service", service), leave: leave}
	bus.Repeat(membership, pollPause, m.log, "consuming from Kafka", m.step)
	return nil
}

// groupOf names a service's consumer group, less the topic prefix.
func groupOf(service string) string { return "pabal-" + service }

type member struct {
	edge   *Connector
	client *kgo.Client
	inbox  bus.Inbox
	log    *slog.Logger
	leave  func()
	// polled are records that have yet to be stored. They are kept through a database's outage.
	polled []*kgo.Record
	// room is how many more may be stored before the backlog is counted again.
	room int
}

func (m *member) step(ctx context.Context) error {
	if limit := m.edge.options.MaxBacklog; m.room <= 0 && len(m.polled) == 0 {
		backlog, err := m.inbox.Backlog(ctx, limit)
		if m.room = limit - backlog; err != nil || m.room <= 0 {
			m.room = 0
			bus.Pause(ctx, pollPause)
			return err
		}
	}
	var failure error
	if len(m.polled) == 0 {
		fetches := m.client.PollRecords(ctx, min(m.room, recordsAtOnce))
		fetches.EachError(func(topic string, _ int32, err error) {
			if failure = err; topic != "" {
				failure = fmt.Errorf("fetch %s: %w", topic, err)
			}
			// The client never follows a topic that was deleted and made again; a new one does.
			if errors.Is(err, kerr.UnknownTopicID) {
				m.log.Warn("a topic was deleted; joining Kafka's consumer group anew", "topic", topic)
				m.edge.created.Delete(topic)
				m.leave()
			}
		})
		m.polled = fetches.Records()
	}
	if len(m.polled) > 0 {
		messages := make([]bus.Message, len(m.polled))
		for i, record := range m.polled {
			messages[i] = m.edge.messageOf(record)
		}
		if _, err := m.inbox.Receive(ctx, messages); err != nil {
			return err
		}
		// If the commit fails, the records are read again and the inbox drops them as duplicates.
		committing, cancel := context.WithTimeout(ctx, m.edge.options.Timeout)
		defer cancel()
		failure = errors.Join(failure, m.client.CommitRecords(committing, m.polled...))
		m.room, m.polled = m.room-len(m.polled), nil
	}
	m.client.AllowRebalance()
	return failure
}
