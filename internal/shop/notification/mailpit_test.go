package notification

import (
	"encoding/json"
	"net/http"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

func required(t *testing.T, variable string) string {
	if os.Getenv(variable) == "" {
		t.Skip(variable + " is not set")
	}
	return os.Getenv(variable)
}

func getJSON[T any](t *testing.T, url string) (body T) {
	client := fetch.New(fetch.Options{Timeout: time.Minute})
	defer client.Close()
	reply, err := client.Get(t.Context(), url, nil)
	require.NoError(t, err)
	require.Equal(t, http.StatusOK, reply.Status, string(reply.Body))
	require.NoError(t, json.Unmarshal(reply.Body, &body))
	return body
}

func TestARealServerReadsOurMail(t *testing.T) {
	smtp, mailpit := required(t, "PABAL_TEST_SMTP_URL"), required(t, "PABAL_TEST_MAILPIT_URL")
	t.Parallel()
	w := newWorld(t, dbtest.NewURL(t, db.SQLite), Options{SMTPURL: settings.Secret(smtp), MailFrom: "파발 상점 <shop@shop.example>"})
	c := w.newCustomer().announce("")
	o := c.newOrder()
	deliver(w, event.OrderConfirmed, o.bill())
	deliver(w, event.PaymentCompleted, o.Payment)

	found := getJSON[struct{ Messages []struct{ ID string } }](t, mailpit+"/api/v1/search?query=to:"+c.email()).Messages
	require.Len(t, found, 1)
	got := getJSON[struct {
		MessageID, Subject, Text string
		From                     struct{ Name string }
	}](t, mailpit+"/api/v1/message/"+found[0].ID)
	assert.Equal(t, read(c.Client, "")[1].ID+"@shop.example", got.MessageID)
	assert.Equal(t, "파발 상점", got.From.Name)
	assert.Equal(t, "[봄날  상회] 결제가 완료되었습니다", got.Subject)
	assert.Equal(t, "1,047,600원이 결제되었습니다.\r\n\r\n상점: 봄날  상회\r\n상품: 가방 100%s\r\n주문 번호: "+o.OrderID+"\r\n", got.Text)
}
