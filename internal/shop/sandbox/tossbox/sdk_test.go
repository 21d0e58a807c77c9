package tossbox_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

func TestTheSDKsWindowOpensAPaymentOnlyWhenItLeadsToSuccess(t *testing.T) {
	site := tossbox.New("test_sk_a", time.Now)
	defer site.Close()
	leave := func(fields string) *httptest.ResponseRecorder {
		r := httptest.NewRequest(http.MethodPost, "/v2/window", strings.NewReader(
			fields+"&orderId=order-1&amount=1000&successUrl=http://shop.test/ok?a=1&failUrl=http://shop.test/no"))
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		answer := httptest.NewRecorder()
		site.ServeHTTP(answer, r)
		return answer
	}
	assert.Regexp(t, `/no\?code=PAY_PROCESS_CANCELED&message=[^&]+$`, leave("close=").Header().Get("Location"))
	assert.Regexp(t, `/no\?code=REJECT_CARD_COMPANY&.*orderId=order-1$`, leave("card=DECLINED_IN_WINDOW").Header().Get("Location"))
	assert.Equal(t, http.StatusBadRequest, leave("successUrl=/ok").Code)
	assert.Empty(t, site.Books())

	paid := leave("card=").Header().Get("Location")
	assert.Equal(t, "http://shop.test/ok?a=1&amount=1000&orderId=order-1&paymentKey="+site.Books()[0].PaymentKey, paid)
}
