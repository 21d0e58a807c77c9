package fcm

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/platform/backoff"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// ErrDeadToken means that no push can ever reach a device's token.
var ErrDeadToken = errors.New("FCM does not know the device's token")

// The bounds of a Throttled's wait. FCM's quota is refilled each minute.
const minWait, maxWait = time.Minute, time.Hour

// Throttled is a refusal with which FCM asks us to back off: a 429, or any with a Retry-After.
type Throttled struct {
	error
	Wait time.Duration
}

// status is the error in a refusal's body: a google.rpc.Status.
type status struct {
	Status, Message string
	Details         []struct {
		ErrorCode       string
		FieldViolations []struct{ Field string }
	}
}

func refusalOf(reply fetch.Reply, secrets ...string) error {
	var body struct{ Error status }
	_ = json.Unmarshal(reply.Body, &body) // a proxy's page leaves it empty
	if body.Error.blamesToken() {
		return ErrDeadToken
	}
	said := body.Error.code() + " " + body.Error.Message
	for _, secret := range secrets {
		said = strings.ReplaceAll(said, secret, "[token]")
	}
	refusal := fmt.Errorf("FCM answered %d: %s", reply.Status, cmp.Or(excerpt(said), "no reason given"))
	// A date counts from the reply's own Date, so the two clocks need not agree.
	sent, _ := http.ParseTime(reply.Header.Get("Date"))
	wait, asked := backoff.RetryAfter(reply.Header.Get("Retry-After"), cmp.Or(sent, time.Now()))
	if asked || reply.Status == http.StatusTooManyRequests {
		return Throttled{refusal, min(max(wait, minWait), maxWait)}
	}
	return refusal
}

func (s status) code() string {
	for _, detail := range s.Details {
		if detail.ErrorCode != "" {
			return detail.ErrorCode
		}
	}
	return s.Status
}

// blamesToken reports whether FCM explicitly rejects the device's token. A bare 404, SENDER_ID_MISMATCH or
// INVALID_ARGUMENT can also come from a wrong setting or a bad message, which must not remove every user's devices.
func (s status) blamesToken() bool {
	if s.code() != "INVALID_ARGUMENT" {
		return s.code() == "UNREGISTERED"
	}
	for _, detail := range s.Details {
		for _, violation := range detail.FieldViolations {
			if violation.Field == "message.token" {
				return true
			}
		}
	}
	return strings.Contains(s.Message, "registration token")
}

func excerpt(said string) string { return text.Name(text.Excerpt(said, 300)) }
