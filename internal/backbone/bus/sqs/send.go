package sqs

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/aws/aws-sdk-go-v2/aws"
	awssqs "github.com/aws/aws-sdk-go-v2/service/sqs"
	"github.com/aws/aws-sdk-go-v2/service/sqs/types"
	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
)

const batchesAtOnce = 8

// Send is a bus.Forwarder's Send. The bus holds a delayed event back itself, so the limit of 15
// minutes does not apply.
func (q *Queue) Send(ctx context.Context, messages []bus.Message) []error {
	results := make([]error, len(messages))
	var sending errgroup.Group
	sending.SetLimit(batchesAtOnce)
	for start := 0; start < len(messages); start += maxBatch {
		end := min(start+maxBatch, len(messages))
		sending.Go(func() error {
			q.sendBatch(ctx, messages[start:end], results[start:end])
			return nil
		})
	}
	_ = sending.Wait() // the errors are in results
	return results
}

// sendBatch counts as sent only what SQS lists as such: a batch can fail in part under HTTP 200.
func (q *Queue) sendBatch(ctx context.Context, batch []bus.Message, results []error) {
	entries := make([]types.SendMessageBatchRequestEntry, len(batch))
	for i, m := range batch {
		entries[i] = types.SendMessageBatchRequestEntry{Id: aws.String(strconv.Itoa(i)), MessageBody: aws.String(string(m.Payload))}
		if q.isFIFO() {
			// A group of its own lets workers run side by side. A task's retry is a new event, so FIFO does not drop it.
			entries[i].MessageGroupId, entries[i].MessageDeduplicationId = &m.EventID, &m.EventID
		}
	}
	answer, err := q.client.SendMessageBatch(ctx, &awssqs.SendMessageBatchInput{QueueUrl: &q.url, Entries: entries})
	if err != nil {
		answer = &awssqs.SendMessageBatchOutput{}
	} else {
		err = errors.New("the answer of SQS does not mention it")
	}
	listed := map[string]error{}
	for _, sent := range answer.Successful {
		listed[aws.ToString(sent.Id)] = nil
	}
	for _, failed := range answer.Failed {
		failure := fmt.Errorf("the queue did not take it: %s %s", aws.ToString(failed.Code), aws.ToString(failed.Message))
		if failed.SenderFault {
			failure = bus.Refused(failure)
		}
		listed[aws.ToString(failed.Id)] = failure
	}
	for i := range batch {
		result, mentioned := listed[strconv.Itoa(i)]
		if results[i] = result; !mentioned {
			results[i] = err
		}
	}
}
