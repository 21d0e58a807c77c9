package tossbox

import (
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/platform/mockserver"
)

func TestAPaymentIsChargedOnceAndRefundedOnce(t *testing.T) {
	b := newBox(t)
	key := b.Open(order, price, Good)
	assert.Contains(t, b.get(key).raw, `"approvedAt":null`)
	assert.Equal(t, "403 NOT_CANCELABLE_PAYMENT", b.postCancel("early", key).outcome())

	assert.Contains(t, b.postConfirm("a", key).raw, `"approvedAt":"2026-03-01T09:00:00+09:00"`)
	assert.Equal(t, "400 ALREADY_PROCESSED_PAYMENT", b.postConfirm("b", key).outcome())
	assert.Equal(t, map[string]int64{order: price}, b.Held())

	assert.Equal(t, "200 CANCELED", b.postCancel("c", key).outcome())
	assert.Equal(t, "400 ALREADY_CANCELED_PAYMENT", b.postCancel("d", key).outcome())
	assert.Empty(t, b.Held())
	assert.Equal(t, []Entry{{key, order, "CANCELED", price, price, 1, 1}}, b.Books())
}

func TestAWrongCallChangesNothing(t *testing.T) {
	b := newBox(t)
	key := b.Open(order, price, Good)
	for body, want := range map[string]string{
		confirmation(key, "order-2", price): "403 FORBIDDEN_REQUEST",
		confirmation(key, order, price-1):   "403 FORBIDDEN_REQUEST",
		confirmation("other", order, price): "404 NOT_FOUND_PAYMENT",
		confirmation("", order, price):      "400 INVALID_REQUEST",
		"{":                                 "400 INVALID_REQUEST",
	} {
		assert.Equal(t, want, b.do(http.MethodPost, "/v1/payments/confirm", "", body).outcome(), body)
	}
	assert.Equal(t, "400 INVALID_IDEMPOTENCY_KEY", b.postConfirm(strings.Repeat("k", 301), key).outcome())
	b.SetSecretKey("another")
	assert.Equal(t, "401 UNAUTHORIZED_KEY", b.postConfirm("a", key).outcome())
	assert.Equal(t, Entry{PaymentKey: key, OrderID: order, Status: "IN_PROGRESS"}, b.Entry(key))

	b.SetSecretKey(secret)
	assert.Equal(t, "200 DONE", b.postConfirm("a", key).outcome(), "a 401 is not remembered")
}

func TestAnOrderIsChargedAtMostOnce(t *testing.T) {
	b := newBox(t)
	var racers sync.WaitGroup
	for i := range 20 {
		body := confirmation(b.Open(order, price, Good), order, price)
		racers.Go(func() { b.serve(t.Context(), http.MethodPost, "/v1/payments/confirm", strconv.Itoa(i), body) })
	}
	racers.Wait()
	assert.Equal(t, "400 DUPLICATED_ORDER_ID", b.postConfirm("last", b.Open(order, price, Good)).outcome())
	assert.Equal(t, map[string]int64{order: price}, b.Held())
	assert.Equal(t, "200 DONE", b.get("orders/"+order).outcome())
}

func TestADeclinedCardAbortsThePayment(t *testing.T) {
	b := newBox(t)
	key := b.Open(order, price, "REJECT_CARD_PAYMENT")
	assert.Equal(t, "403 REJECT_CARD_PAYMENT", b.postConfirm("a", key).outcome())
	assert.Equal(t, "200 ABORTED", b.get(key).outcome())
	assert.Equal(t, "REJECT_CARD_PAYMENT", b.get(key).Failure.Code)
	assert.Empty(t, b.Held())
}

func TestAnUnconfirmedPaymentExpires(t *testing.T) {
	b := newBox(t)
	key := b.Open(order, price, Good)
	b.clock = b.clock.Add(10*time.Minute - time.Second)
	assert.Equal(t, "200 IN_PROGRESS", b.get(key).outcome())
	b.clock = b.clock.Add(time.Second)
	assert.Equal(t, "EXPIRED", b.Entry(key).Status)
	assert.Equal(t, "404 NOT_FOUND_PAYMENT_SESSION", b.postConfirm("a", key).outcome())
	assert.Equal(t, "200 EXPIRED", b.get(key).outcome())
}

func TestAnIdempotencyKeyReplaysForFifteenDays(t *testing.T) {
	b := newBox(t)
	key := b.Open(order, price, Good)
	first := b.postConfirm("a", key)
	assert.Equal(t, "200 CANCELED", b.postCancel("a", key).outcome(), "another address is another call")
	assert.Equal(t, first, b.postConfirm("a", "whatever the body says"))
	b.clock = b.clock.AddDate(0, 0, 15)
	assert.Equal(t, "400 ALREADY_PROCESSED_PAYMENT", b.postConfirm("a", key).outcome())
}

func TestAVirtualAccountHoldsMoneyOnlyAfterItsDeposit(t *testing.T) {
	b := newBox(t)
	key := b.Open(order, price, VirtualAccount)
	assert.Equal(t, "200 WAITING_FOR_DEPOSIT", b.postConfirm("a", key).outcome())
	assert.Equal(t, "200 CANCELED", b.postCancel("b", key).outcome())
	require.Error(t, b.Deposit(key))
	assert.Equal(t, Entry{PaymentKey: key, OrderID: order, Status: "CANCELED"}, b.Entry(key))

	b = newBox(t)
	key = b.Open(order, price, VirtualAccount)
	b.postConfirm("a", key)
	require.NoError(t, b.Deposit(key))
	assert.Equal(t, "400 INVALID_REFUND_ACCOUNT_INFO", b.postCancel("b", key).outcome())
	assert.Equal(t, map[string]int64{order: price}, b.Held())
}

