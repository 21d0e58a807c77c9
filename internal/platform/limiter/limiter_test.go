package limiter

import (
	"context"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

var noon = time.Date(2026, 1, 12, 3, 0, 0, 0, time.UTC)

func oneAMinute() Limit { return Limit{PerMinute: 1, Refusal: &apperr.Error{Kind: apperr.TooMany}} }

func TestAnAttemptWaitsForThoseThatCouldUseUpTheLimit(t *testing.T) {
	l := New(dbtest.NewClock(noon).Now, oneAMinute())
	end, err := l.Begin(t.Context(), "kim")
	require.NoError(t, err)
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	require.ErrorIs(t, l.Count(gone, "kim"), context.Canceled)

	end(false)
	assert.Empty(t, l.tallies, "what did not count leaves nothing")
	require.NoError(t, l.Count(t.Context(), "kim"))
	assert.True(t, apperr.Is(l.Count(t.Context(), "kim"), apperr.TooMany))
}

func TestALimitersMemoryIsBounded(t *testing.T) {
	clock := dbtest.NewClock(noon)
	l := New(clock.Now, oneAMinute())
	end, err := l.Begin(t.Context(), "open throughout")
	require.NoError(t, err)
	for i := range maxTallies + 100 {
		require.NoError(t, l.Count(t.Context(), strconv.Itoa(i)))
	}
	assert.Len(t, l.tallies, maxTallies)

	clock.Advance(limitWindow)
	require.NoError(t, l.Count(t.Context(), "late"))
	end(true)
	assert.Len(t, l.tallies, 2)
}

func TestAClockThatIsPutBackLocksNobodyOut(t *testing.T) {
	clock := dbtest.NewClock(noon)
	l := New(clock.Now, oneAMinute())
	require.NoError(t, l.Count(t.Context(), "kim"))
	clock.Advance(-24 * time.Hour)
	assert.NoError(t, l.Count(t.Context(), "kim"))
}
