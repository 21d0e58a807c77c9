package tossbox

import (
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestARefusalIsRememberedUnderItsKey(t *testing.T) {
	for next, effect := range map[string]Effect{
		"200 DONE":                      Refuse(400, "PROVIDER_ERROR"),
		"400 ALREADY_PROCESSED_PAYMENT": ActThenRefuse(400, "PROVIDER_ERROR"),
	} {
		b := newBox(t)
		key := b.Open(order, price, Good)
		b.Inject(Fault{Kind: Confirm, Times: 1, Effect: effect})
		assert.Equal(t, "400 PROVIDER_ERROR", b.postConfirm("a", key).outcome())
		assert.Equal(t, "400 PROVIDER_ERROR", b.postConfirm("a", key).outcome())
		assert.Equal(t, next, b.postConfirm("b", key).outcome())
		assert.Equal(t, 1, b.Entry(key).Charges)
	}
}

func TestAFaultTakesOnlyItsKindAndPayment(t *testing.T) {
	b := newBox(t)
	key, other := b.Open(order, price, Good), b.Open("order-2", price, Good)
	b.Inject(Fault{Kind: Find, PaymentKey: key, Effect: Refuse(500, "DOWN")})
	assert.Equal(t, "200 DONE", b.postConfirm("a", key).outcome())
	assert.Equal(t, "200 IN_PROGRESS", b.get(other).outcome())
	assert.Equal(t, "500 DOWN", b.get(key).outcome())
	assert.Equal(t, []Request{{Confirm, key, order, "a"}, {Find, other, "", ""}, {Find, key, "", ""}}, b.Requests())
	b.ClearFaults()
	assert.Equal(t, "200 DONE", b.get(key).outcome())
}

func TestALateCallIsInFlightUntilItIsFinished(t *testing.T) {
	for wait, want := range map[time.Duration]string{time.Minute: "200 DONE", time.Hour: "404 NOT_FOUND_PAYMENT_SESSION"} {
		b := newBox(t)
		key := b.Open(order, price, Good)
		b.Inject(Fault{Kind: Confirm, Times: 1, Effect: ActLate()})
		b.loseConfirm("a", key)
		assert.Equal(t, "409 IDEMPOTENT_REQUEST_PROCESSING", b.postConfirm("a", key).outcome())
		assert.Empty(t, b.Held())
		b.clock = b.clock.Add(wait)
		b.FinishLate()
		assert.Equal(t, want, b.postConfirm("a", key).outcome())
	}
}

func TestCloseLetsAHangingRequestGo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBox(t)
		b.Inject(Fault{Effect: Hang()})
		returned := make(chan struct{}, 1)
		go func() {
			b.serve(t.Context(), http.MethodGet, "/v1/payments/key", "", "")
			returned <- struct{}{}
		}()
		synctest.Wait()
		assert.Empty(t, returned)
		b.Close()
		synctest.Wait()
		assert.Len(t, returned, 1)
	})
}
