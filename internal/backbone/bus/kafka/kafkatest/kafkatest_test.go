package kafkatest_test

import (
	"net"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/pabal-dev/pabal/internal/backbone/bus/kafka/kafkatest"
)

func TestAKilledBrokerReturnsAtItsAddressWithItsRecords(t *testing.T) {
	broker := kafkatest.Start(t, "num.partitions=2")
	connect := func(options ...kgo.Opt) *kgo.Client {
		client, err := kgo.NewClient(append(options, kgo.SeedBrokers(broker.Address))...)
		require.NoError(t, err)
		t.Cleanup(client.Close)
		return client
	}
	producer := connect()
	topic, err := kadm.NewClient(producer).CreateTopic(t.Context(), -1, -1, nil, "kept")
	require.NoError(t, err)
	require.EqualValues(t, 2, topic.NumPartitions, "the extra property")
	require.NoError(t, producer.ProduceSync(t.Context(), &kgo.Record{Topic: "kept", Value: []byte("before")}).FirstErr())

	broker.Kill()
	_, err = net.Dial("tcp", broker.Address)
	require.Error(t, err)
	broker.Restart()

	fetches := connect(kgo.ConsumeTopics("kept")).PollRecords(t.Context(), 1)
	require.NoError(t, fetches.Err())
	require.Equal(t, "before", string(fetches.Records()[0].Value))
}
