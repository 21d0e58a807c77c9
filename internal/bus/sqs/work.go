package sqs

import (
	"context"
	"sync"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/sqs/types"

	"github.com/pabal-dev/pabal/internal/bus"
)

// rest is the wait after a call that failed.
const rest = time.Second

// Worker lets a queue say which of a subscription's events this process takes.
type Worker struct {
	Bus *bus.Bus
	// Subscription was made with HandleCall, and Forwarder sends its events to the queue.
	Subscription, Forwarder string
	Concurrency             int
	// EventOf returns the event that a message stands for, or "" to have the message dropped.
	EventOf func(ctx context.Context, messageID string, body []byte) (eventID string, err error)
	// LostAfter is how long an event may be free to take, with the queue empty, before its message counts as lost.
	LostAfter time.Duration
	Now       func() time.Time
}

// Work serves the queue's messages until ctx ends, and then drains.
func (q *Queue) Work(ctx context.Context, w Worker) {
	working, stop := w.Bus.Draining(ctx)
	defer stop()
	var running sync.WaitGroup
	defer running.Wait()

	busy := make(chan struct{}, w.Concurrency)
	start := func(job func()) {
		busy <- struct{}{}
		running.Go(func() {
			defer func() { <-busy }()
			job()
		})
	}
	wait := time.Duration(0)
	bus.Repeat(ctx, rest, q.options.Log, "receiving tasks from SQS", func(ctx context.Context) error {
		select {
		case busy <- struct{}{}: // asks for nothing that it could not start at once
			<-busy
		case <-ctx.Done():
			return nil
		}
		idle := cap(busy) - len(busy)
		messages, err := q.receive(ctx, idle, wait)
		for _, m := range messages {
			start(func() { q.serve(working, w, m) })
		}
		if wait = q.options.Wait; err != nil || len(messages) > 0 {
			return err
		}

		// The queue is empty, so whatever is still owed has lost its message: to a purge, a redrive or its age.
		lost, err := w.Bus.Neglected(ctx, w.Subscription, w.Forwarder, w.LostAfter, idle)
		for _, eventID := range lost {
			wait = 0
			start(func() { _, _ = w.Bus.Summon(working, w.Subscription, eventID) }) // if it fails, it is still neglected
		}
		return err
	})
}

// serve keeps a message hidden while its event is in work, and deletes it only after the commit.
func (q *Queue) serve(ctx context.Context, w Worker, m types.Message) {
	serving, done := context.WithCancel(ctx)
	var hiding sync.WaitGroup
	hiding.Go(func() {
		for bus.Pause(serving, q.options.Visibility/3) {
			_ = q.hide(serving, m, q.options.Visibility) // a message that shows again only finds its event taken
		}
	})
	var again time.Time
	eventID, err := w.EventOf(ctx, aws.ToString(m.MessageId), []byte(aws.ToString(m.Body)))
	if err == nil && eventID != "" {
		again, err = w.Bus.Summon(ctx, w.Subscription, eventID)
	}
	done()
	hiding.Wait()

	last, cancel := context.WithTimeout(context.WithoutCancel(ctx), q.options.Timeout)
	defer cancel()
	switch {
	case ctx.Err() != nil && (err != nil || !again.IsZero()):
		err = q.hide(last, m, 0)
	case err != nil:
	case again.IsZero():
		err = q.delete(last, m)
	default:
		err = q.hide(last, m, max(again.Sub(w.Now()), time.Second))
	}
	if err != nil {
		q.options.Log.Warn("a message of SQS was not finished, and will come again", "message", aws.ToString(m.MessageId), "error", err)
	}
}

// Feed stores each of the queue's messages as an event of topic, and then deletes it, until ctx ends.
func (q *Queue) Feed(ctx context.Context, inlet bus.Inlet, topic string) {
	bus.Repeat(ctx, rest, q.options.Log, "receiving "+topic+" from SQS", func(ctx context.Context) error {
		received, err := q.receive(ctx, maxBatch, q.options.Wait)
		if err != nil || len(received) == 0 {
			return err
		}
		messages := make([]bus.Message, len(received))
		for i, m := range received {
			messages[i] = bus.Message{EventID: aws.ToString(m.MessageId), Topic: topic, Payload: []byte(aws.ToString(m.Body))}
		}
		if _, err := inlet.Receive(ctx, messages); err != nil {
			return err
		}
		for _, m := range received {
			if err := q.delete(ctx, m); err != nil {
				return err
			}
		}
		return nil
	})
}
