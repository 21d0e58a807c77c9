package safetydata

import (
	"errors"
	"fmt"
	"strings"
)

const (
	codeSuccess = "00"
	codeQuota   = "22"
)

// ErrQuota means that the key has no calls left until Korean midnight.
var ErrQuota = errors.New("the API's daily quota is used up (code 22); it resets at midnight, Korean time")

// Refusal is a result code that no retry can fix.
type Refusal struct {
	DataSet DataSet
	Code    string // Two digits, such as "30".
	Message string // The API's own words, if it gave any, with the key redacted.
}

// Error says what is wrong and what to do about it.
func (r *Refusal) Error() string {
	known, set := refusals[r.Code], descriptions[r.DataSet]
	fill := strings.NewReplacer("{api}", set.api, "{key}", set.keySetting, "{title}", set.title, "{id}", set.id).Replace
	return fmt.Sprintf("%s (%s): %s", fill(known.problem), cite(r.Code, r.Message), fill(known.fix))
}

const checkAddress = "check news.base_url; if it is right, the API has changed and Pabal needs an update"

var refusals = map[string]struct{ problem, fix string }{
	"10": {"{api} finds a parameter invalid", checkAddress},
	"11": {"{api} misses a parameter", checkAddress},
	"12": {"{api} has no such service", checkAddress},
	"13": {"{api} does not accept the HTTP method", checkAddress},
	"20": {"the key is for another data set", "apply for {title} ({id}) at safetydata.go.kr, and put that key in {key}"},
	"30": {"{api} does not know the key",
		"copy it again from safetydata.go.kr into {key}, and check that its application was approved"},
	"31": {"the key has expired", "renew it at safetydata.go.kr, and put the renewed key in {key}"},
	"32": {"this machine's IP address is not registered for the key",
		"register its public address at safetydata.go.kr, for the key in {key}"},
	"33": {"{api} received no key", "set {key} to your key from safetydata.go.kr"},
	"34": {"{api} received several keys", "put exactly one in {key}"},
}

// resultError treats an unknown code as transient, since a few retries cost less than missing rows.
func (d DataSet) resultError(code, message string) error {
	if code == codeQuota {
		return ErrQuota
	}
	if _, isRefusal := refusals[code]; isRefusal {
		return &Refusal{DataSet: d, Code: code, Message: message}
	}
	return fmt.Errorf("%s failed (%s)", descriptions[d].api, cite(code, message))
}

func cite(code, message string) string {
	if message == "" {
		return "code " + code
	}
	return "code " + code + ", " + message
}
