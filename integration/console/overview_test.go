package console_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAWebhookThatIsOffAndOwedEventsIsNotWell(t *testing.T) {
	w := onSQLite(t)
	admin := w.admin()
	admin.post("webhooks", "url", w.server.URL, "topics", "user.created")
	admin.do("webhooks/1/status", "status", "DISABLED")
	assert.Contains(t, admin.see("").part("verdict"), "All is well")

	w.Owner()
	assert.Contains(t, admin.see("").part("verdict"), "switched off, with events piling up: 1")
}
