package cli_test

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/alicebob/miniredis/v2"
	"github.com/alicebob/miniredis/v2/server"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/pabal-dev/pabal/internal/backbone/doctor"
)

func TestDoctorChecksRedis(t *testing.T) {
	s := newShell(t)
	redis := miniredis.RunT(t)
	redis.RequireAuth(hidden)
	right := []string{"--redis-timeout", "1m", "--redis-url", "redis://:" + hidden + "@" + redis.Addr()}

	s.doctor(0, right...).say("redis", doctor.OK)
	s.doctor(1, "--redis-url", "redis://:"+hidden+"2@"+redis.Addr()).say("redis", doctor.Failed, "WRONGPASS", "redis.url")
	assert.Empty(t, redis.Keys())

	redis.Server().SetPreHook(func(peer *server.Peer, command string, _ ...string) bool {
		if command == "INFO" {
			peer.WriteBulk("# Replication\r\nrole:slave\r\n")
		}
		return command == "INFO"
	})
	s.doctor(1, right...).say("redis", doctor.Failed, "replica")
}

func TestDoctorChecksKafkaAndCreatesNoTopic(t *testing.T) {
	s := newShell(t)
	cluster, err := kfake.NewCluster(kfake.NumBrokers(1), kfake.AllowAutoTopicCreation(), kfake.EnableSASL(), kfake.Superuser("PLAIN", "pabal", hidden),
		kfake.SeedTopics(1, "some.article-events", "all.article-events", "all.article-events.dlt", "all.permanent.failure",
			"some.emergency-text-events", "all.emergency-text-events", "all.emergency-text-events.dlt"))
	require.NoError(t, err)
	t.Cleanup(cluster.Close)
	s.env["PABAL_ROLES"], s.env["PABAL_KAFKA_BROKERS"] = "news", cluster.ListenAddrs()[0]
	s.env["PABAL_KAFKA_SASL_MECHANISM"], s.env["PABAL_KAFKA_USERNAME"], s.env["PABAL_KAFKA_PASSWORD"] = "plain", "pabal", hidden

	s.doctor(0).say("kafka", doctor.OK, "serve will create")
	s.doctor(1, "--kafka-replication-factor", "3").say("kafka", doctor.Failed, "lower kafka.replication_factor")
	s.doctor(1, "--kafka-password", hidden+"2").say("kafka", doctor.Failed, "kafka.password")
	s.doctor(1, "--kafka-tls", "true", "--timeout", "1s").say("kafka", doctor.Failed, "kafka.tls")

	s.env["PABAL_KAFKA_CREATE_TOPICS"] = "false"
	s.doctor(1).say("kafka", doctor.Failed, "missing: article-events, emergency-text-events", "kafka.create_topics")
	s.doctor(0, "--kafka-topic-prefix", "some.").say("kafka", doctor.Warning, "some.article-events.dlt", "some.permanent.failure")
	s.doctor(0, "--kafka-topic-prefix", "all.").say("kafka", doctor.Warning, "all.article-events", "max.message.bytes")
	roomy := map[string]string{"max.message.bytes": "2097152"}
	for _, topic := range []string{"article-events", "article-events.dlt", "emergency-text-events", "emergency-text-events.dlt", "permanent.failure"} {
		require.NoError(t, cluster.CreateTopic("roomy."+topic, 1, roomy))
	}
	s.doctor(0, "--kafka-topic-prefix", "roomy.").say("kafka", doctor.OK, "topics exist")
	assert.Nil(t, cluster.TopicInfo("article-events"))
}

// The AWS SDK reads the real environment, so this test is not parallel.
func TestDoctorChecksBothQueues(t *testing.T) {
	for name, value := range map[string]string{
		"AWS_ACCESS_KEY_ID": "test", "AWS_SECRET_ACCESS_KEY": hidden, "AWS_EC2_METADATA_DISABLED": "true", "AWS_PROFILE": "",
		"AWS_CONFIG_FILE": t.TempDir() + "/none", "AWS_SHARED_CREDENTIALS_FILE": t.TempDir() + "/none",
	} {
		t.Setenv(name, value)
	}
	sqs := serveOnLoopback(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "AmazonSQS.GetQueueAttributes", r.Header.Get("X-Amz-Target"))
		if body, _ := io.ReadAll(r.Body); strings.Contains(string(body), "/missing") {
			http.Error(w, `{"__type": "com.amazonaws.sqs#QueueDoesNotExist"}`, http.StatusBadRequest)
		}
	}))
	s := &shell{t: t, env: map[string]string{
		"PABAL_DATABASE_URL": "sqlite:" + t.TempDir() + "/pabal.db", "PABAL_SQS_ENDPOINT": sqs,
		"PABAL_CRAWL_BASE_URL": answering(t, http.StatusTooManyRequests, ""), "PABAL_SQS_TASK_QUEUE_URL": sqs + "/1/tasks",
	}}

	s.doctor(0, "--sqs-trigger-queue-url", sqs+"/1/triggers").say("sqs-tasks", doctor.OK).say("sqs-triggers", doctor.OK)
	s.doctor(1, "--sqs-task-queue-url", sqs+"/1/missing", "--sqs-trigger-queue-url", sqs+"/2/missing").
		say("sqs-tasks", doctor.Failed, "QueueDoesNotExist", "sqs.task_queue_url").say("sqs-triggers", doctor.Failed, "sqs.trigger_queue_url")
	s.doctor(2, "--sqs-trigger-queue-url", sqs+"/1/tasks").say("sqs", doctor.Failed, "must be another queue")
}

func TestDoctorNoticesAServiceWithAnotherTopicPrefix(t *testing.T) {
	s := newShell(t)
	cluster, err := kfake.NewCluster(kfake.NumBrokers(1), kfake.SeedTopics(1, "live.order.created"))
	require.NoError(t, err)
	t.Cleanup(cluster.Close)
	product, err := kgo.NewClient(kgo.SeedBrokers(cluster.ListenAddrs()...))
	require.NoError(t, err)
	t.Cleanup(product.Close)
	var read kadm.Offsets
	read.AddOffset("live.order.created", 0, 0, -1)
	require.NoError(t, kadm.NewClient(product).CommitAllOffsets(t.Context(), "live.pabal-product", read))

	s.env["PABAL_ROLES"], s.env["PABAL_KAFKA_BROKERS"] = "order", cluster.ListenAddrs()[0]
	s.env["PABAL_AUTH_SECRET"] = strings.Repeat(hidden, 4)
	s.doctor(0).say("kafka", doctor.Warning, "live.pabal-product", "kafka.topic_prefix")
	assert.NotContains(t, s.doctor(0, "--kafka-topic-prefix", "live.").results["kafka"].Detail, "pabal-product")
}
