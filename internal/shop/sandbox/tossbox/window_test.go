package tossbox

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheWindowShowsTheOrderEscaped(t *testing.T) {
	page := newBox(t).serve(t.Context(), http.MethodGet, "/window?orderId=order-1&amount=15000&orderName=%22%3E%3Cb%3E", "", "").Body.String()
	assert.Contains(t, page, `value="order-1"`)
	assert.Contains(t, page, `value="15000"`)
	assert.NotContains(t, page, "<b>")
}

func TestTheWindowOpensAPaymentWithoutTheSecretKey(t *testing.T) {
	for body, want := range map[string]string{
		`{"orderId":"order-1","amount":15000}`:               "200 DONE",
		`orderId=order-1&amount=15000&card=FDS_ERROR`:        "403 FDS_ERROR",
		`orderId=order-1&amount=15000&card=INVALID_PASSWORD`: "403 INVALID_PASSWORD",
		`orderId=order-1&amount=15000&card=VIRTUAL_ACCOUNT`:  "200 WAITING_FOR_DEPOSIT",
	} {
		b := newBox(t)
		b.SetSecretKey("another")
		opened := b.do(http.MethodPost, "/window", "", body)
		assert.JSONEq(t, confirmation(opened.PaymentKey, order, price), opened.raw)
		b.SetSecretKey(secret)
		assert.Equal(t, want, b.postConfirm("a", opened.PaymentKey).outcome())
	}
}

func TestTheWindowRefusesBadInput(t *testing.T) {
	b := newBox(t)
	for _, body := range []string{
		"", "{", "orderId=short&amount=100", "orderId=order-1&amount=99", `{"orderId":"order-1","amount":100.5}`,
		"orderId=order-1&amount=100&card=visa", "orderId=order-1&amount=100&fault=fire",
		"orderId=order-1&amount=100&orderName=" + strings.Repeat("x", maxBodyBytes),
	} {
		assert.Equal(t, "400 INVALID_REQUEST", b.do(http.MethodPost, "/window", "", body).outcome(), "%.60s", body)
	}
	assert.Empty(t, b.Books())
}

func TestAFaultFromTheWindowTakesOnlyTheFirstConfirmation(t *testing.T) {
	for fault, charges := range map[string]int{"drop": 1, "hang": 0, "error": 0} {
		b := newBox(t)
		key := b.do(http.MethodPost, "/window", "", "orderId=order-1&amount=15000&fault="+fault).PaymentKey
		assert.Equal(t, "200 IN_PROGRESS", b.get(key).outcome())
		if fault == "error" {
			assert.Equal(t, "500 FAILED_INTERNAL_SYSTEM_PROCESSING", b.postConfirm("first", key).outcome())
		} else {
			b.loseConfirm("again", key)
		}
		assert.Equal(t, charges, b.Entry(key).Charges, fault)
		assert.Equal(t, "200 DONE", b.postConfirm("again", key).outcome(), fault)
	}
}
