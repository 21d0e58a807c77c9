// Package backoff says how long to wait before trying again.
package backoff

import (
	"errors"
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// Doubled returns the first wait, doubled some times, and at most longest.
func Doubled(first time.Duration, times int, longest time.Duration) time.Duration {
	if times = max(times, 0); first > longest>>times {
		return longest
	}
	return first << times
}

// RetryAfter reads a Retry-After header, in seconds or as an HTTP date. A date in the past is no wait, and a wait
// that is too long for a Duration is the longest one. The caller decides how much of it to obey.
func RetryAfter(header string, now time.Time) (wait time.Duration, readable bool) {
	header = strings.TrimSpace(header)
	if seconds, err := strconv.ParseUint(header, 10, 63); err == nil || errors.Is(err, strconv.ErrRange) {
		return time.Duration(min(seconds, uint64(math.MaxInt64/time.Second))) * time.Second, true
	}
	at, err := http.ParseTime(header)
	if err != nil {
		return 0, false
	}
	return max(at.Sub(now), 0), true
}
