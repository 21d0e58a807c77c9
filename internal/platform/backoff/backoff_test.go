package backoff_test

import (
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/platform/backoff"
)

func TestAWaitDoublesUpToItsLimit(t *testing.T) {
	for times, want := range map[int]time.Duration{-1: 5, 0: 5, 1: 10, 3: 40, 4: 60, 63: 60, 1000: 60} {
		assert.Equal(t, want*time.Second, backoff.Doubled(5*time.Second, times, time.Minute), times)
	}
	assert.Zero(t, backoff.Doubled(0, 1000, time.Minute))
}

func TestRetryAfter(t *testing.T) {
	now := time.Date(2026, 3, 10, 3, 0, 0, 0, time.UTC)
	for header, want := range map[string]time.Duration{
		"0": 0, " 120 ": 2 * time.Minute, "99999999999999999999": math.MaxInt64 / time.Second * time.Second,
		"Tue, 10 Mar 2026 03:05:00 GMT": 5 * time.Minute, "Tue, 10 Mar 2026 02:00:00 GMT": 0,
	} {
		wait, readable := backoff.RetryAfter(header, now)
		assert.True(t, readable, header)
		assert.Equal(t, want, wait, header)
	}
	distant, _ := backoff.RetryAfter("Fri, 31 Dec 9999 23:59:59 GMT", now)
	assert.Greater(t, distant, 200*365*24*time.Hour)
	for _, header := range []string{"", "soon", "-5", "1.5"} {
		wait, readable := backoff.RetryAfter(header, now)
		assert.False(t, readable, header)
		assert.Zero(t, wait, header)
	}
}
