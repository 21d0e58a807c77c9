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

// Refusal is a result code that no retry can mend.
type Refusal struct {
	Code    string // Two digits, such as "30".
	Message string // The API's own words, if it gave any, with the key hidden.
}

// Error says what is wrong and what to do about it.
func (r *Refusal) Error() string {
	problem, mend, _ := explain(r.Code)
	return fmt.Sprintf("%s (%s): %s", problem, cite(r.Code, r.Message), mend)
}

func explain(code string) (problem, mend string, isRefusal bool) {
	const checkAddress = "check news.base_url; if it is right, the API has changed and Pabal needs an update"
	switch code {
	case "30":
		return "the news API does not know the key",
			"copy it again from safetydata.go.kr into news.api_key, and check that its application was approved", true
	case "31":
		return "the key has expired", "renew it at safetydata.go.kr, and put the renewed key in news.api_key", true
	case "32":
		return "this machine's IP address is not registered for the key",
			"register its public address at safetydata.go.kr, for the key in news.api_key", true
	case "33":
		return "the news API received no key", "set news.api_key to your key from safetydata.go.kr", true
	case "34":
		return "the news API received several keys", "put exactly one in news.api_key", true
	case "20":
		return "the key is for another data set",
			"apply for the disaster news (DSSP-IF-00051) at safetydata.go.kr, and put that key in news.api_key", true
	case "10":
		return "the news API finds a parameter invalid", checkAddress, true
	case "11":
		return "the news API misses a parameter", checkAddress, true
	case "12":
		return "the news API has no such service", checkAddress, true
	case "13":
		return "the news API does not accept the HTTP method", checkAddress, true
	default:
		return "the news API refused the call", checkAddress, false
	}
}

// resultError takes an unknown code for a passing fault, as a few retries cost less than a gap.
func resultError(code, message string) error {
	if code == codeQuota {
		return ErrQuota
	}
	if _, _, isRefusal := explain(code); isRefusal {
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
