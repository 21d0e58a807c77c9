package fcm

import (
	"errors"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
)

func TestRetryAfterIsSecondsOrADate(t *testing.T) {
	for value, want := range map[string]time.Duration{
		"600":                           10 * time.Minute,
		"Mon, 12 Jan 2026 09:10:00 GMT": 10 * time.Minute,
		"Mon, 12 Jan 2026 08:00:00 GMT": minWait,
		"Tue, 13 Jan 2026 09:00:00 GMT": maxWait,
		"soon":                          0,
	} {
		header := http.Header{"Retry-After": {value}, "Date": {"Mon, 12 Jan 2026 09:00:00 GMT"}}
		throttled, _ := errors.AsType[Throttled](refusalOf(fetch.Reply{Status: http.StatusServiceUnavailable, Header: header}))
		assert.Equal(t, want, throttled.Wait, value)
	}
}
