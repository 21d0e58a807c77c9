package toss

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnUnsafeKeyIsNeverSent(t *testing.T) {
	client := connect(t, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		t.Errorf("sent %s", r.URL)
	}), Options{SecretKey: secret})
	for _, key := range []string{"", ".", "..", "..;", "orders/1", `a\b`, "a?b", "a#b", "%2e", "a b", "a\n", "키", strings.Repeat("k", 201)} {
		assert.Error(t, CheckKey(key), key)
		for _, err := range callAll(t, client, key) {
			assert.Error(t, err, key)
		}
	}
	assert.Error(t, CheckKey("confirm"))
	assert.Error(t, CheckKey("Orders"))
}

func TestAnOddButSafeKeyArrivesAsItIs(t *testing.T) {
	site, client := sandbox(t)
	for i, key := range []string{"k", `a+b=c.d"<&>`, strings.Repeat("k", 200)} {
		_, err := client.Find(t.Context(), key)
		if assert.True(t, IsNotFound(err), err) {
			assert.Equal(t, key, site.Requests()[i].PaymentKey)
		}
	}
}

func TestCancelReasonFitsTheLimit(t *testing.T) {
	assert.Equal(t, "a b", cancelReason("a\nb"))
	assert.NotEmpty(t, cancelReason(" \n"))
	assert.Equal(t, strings.Repeat("가", 200), cancelReason(strings.Repeat("가", 201)))
	assert.Equal(t, strings.Repeat("😀", 100), cancelReason(strings.Repeat("😀", 200)))
}
