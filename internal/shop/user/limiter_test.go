package user

import (
	"context"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/db/dbtest"
	"github.com/pabal-dev/pabal/internal/fault"
)

func TestAnAttemptWaitsForThoseThatCouldUseUpTheLimit(t *testing.T) {
	l := newLimiter(dbtest.NewClock(noon).Now, limit{perMinute: 1})
	end, err := l.begin(t.Context(), "kim")
	require.NoError(t, err)
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	require.ErrorIs(t, l.count(gone, "kim"), context.Canceled)

	end(false)
	assert.Empty(t, l.tallies, "what did not count leaves nothing")
	require.NoError(t, l.count(t.Context(), "kim"))
	assert.True(t, fault.Is(l.count(t.Context(), "kim"), fault.TooMany))
}

func TestALimitersMemoryIsBounded(t *testing.T) {
	clock := dbtest.NewClock(noon)
	l := newLimiter(clock.Now, limit{perMinute: 1})
	end, err := l.begin(t.Context(), "open throughout")
	require.NoError(t, err)
	for i := range maxTallies + 100 {
		require.NoError(t, l.count(t.Context(), strconv.Itoa(i)))
	}
	assert.Len(t, l.tallies, maxTallies)

	clock.Advance(limitWindow)
	require.NoError(t, l.count(t.Context(), "late"))
	end(true)
	assert.Len(t, l.tallies, 2)
}
