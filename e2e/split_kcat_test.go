package e2e

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// splitKcat is a client that shares no code with Pabal's.
type splitKcat struct {
	t                *testing.T
	program, brokers string
}

func (s *splitShop) kcat(t *testing.T) splitKcat {
	program := os.Getenv("PABAL_TEST_KCAT")
	if program == "" {
		t.Skip("PABAL_TEST_KCAT is not set")
	}
	return splitKcat{t: t, program: program, brokers: s.kafka.Address}
}

func (k splitKcat) run(input string, args ...string) string {
	k.t.Helper()
	ctx, cancel := context.WithTimeout(k.t.Context(), 2*time.Minute) // only keeps a broken test from hanging
	defer cancel()
	var stderr strings.Builder
	command := exec.CommandContext(ctx, k.program, append([]string{"-b", k.brokers, "-q"}, args...)...)
	command.Stdin, command.Stderr = strings.NewReader(input), &stderr
	stdout, err := command.Output()
	require.NoError(k.t, err, stderr.String())
	return string(stdout)
}

// write produces records, each "KEY|VALUE", partitioned as the Java client does.
func (k splitKcat) write(topic string, records ...string) {
	k.t.Helper()
	k.run(strings.Join(records, "\n")+"\n", "-P", "-t", topic, "-K", "|", "-X", "partitioner=murmur2_random")
}

// read returns a topic's distinct records in a format of kcat's, sorted.
func (k splitKcat) read(topic, format string) []string {
	k.t.Helper()
	output := k.run("", "-C", "-t", topic, "-e", "-X", "fetch.wait.max.ms=10", "-f", format+`\n`)
	return slices.Compact(slices.Sorted(strings.FieldsFuncSeq(output, func(r rune) bool { return r == '\n' })))
}

func splitKcatReads(t *testing.T, s *splitShop) {
	kcat := s.kcat(t)
	var keys, records []string
	for _, line := range kcat.read("order.created", "%k|%h|%s") {
		parts := strings.SplitN(line, "|", 3)
		fields := decode[object](t, parts[2])
		assert.Equal(t, fields["orderId"], parts[0])
		assert.Regexp(t, fmt.Sprintf(`^event_id=%s,traceparent=00-[0-9a-f]{32}-[0-9a-f]{16}-0[01],retry_count=0$`, fields["eventId"]), parts[1])
		keys, records = append(keys, parts[0]), append(records, parts[0]+"|x")
	}
	require.ElementsMatch(t, splitValues[string](t, s.services["order"], "SELECT id FROM orders"), keys)

	_, err := s.admin.CreateTopic(t.Context(), 3, 1, nil, "reference")
	require.NoError(t, err)
	kcat.write("reference", records...)
	assert.Equal(t, kcat.read("reference", "%k %p"), kcat.read("order.created", "%k %p"))
	assert.Equal(t, []string{"0", "1", "2"}, kcat.read("order.created", "%p"))
}

func (s *splitShop) cancellation(p *splitPurchase, eventID string) string {
	return fmt.Sprintf(`%[1]s|{"eventId": %[2]q, "orderId": %[1]q, "userId": %[3]q, "items": [{"productId": %[4]q, "qty": 1}], "reason": "REQUESTED"}`,
		p.orderID, eventID, p.userID, s.productID)
}

// awaitCancelled waits until Order has heard of it through Payment, and Product has had both cancellations.
func (s *splitShop) awaitCancelled(t *testing.T, p *splitPurchase) {
	t.Helper()
	dbtest.Until(t, "Product has handled kcat's cancellation and Order's", func() bool {
		return s.services["product"].count(`bus_attempts a JOIN bus_events e ON e.event_id = a.event_id
			WHERE e.subject = ? AND e.topic = 'order.cancelled' AND a.outcome = 'SUCCESS'`, p.orderID) >= 2 &&
			s.services["order"].count("orders WHERE id = ? AND status = 'ORDER_CANCELLED'", p.orderID) == 1
	})
}

func splitKcatRepeats(t *testing.T, s *splitShop) {
	kcat, products := s.kcat(t), s.services["product"]
	before := splitValues[int](t, products, "SELECT stock FROM products")
	p, eventID := s.place(t, splitWaits), event.NewID()
	s.finish(t, p)

	kcat.write("order.cancelled", s.cancellation(p, eventID))
	kcat.write("order.cancelled", s.cancellation(p, eventID))
	s.awaitCancelled(t, p)
	dbtest.Until(t, "Product has read both", func() bool {
		lags, err := s.admin.Lag(t.Context(), "pabal-product")
		lag, known := lags["pabal-product"].Lag.TotalByTopic()["order.cancelled"]
		return err == nil && known && lag.Lag == 0 && products.count("bus_deliveries WHERE event_id = ?", eventID) == 0
	})
	assert.Equal(t, 1, products.count("bus_attempts WHERE event_id = ?", eventID))
	assert.Equal(t, 2, products.count("stock_ledger WHERE order_id = ?", p.orderID), "taken once, and given back once")
	assert.Equal(t, before, splitValues[int](t, products, "SELECT stock FROM products"))
}

func splitKcatGarbage(t *testing.T, s *splitShop) {
	const garbage = "\xff\xfe{not JSON"
	kcat, p := s.kcat(t), s.place(t, splitWaits)
	s.finish(t, p)

	kcat.write("order.cancelled", p.orderID+"|"+garbage, s.cancellation(p, event.NewID()))
	s.awaitCancelled(t, p)
	for _, role := range []string{"product", "payment", "notification"} {
		service := s.services[role]
		dbtest.Until(t, role+" has a dead letter, and has sent it on", func() bool {
			return service.count("bus_dead_letters WHERE subscription = ?", role+".order.cancelled") == 1 &&
				service.count("bus_deliveries WHERE subscription = 'kafka'") == 0
		})
	}
	assert.Equal(t, []string{p.orderID + "|" + garbage}, kcat.read("order.cancelled.dlt", "%k|%s"))
	assert.Len(t, kcat.read("order.cancelled.dlt", "%h"), 3, "one for each subscription that failed")
	splitRequireClean(t, s)
}
