package e2e

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

const sqsTarget = "AmazonSQS."

// sqsProxy stands between the processes and moto. It records their calls, and misbehaves on demand.
type sqsProxy struct {
	t         testing.TB
	moto, url string

	// down drops every connection. duplicating sends each batch twice. With neverEmpty, each poll
	// gets a message for an unknown task.
	down, duplicating, neverEmpty atomic.Bool
	// partFailures is how many more batches lose their first entry under HTTP 200.
	partFailures atomic.Int64
	// handedOut counts the messages that polls have got from moto.
	handedOut atomic.Int64

	mu    sync.Mutex
	calls []sqsCall
}

type sqsCall struct {
	action                             string
	at                                 time.Time
	Entries                            []sqsEntry
	QueueURL                           string `json:"QueueUrl"`
	WaitTimeSeconds, VisibilityTimeout int
}

type sqsEntry struct {
	ID              string `json:"Id"`
	MessageBody     string
	GroupID         string `json:"MessageGroupId,omitempty"`
	DeduplicationID string `json:"MessageDeduplicationId,omitempty"`
}

// sqsWorld returns a world whose processes can find no AWS but the proxy.
func sqsWorld(t testing.TB, databaseURL string) (*world, *sqsProxy) {
	p := &sqsProxy{t: t, moto: os.Getenv("PABAL_TEST_SQS_ENDPOINT")}
	if p.moto == "" {
		t.Skip("PABAL_TEST_SQS_ENDPOINT is not set")
	}
	require.Regexp(t, `^http://(127\.0\.0\.1|localhost):`, p.moto, "a test must never reach the real SQS")
	p.url = serveOnLoopback(t, p)
	return newWorld(t, databaseURL).with("PABAL_SQS_ENDPOINT", p.url).with("PABAL_ROLES", "crawl").
		with("AWS_ACCESS_KEY_ID", "dummy").with("AWS_SECRET_ACCESS_KEY", "dummy").with("AWS_EC2_METADATA_DISABLED", "true").
		with("AWS_CONFIG_FILE", os.DevNull).with("AWS_SHARED_CREDENTIALS_FILE", os.DevNull).
		with("PABAL_SQS_WAIT", "1s").with("PABAL_SQS_TIMEOUT", "1m").
		with("PABAL_SQS_LOST_AFTER", "1h"), p // so that only messages bring tasks
}

func (p *sqsProxy) ServeHTTP(out http.ResponseWriter, r *http.Request) {
	call := sqsCall{action: strings.TrimPrefix(r.Header.Get("X-Amz-Target"), sqsTarget), at: time.Now()}
	body, err := io.ReadAll(r.Body)
	if err != nil || json.Unmarshal(body, &call) != nil {
		panic(http.ErrAbortHandler)
	}
	p.mu.Lock()
	p.calls = append(p.calls, call)
	p.mu.Unlock()
	if p.down.Load() {
		panic(http.ErrAbortHandler)
	}
	status, answer, err := p.answer(call, body)
	if err != nil || p.down.Load() {
		panic(http.ErrAbortHandler)
	}
	out.Header().Set("Content-Type", "application/x-amz-json-1.0")
	out.WriteHeader(status)
	_ = json.NewEncoder(out).Encode(answer) // the process may have been killed
}

