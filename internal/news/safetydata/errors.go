package safetydata

import (
	"errors"
	"fmt"
)

const (
	codeSuccess = "00"
	codeQuota   = "22"
)

// ErrQuota means that the key has no calls left until Korean midnight.
var ErrQuota = errors.New("the news API's daily quota is used up (code 22); it resets at midnight, Korean time")

// Refusal is a result code that no retry can fix.
type Refusal struct {
	Code    string // Two digits, such as "30".
	Message string // The API's own words, if it gave any, with the key redacted.
}

// Error says what is wrong and what to do about it.
func (r *Refusal) Error() string {
	known := refusals[r.Code]
	return fmt.Sprintf("%s (%s): %s", known.problem, cite(r.Code, r.Message), known.fix)
}

const checkAddress = "check news.base_url; if it is right, the API has changed and Pabal needs an update"

var refusals = map[string]struct{ problem, fix string }{
	"10": {"the news API finds a parameter invalid", checkAddress},
	"11": {"the news API misses a parameter", checkAddress},
	"12": {"the news API has no such service", checkAddress},
	"13": {"the news API does not accept the HTTP method", checkAddress},
	"20": {"the key is for another data set",
		"apply for the disaster news (DSSP-IF-00051) at safetydata.go.kr, and put that key in news.api_key"},
	"30": {"the news API does not know the key",
		"copy it again from safetydata.go.kr into news.api_key, and check that its application was approved"},
	"31": {"the key has expired", "renew it at safetydata.go.kr, and put the renewed key in news.api_key"},
	"32": {"this machine's IP address is not registered for the key",
		"register its public address at safetydata.go.kr, for the key in news.api_key"},
	"33": {"the news API received no key", "set news.api_key to your key from safetydata.go.kr"},
	"34": {"the news API received several keys", "put exactly one in news.api_key"},
}

// resultError treats an unknown code as transient, since a few retries cost less than missing articles.
func resultError(code, message string) error {
	if code == codeQuota {
		return ErrQuota
	}
	if _, isRefusal := refusals[code]; isRefusal {
		return &Refusal{Code: code, Message: message}
	}
	return fmt.Errorf("the news API failed (%s)", cite(code, message))
}

func cite(code, message string) string {
	if message == "" {
		return "code " + code
	}
	return "code " + code + ", " + message
}
