package toss

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnAnswerIsReadInItsCharsetAndProvesNothingIfItDoesNotDecode(t *testing.T) {
	find := func(contentType string) (Payment, error) {
		return connect(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", contentType)
			_, _ = w.Write([]byte(`{"paymentKey": "key", "orderId": "order-1", "status": "DONE", "totalAmount": 100, "balanceAmount": 100,
				"method": "` + "\xc4\xab\xb5\xe5" + `"}`))
		}), Options{SecretKey: "test_sk_secret"}).Find(t.Context(), "key")
	}
	payment, err := find("application/json;charset=EUC-KR")
	assert.NoError(t, err)
	assert.Equal(t, "카드", payment.Method)

	_, err = find("application/json")
	assert.ErrorContains(t, err, "does not decode")
	assert.Equal(t, Unknown, VerdictOf(err))
}
