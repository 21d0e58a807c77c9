package sqs

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/sqs/types"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// retryPause is the wait after a call that failed.
const retryPause = time.Second

// Worker runs a subscription from a queue: each message says which event this process handles.
type Worker struct {
	Bus *bus.Bus
	// Subscription was made with HandleCall, and Forwarder sends its events to the queue.
	Subscription, Forwarder string
	Concurrency             int
	// EventOf returns the event that a message stands for, or "" to have the message dropped.
	EventOf func(ctx context.Context, messageID string, body []byte) (eventID string, err error)
	Now     func() time.Time
}

// Work serves the queue's messages until ctx ends, and then drains.
func (q *Queue) Work(ctx context.Context, w Worker) {
	working, stop := w.Bus.Draining(ctx)
	defer stop()
	var running sync.WaitGroup
	defer running.Wait()

	busy := make(chan struct{}, w.Concurrency)
	idle := func() int { return cap(busy) - len(busy) }
	start := func(job func(working context.Context)) {
		busy <- struct{}{}
		running.Go(func() {
			free := sync.OnceFunc(func() { <-busy })
			defer free()
			job(bus.WithWorker(working, free))
		})
	}
	wait, searchAt := minWait, w.Now().Add(q.options.LostAfter)
	bus.Repeat(ctx, retryPause, q.options.Log, "receiving tasks from SQS", func(ctx context.Context) error {
		select {
		case busy <- struct{}{}: // wait for an idle handler before receiving
			<-busy
		case <-ctx.Done():
			return nil
		}
		// A purge, a redrive or the retention period can lose a message. So look in the database for events with no
		// message whenever the queue is empty, and every LostAfter in case it never is.
		if w.Now().Before(searchAt) {
			messages, err := q.receive(ctx, idle(), wait)
			for _, m := range messages {
				start(func(working context.Context) { q.serve(ctx, working, w, m) })
			}
			if err != nil || len(messages) > 0 {
				return err
			}
		}
		lost, err := w.Bus.Unclaimed(ctx, w.Subscription, w.Forwarder, q.options.LostAfter, idle())
		wait, searchAt = q.options.Wait, w.Now().Add(max(q.options.LostAfter, minWait))
		if len(lost) > 0 || idle() < cap(busy) { // a running handler may unblock the next event of its key
			wait = minWait
		}
		for _, eventID := range lost {
			start(func(working context.Context) {
				if _, err := w.Bus.DeliverByID(working, w.Subscription, eventID); err != nil && working.Err() == nil {
					q.options.Log.Warn("an event with no message could not be taken, and is tried again",
						"event", eventID, "error", err)
				}
			})
		}
		return err
	})
}

// serve keeps a message hidden while its event is in work, and deletes it only after the commit.
// claiming ends when a shutdown begins, and working when it stops waiting.
func (q *Queue) serve(claiming, working context.Context, w Worker, m types.Message) {
	var again time.Time
	err := q.hold(claiming, working, []types.Message{m}, func(ctx context.Context) error {
		eventID, err := w.EventOf(ctx, aws.ToString(m.MessageId), []byte(aws.ToString(m.Body)))
		if err == nil && eventID != "" {
			again, err = w.Bus.DeliverByID(ctx, w.Subscription, eventID)
		}
		return err
	})

	last := context.WithoutCancel(working)
	switch {
	case err != nil && claiming.Err() != nil:
		err = q.hide(last, m, 0)
	case err != nil:
	case again.IsZero():
		err = q.delete(last, m)
	default:
		err = q.hide(last, m, max(again.Sub(w.Now()), time.Second))
	}
	if err != nil {
		q.options.Log.Warn("a message of SQS was not finished, and will come again",
			"message", aws.ToString(m.MessageId), "error", err)
	}
}

// hold extends the messages' visibility timeout while work runs, and retries work through a database outage. Releasing
// them and receiving others would count against each in the queue's redrive policy.
func (q *Queue) hold(claiming, working context.Context, messages []types.Message, work func(context.Context) error) error {
	var hiding sync.WaitGroup
	defer hiding.Wait()
	holding, done := context.WithCancel(working)
	defer done()
	hiding.Go(func() {
		for bus.Pause(holding, q.options.Visibility/3) {
			for _, m := range messages {
				_ = q.hide(holding, m, q.options.Visibility) // one that shows again is only a duplicate
			}
		}
	})
	for {
		if err := work(working); !errors.Is(err, db.ErrUnavailable) || !bus.Pause(claiming, retryPause) {
			return err
		}
	}
}

// Feed stores each of the queue's messages as an event of topic, and then deletes it, until ctx ends.
func (q *Queue) Feed(ctx context.Context, inbox bus.Inbox, topic string) {
	bus.Repeat(ctx, retryPause, q.options.Log, "receiving "+topic+" from SQS", func(ctx context.Context) error {
		received, err := q.receive(ctx, maxBatch, q.options.Wait)
		if err != nil || len(received) == 0 {
			return err
		}
		messages := make([]bus.Message, len(received))
		for i, m := range received {
			id, body := aws.ToString(m.MessageId), aws.ToString(m.Body)
			messages[i] = bus.Message{EventID: id, Topic: topic, Payload: []byte(body)}
		}
		err = q.hold(ctx, ctx, received, func(ctx context.Context) error {
			_, err := inbox.Receive(ctx, messages)
			return err
		})
		for _, m := range received {
			if err == nil {
				err = q.delete(ctx, m)
			}
		}
		return err
	})
}
