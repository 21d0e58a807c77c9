package toss

import (
	"cmp"
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func paymentWith(fields string) string {
	return `{"paymentKey":"key","orderId":"order-1","status":"NEW_NEXT_YEAR",` + fields + `}`
}

func TestParseTakesEverySpellingOfAPayment(t *testing.T) {
	for fields, amount := range map[string]int64{
		`"totalAmount":15000`:    price,
		`"totalAmount":15000.0`:  price,
		`"totalAmount":1.5E4`:    price,
		`"approvedAt":"someday"`: 0,
		`"totalAmount":null,"balanceAmount":null,"currency":null,"method":null,"approvedAt":null,"failure":null`: 0,
	} {
		got, err := parse(200, []byte(paymentWith(fields)), nil)
		require.NoError(t, err, fields)
		assert.Equal(t, Payment{PaymentKey: "key", OrderID: order, Status: "NEW_NEXT_YEAR", TotalAmount: amount}, got)
	}
}

func TestOnlyABalanceOfZeroEmptiesAPartlyRefundedPayment(t *testing.T) {
	for fields, emptied := range map[string]bool{
		`"balanceAmount":0`:                   true,
		`"balanceAmount":1`:                   false,
		`"balanceAmount":null,"cancels":null`: false,
		`"cancels":[{"cancelAmount":40},{"cancelAmount":60,"cancelStatus":"DONE"}]`:        true,
		`"cancels":[{"cancelAmount":40},{"cancelAmount":60,"cancelStatus":"IN_PROGRESS"}]`: false,
	} {
		got, err := parse(200, []byte(`{"paymentKey":"k","orderId":"o","status":"PARTIAL_CANCELED","totalAmount":100,`+fields+`}`), nil)
		require.NoError(t, err, fields)
		assert.Equal(t, emptied, got.Emptied(), fields)
	}
}

func TestOnlyAListIsAListOfTransactions(t *testing.T) {
	for _, body := range []string{"", "null", "{}", "<html>", `[{"paymentKey":"k"}]`} {
		_, err := parseTransactions(200, []byte(body), nil)
		assert.ErrorIs(t, err, errUnreadableList, body)
	}
}

func TestParseRefusesWhatIsNoPayment(t *testing.T) {
	for _, body := range []string{
		"", "null", "[]", "<html>", `{"code":"REJECT_CARD_PAYMENT","message":"no"}`,
		`{"orderId":"o","status":"DONE"}`, `{"paymentKey":"k","status":"DONE"}`, `{"paymentKey":"k","orderId":"o","status":null}`,
		paymentWith(`"totalAmount":0.5`), paymentWith(`"totalAmount":-1`), paymentWith(`"balanceAmount":1e30`),
	} {
		_, err := parse(200, []byte(body), nil)
		assert.ErrorIs(t, err, errUnreadable, body)
	}
}

func TestParseReadsBothFormsOfAnError(t *testing.T) {
	for body, want := range map[string]*Error{
		`{"code":"A","message":"one\ntwo"}`:                  {404, "A", "one two"},
		`{"code":"A","message":null,"error":"Not Found"}`:    {404, "A", ""},
		`{"traceId":"t","error":{"code":"A","message":"m"}}`: {404, "A", "m"},
		`{"error":"Not Found","message":"no route"}`:         {404, "", ""},
		`<html>`: {404, "", ""},
	} {
		_, err := parse(404, []byte(body), nil)
		assert.Equal(t, want, err, body)
	}
}

func FuzzParse(f *testing.F) {
	long := `\u0000` + secret + strings.Repeat("가", 200)
	failure := `{"code":"` + long + `","message":"` + long + `"}`
	f.Add(200, paymentWith(`"totalAmount":15000.0,"approvedAt":"2026-03-01T21:00:00+09:00"`))
	f.Add(200, paymentWith(`"method":"`+long+`","currency":"`+long+`","failure":`+failure))
	f.Add(400, failure)
	f.Add(500, `{"error":`+failure+`}`)
	f.Fuzz(func(t *testing.T, status int, body string) {
		safe := func(s string, maxBytes int) {
			assert.LessOrEqual(t, len(s), maxBytes)
			assert.True(t, utf8.ValidString(s))
			assert.NotContains(t, s, "\x00")
			assert.NotContains(t, s, secret)
		}
		p, err := parse(status, []byte(body), newScrubber(secret))
		if e, ok := errors.AsType[*Error](err); ok {
			safe(e.Code, 100)
			safe(e.Message, 500)
		}
		if err != nil {
			assert.Zero(t, p)
			return
		}
		assert.Equal(t, 200, status)
		assert.NoError(t, CheckKey(p.PaymentKey))
		assert.NotEmpty(t, p.OrderID)
		assert.NotEmpty(t, p.Status)
		assert.GreaterOrEqual(t, min(p.TotalAmount, *cmp.Or(p.BalanceAmount, &p.TotalAmount)), int64(0))
		safe(string(p.Status), 64)
		safe(p.Currency, 64)
		safe(p.Method, 64)
		safe(p.FailureCode, 100)
		safe(p.FailureMessage, 500)
	})
}