func (p *sqsProxy) answer(call sqsCall, body json.RawMessage) (status int, answer object, err error) {
	sending := call.action == "SendMessageBatch"
	switch {
	case p.neverEmpty.Load() && call.action == "ReceiveMessage":
		return http.StatusOK, object{"Messages": []object{{"MessageId": "other", "ReceiptHandle": "other", "Body": `{"crawlTaskId": 987654321}`}}}, nil
	case p.neverEmpty.Load() && call.action == "DeleteMessage":
		return http.StatusOK, object{}, nil
	case sending && len(call.Entries) > 1 && p.partFailures.Add(-1) >= 0:
		if status, answer, err = p.ask(call.action, object{"QueueUrl": call.QueueURL, "Entries": call.Entries[1:]}); err == nil {
			answer["Failed"] = []object{{"Id": call.Entries[0].ID, "Code": "InternalError", "SenderFault": false}}
		}
		return status, answer, err
	case sending && p.duplicating.Load():
		if _, _, err := p.ask(call.action, body); err != nil {
			return 0, nil, err
		}
	}
	status, answer, err = p.ask(call.action, body)
	messages, _ := answer["Messages"].([]any)
	p.handedOut.Add(int64(len(messages)))
	return status, answer, err
}

// ask calls moto, which reads the service and the region from the signature and checks nothing.
func (p *sqsProxy) ask(action string, input any) (status int, answer object, err error) {
	body, err := json.Marshal(input)
	if err != nil {
		return 0, nil, err
	}
	request, err := http.NewRequest(http.MethodPost, p.moto, bytes.NewReader(body))
	if err != nil {
		return 0, nil, err
	}
	request.Header.Set("Content-Type", "application/x-amz-json-1.0")
	request.Header.Set("X-Amz-Target", sqsTarget+action)
	request.Header.Set("Authorization", "AWS4-HMAC-SHA256 Credential=dummy/20260101/us-east-1/sqs/aws4_request, SignedHeaders=host, Signature=0")
	response, err := httpClient.Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	answer = object{}
	if body, err = io.ReadAll(response.Body); err == nil && len(body) > 0 {
		err = json.Unmarshal(body, &answer)
	}
	return response.StatusCode, answer, err
}

func (p *sqsProxy) must(action string, input object) object {
	p.t.Helper()
	status, answer, err := p.ask(action, input)
	require.NoError(p.t, err)
	require.Equal(p.t, http.StatusOK, status, answer)
	return answer
}

// seen returns the processes' calls of one action so far.
func (p *sqsProxy) seen(action string) []sqsCall {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(p.calls), func(c sqsCall) bool { return c.action != action })
}

// sqsQueue is a queue as the test uses it, past the proxy.
type sqsQueue struct {
	proxy *sqsProxy
	url   string
	fifo  bool
}

func (p *sqsProxy) newQueue(fifo bool) sqsQueue {
	input := object{"QueueName": rand.Text()}
	if fifo {
		input = object{"QueueName": rand.Text() + ".fifo", "Attributes": object{"FifoQueue": "true"}}
	}
	q := sqsQueue{proxy: p, url: p.must("CreateQueue", input)["QueueUrl"].(string), fifo: fifo}
	p.t.Cleanup(func() { p.must("DeleteQueue", object{"QueueUrl": q.url}) })
	return q
}

func (q sqsQueue) put(bodies ...string) {
	for _, body := range bodies {
		input := object{"QueueUrl": q.url, "MessageBody": body}
		if q.fifo {
			input["MessageGroupId"], input["MessageDeduplicationId"] = rand.Text(), rand.Text()
		}
		q.proxy.must("SendMessage", input)
	}
}

func (q sqsQueue) purge() { q.proxy.must("PurgeQueue", object{"QueueUrl": q.url}) }

func (q sqsQueue) depth() (visible, hidden int) {
	attributes := q.proxy.must("GetQueueAttributes", object{"QueueUrl": q.url, "AttributeNames": []string{"All"}})["Attributes"].(object)
	number := func(name string) int {
		n, err := strconv.Atoi(attributes[name].(string))
		require.NoError(q.proxy.t, err)
		return n
	}
	return number("ApproximateNumberOfMessages"), number("ApproximateNumberOfMessagesNotVisible")
}

func (q sqsQueue) awaitEmpty() {
	q.proxy.t.Helper()
	dbtest.Until(q.proxy.t, "the queue is empty", func() bool {
		visible, hidden := q.depth()
		return visible+hidden == 0
	})
}
