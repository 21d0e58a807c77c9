package dates_test

import (
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/platform/dates"
)

const day = 24 * time.Hour

func TestDurationsRoundTrip(t *testing.T) {
	for text, d := range map[string]time.Duration{
		"0s": 0, "100ms": 100 * time.Millisecond, "1.5s": 1500 * time.Millisecond, "1m": time.Minute,
		"6h": 6 * time.Hour, "1h30m": 90 * time.Minute, "1h5s": time.Hour + 5*time.Second,
		"7d": 7 * day, "-1d12h": -36 * time.Hour, "106751d23h47m16.854775807s": math.MaxInt64,
	} {
		assert.Equal(t, text, dates.FormatDuration(d))
		got, err := dates.ParseDuration(text)
		require.NoError(t, err)
		assert.Equal(t, d, got)
	}
}

func TestParseDurationTakesOtherSpellings(t *testing.T) {
	for text, want := range map[string]time.Duration{"0": 0, "48h": 2 * day, "\t1m\n": time.Minute, "1.5d": 36 * time.Hour, "+1d": day} {
		got, err := dates.ParseDuration(text)
		require.NoError(t, err)
		assert.Equal(t, want, got, text)
	}
}

func TestParseDurationRefusesWithAnExample(t *testing.T) {
	for _, text := range []string{"", "-", "30", "d", ".d", "1d5", "1d-5h", "1h1d", "7 days", "1w", "106752d", "106751d24h"} {
		_, err := dates.ParseDuration(text)
		assert.ErrorContains(t, err, "such as 500ms, 30s", text)
	}
}
