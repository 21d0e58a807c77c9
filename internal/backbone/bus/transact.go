package bus

import (
	"context"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// handleEach makes c run its messages one after another, each under its own deadline, until the batch's time is up.
func (c *consumer) handleEach(handler func(ctx context.Context, tx *db.Tx, payload []byte) error) {
	c.transact = func(ctx context.Context, tx *db.Tx, messages []delivery) (int, error) {
		start := time.Now()
		for i := range messages {
			if i > 0 && time.Since(start) > maxBatchTime {
				return i, nil
			}
			traced, end := c.startSpan(ctx, &messages[i])
			err := c.runWork(traced, tx, func(ctx context.Context, tx *db.Tx) error {
				return handler(ctx, tx, messages[i].payload)
			})
			if end(err); err != nil {
				return i, err
			}
		}
		return len(messages), nil
	}
}

var errInBatch = errors.New("the handler failed for a batch of several messages")

// handleTogether runs one handler for all the messages, under one deadline. It hands over each message's context.
func (c *consumer) handleTogether(ctx context.Context, tx *db.Tx, messages []delivery,
	handler func(ctx context.Context, contexts []context.Context) error) (handled int, err error) {
	contexts, ends := make([]context.Context, len(messages)), make([]func(error), len(messages))
	err = c.runWork(ctx, tx, func(ctx context.Context, _ *db.Tx) error {
		for i := range messages {
			contexts[i], ends[i] = c.startSpan(ctx, &messages[i])
		}
		return handler(ctx, contexts)
	})
	for _, end := range ends {
		end(err)
	}
	switch {
	case err == nil:
		return len(messages), nil
	case len(messages) > 1:
		return 0, errors.Join(errInBatch, err)
	}
	return 0, err
}
