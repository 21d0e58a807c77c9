// Package sqs carries the bus's events over Amazon SQS, standard or FIFO.
package sqs

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/config"
	awssqs "github.com/aws/aws-sdk-go-v2/service/sqs"
	"github.com/aws/aws-sdk-go-v2/service/sqs/types"
	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/settings"
)

// The limits of SQS.
const (
	maxBatch = 10
	maxWait  = 20 * time.Second
	// SQS refuses to hide a message beyond 12 hours from its receipt, so an hour is left for the work.
	maxVisibility = 11 * time.Hour
)

// minWait is the shortest long poll. The SDK omits a wait of 0, and the queue's default wait, which would then apply,
// can be longer than the call's deadline.
const minWait = time.Second

// Options configure the calls to SQS. Credentials are found as every AWS SDK finds them.
type Options struct {
	Endpoint, Region         string
	Timeout, Wait, LostAfter time.Duration

	// Visibility is how long a dead worker's message stays hidden.
	Visibility time.Duration
	Log        *slog.Logger
}

// Settings binds each setting to its field.
func (o *Options) Settings() settings.List {
	return settings.List{
		settings.New("sqs.endpoint", "", &o.Endpoint, settings.Optional(settings.HTTPURL),
			"Address of SQS, for a stand-in or a VPC endpoint; without it, that of the region"),
		settings.New("sqs.region", "", &o.Region, settings.Verbatim[string],
			"AWS region; without it, that in the queue's URL, else the AWS SDK's"),
		settings.New("sqs.timeout", "10s", &o.Timeout, settings.Duration,
			"Time allowed for one call to SQS, besides a long poll's wait"),
		settings.New("sqs.wait", "20s", &o.Wait, settings.Duration,
			"How long a poll of an empty queue waits; at most 20s"),
		settings.New("sqs.lost_after", "1m", &o.LostAfter, settings.Duration,
			"How long a task may wait for a message that may be lost before a worker takes it without one"),
	}
}

// Queue is one queue.
type Queue struct {
	url     string
	client  *awssqs.Client
	options Options
}

var regionInURL = regexp.MustCompile(`^https://(?:[^/]*\.)?sqs(?:-fips)?\.([a-z0-9-]+)\.`)

// Open returns the queue at url. It makes no call.
func Open(ctx context.Context, url string, options Options) (*Queue, error) {
	region := options.Region
	if found := regionInURL.FindStringSubmatch(url); found != nil && region == "" {
		region = found[1]
	}
	// The bus does the retrying, without using a retry of the message.
	found, err := config.LoadDefaultConfig(ctx, config.WithRegion(region), config.WithRetryMaxAttempts(1))
	if err != nil {
		return nil, apperr.InvalidField("sqs", "AWS_UNREADABLE", "the AWS settings cannot be read: %v", err)
	}
	if found.Region == "" && options.Endpoint != "" {
		found.Region = "us-east-1" // a stand-in takes any
	}
	if found.Region == "" {
		return nil, apperr.InvalidField("sqs.region", "NO_REGION", "is needed, because the queue's URL names no region")
	}
	options.Wait = min(options.Wait, maxWait)
	return &Queue{url: url, options: options, client: awssqs.NewFromConfig(found, func(o *awssqs.Options) {
		if options.Endpoint != "" {
			o.BaseEndpoint = aws.String(options.Endpoint)
		}
	})}, nil
}

func (q *Queue) isFIFO() bool { return strings.HasSuffix(q.url, ".fifo") }

// Ping reports whether the queue exists and answers.
func (q *Queue) Ping(ctx context.Context) error {
	_, err := q.client.GetQueueAttributes(ctx, &awssqs.GetQueueAttributesInput{
		QueueUrl: &q.url, AttributeNames: []types.QueueAttributeName{types.QueueAttributeNameQueueArn},
	})
	if err != nil {
		return fmt.Errorf("the queue %s does not answer: %w", q.url, err)
	}
	return nil
}

func wholeSeconds(d time.Duration) int32 {
	return int32(math.Ceil(min(max(d, 0), maxVisibility).Seconds()))
}

func (q *Queue) receive(ctx context.Context, most int, wait time.Duration) ([]types.Message, error) {
	ctx, cancel := context.WithTimeout(ctx, wait+q.options.Timeout)
	defer cancel()
	answer, err := q.client.ReceiveMessage(ctx, &awssqs.ReceiveMessageInput{
		QueueUrl: &q.url, MaxNumberOfMessages: int32(min(most, maxBatch)),
		WaitTimeSeconds: wholeSeconds(wait), VisibilityTimeout: wholeSeconds(q.options.Visibility),
	})
	if err != nil {
		return nil, err
	}
	return answer.Messages, nil
}

func (q *Queue) hide(ctx context.Context, m types.Message, d time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, q.options.Timeout)
	defer cancel()
	_, err := q.client.ChangeMessageVisibility(ctx, &awssqs.ChangeMessageVisibilityInput{
		QueueUrl: &q.url, ReceiptHandle: m.ReceiptHandle, VisibilityTimeout: wholeSeconds(d),
	})
	return err
}

func (q *Queue) delete(ctx context.Context, m types.Message) error {
	ctx, cancel := context.WithTimeout(ctx, q.options.Timeout)
	defer cancel()
	_, err := q.client.DeleteMessage(ctx, &awssqs.DeleteMessageInput{QueueUrl: &q.url, ReceiptHandle: m.ReceiptHandle})
	return err
}

const batchesAtOnce = 8

// Send implements bus.Forwarder.Send. The bus holds a delayed event back itself, so SQS's limit of 15 minutes on delays
// does not apply.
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
		entries[i].Id, entries[i].MessageBody = aws.String(strconv.Itoa(i)), aws.String(string(m.Payload))
		if q.isFIFO() {
			// One group per message lets workers run in parallel. A task's retry is a new event, so it is not
			// deduplicated.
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
