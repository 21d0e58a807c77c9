package tossbox

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEachChangeIsPostedBeforeCloseReturns(t *testing.T) {
	b := newBox(t)
	posts := make(chan string, 10)
	shop := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var event struct {
			EventType string
			Data      reply
		}
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&event))
		// Calling back must not deadlock.
		posts <- event.EventType + " " + b.Entry(event.Data.PaymentKey).OrderID + " " + event.Data.Status
	}))
	b.SetWebhook(shop.URL)

	b.LoseWebhooks(1)
	b.Charge(secret, "unheard-of", price)
	key := b.Open(order, price, Good)
	b.postConfirm("a", key)
	b.postConfirm("a", key)
	b.postCancel("b", key)
	b.Close()
	arrived := len(posts)
	shop.Close()

	if assert.Equal(t, 2, arrived) {
		want := []string{"PAYMENT_STATUS_CHANGED order-1 DONE", "PAYMENT_STATUS_CHANGED order-1 CANCELED"}
		assert.ElementsMatch(t, want, []string{<-posts, <-posts})
	}
}