func TestTheDashboardRefundsInParts(t *testing.T) {
	b := newBox(t)
	key := b.Open(order, price, Good)
	require.Error(t, b.Refund(key, 1))
	b.postConfirm("a", key)
	require.NoError(t, b.Refund(key, 5000))
	require.Error(t, b.Refund(key, price))
	assert.Equal(t, "200 PARTIAL_CANCELED", b.get(key).outcome())
	assert.EqualValues(t, 10000, b.get(key).BalanceAmount)
	b.postCancel("b", key)
	assert.Equal(t, Entry{key, order, "PARTIAL_CANCELED", price, price, 1, 2}, b.Entry(key))
	assert.Contains(t, b.get(key).raw, `"balanceAmount":0`)
	assert.Equal(t, "403 NOT_CANCELABLE_AMOUNT", b.postCancel("c", key).outcome())

	b.SetQuirks(Quirks{NoBalance: true, NoCancels: true})
	assert.NotContains(t, b.get(key).raw, "balanceAmount")
	assert.Contains(t, b.get(key).raw, `"cancels":null`)
}

func TestAPartialRefundUnderANewKeyIsASecondRefund(t *testing.T) {
	b := newBox(t)
	key := b.Charge(secret, order, price)
	refund := func(idempotencyKey, guard string) string {
		body := `{"cancelReason":"why","cancelAmount":1000` + guard + `}`
		return b.do(http.MethodPost, "/v1/payments/"+key+"/cancel", idempotencyKey, body).outcome()
	}
	for _, idempotencyKey := range []string{"a", "a", "b"} {
		assert.Equal(t, "200 PARTIAL_CANCELED", refund(idempotencyKey, ""))
	}
	assert.Equal(t, "400 NOT_MATCHES_REFUNDABLE_AMOUNT", refund("c", `,"refundableAmount":15000`))
	b.SetQuirks(Quirks{WholeRefundsOnly: true})
	assert.Equal(t, "403 NOT_ALLOWED_PARTIAL_REFUND", refund("d", `,"refundableAmount":13000`))
	assert.EqualValues(t, 2000, b.Entry(key).Refunded)
}

func TestAMerchantSeesOnlyItsOwnPayments(t *testing.T) {
	b := newBox(t)
	b.AddMerchant("test_sk_other")
	theirs := b.Charge("test_sk_other", order, price)
	assert.Equal(t, "404 NOT_FOUND_PAYMENT", b.get(theirs).outcome())
	assert.Equal(t, "404 NOT_FOUND_PAYMENT", b.get("orders/"+order).outcome())
	assert.Equal(t, "404 NOT_FOUND_PAYMENT", b.postCancel("a", theirs).outcome())
	assert.Empty(t, b.listed("startDate=2026-03-01&endDate=2026-03-02"))
	assert.Equal(t, "200 DONE", b.postConfirm("a", b.Open(order, price, Good)).outcome())
}

func TestTransactionsAreListedByKoreanTime(t *testing.T) {
	const day = "startDate=2026-03-01T00:00:00&endDate=2026-03-01T23:59:59"
	b := newBox(t)
	key := b.Charge(secret, order, price)
	b.Open("unconfirmed", price, Good)
	b.clock = b.clock.Add(time.Hour)
	require.NoError(t, b.Refund(key, 1000))

	assert.Equal(t, []int64{price, 1000}, b.listed(day))
	assert.Equal(t, []int64{price}, b.listed(day+"&limit=1"))
	assert.Equal(t, []int64{1000}, b.listed(day+"&startingAfter="+key+"_0"))
	assert.Equal(t, []int64{1000}, b.listed("startDate=2026-03-01T09:00:01&endDate=2026-03-01T10:00:00"))
	assert.Empty(t, b.listed("startDate=2026-03-01&endDate=2026-03-01"), "a bare date is midnight")
	for _, query := range []string{"startDate=2026-03-01", day + "&limit=5001", "startDate=2026-02-01&endDate=2026-03-02&startingAfter=" + key + "_0"} {
		assert.Equal(t, http.StatusBadRequest, b.do(http.MethodGet, "/v1/transactions?"+query, "", "").http, query)
	}

	b.SetQuirks(Quirks{ListInUTC: true, NewestFirst: true, NegativeRefunds: true, PageSize: 1})
	assert.Equal(t, []int64{-1000}, b.listed("startDate=2026-03-01T00:00:00&endDate=2026-03-01T01:00:00"))
}

func TestTamperChargesAnotherAmount(t *testing.T) {
	b := newBox(t)
	key := b.Open(order, price, Good)
	b.Tamper(key, 100)
	assert.EqualValues(t, 100, b.postConfirm("a", key).TotalAmount)
	assert.Equal(t, map[string]int64{order: 100}, b.Held())
}

func TestTheOldestPaymentIsForgotten(t *testing.T) {
	b := newBox(t)
	oldest := b.Open(order, price, Good)
	for i := range mockserver.MaxKept {
		b.Open(strconv.Itoa(i), price, Good)
	}
	assert.Equal(t, mockserver.MaxKept, len(b.Books()))
	assert.Equal(t, "404 NOT_FOUND_PAYMENT", b.get(oldest).outcome())
	assert.Equal(t, "404 NOT_FOUND_PAYMENT", b.get("orders/"+order).outcome())
}
