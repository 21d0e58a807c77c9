package dates_test

import (
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/platform/dates"
)

// A date that is accepted means what RFC 3339 means by it, and survives being written and read.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{"2026-01-10", "２０２６년 1월 10일 9시", "20260308 2:30", "2026-11-01T01:30:00.5-05:00", "2026.2.30"} {
		f.Add(seed)
	}
	zone, err := time.LoadLocation("America/New_York")
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, typed string) {
		moment, err := dates.Parse(typed, zone)
		if err != nil {
			require.ErrorContains(t, err, "write the year first")
			return
		}
		if standard, err := time.Parse(time.RFC3339, typed); err == nil {
			require.True(t, standard.Equal(moment), "%v is not %v", moment, standard)
		}
		if year := moment.UTC().Year(); year >= 1 && year <= 9999 {
			again, err := dates.Parse(moment.UTC().Format(time.RFC3339Nano), zone)
			require.NoError(t, err)
			require.Equal(t, moment, again)
		}
	})
}

// Each way to type a day gives its first instant, also where daylight saving skips midnight.
func FuzzDays(f *testing.F) {
	f.Add(uint32(1541300400)) // 2018-11-04 began at 01:00
	zone, err := time.LoadLocation("America/Sao_Paulo")
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, unix uint32) {
		moment := time.Unix(int64(unix), 0).In(zone)
		for _, layout := range []string{time.DateOnly, "20060102", "2006/1/2", "2006.01.02", "2006. 1. 2.", "2006년 1월 2일"} {
			start, err := dates.Parse(moment.Format(layout), zone)
			require.NoError(t, err)
			require.Equal(t, moment.Format(layout), start.Format(layout))
			require.NotEqual(t, moment.Day(), start.Add(-time.Nanosecond).Day())
		}
	})
}

// Durations extend Go's own, and each survives being written and read.
func FuzzDurations(f *testing.F) {
	f.Add("1d12h", int64(90*time.Minute))
	f.Add("-1.5h30s", int64(math.MaxInt64))
	f.Add("106752d", int64(-1))
	f.Fuzz(func(t *testing.T, typed string, nanoseconds int64) {
		read, err := dates.ParseDuration(typed)
		// The least duration has no opposite, and is the only one to be refused.
		if standard, refusal := time.ParseDuration(typed); refusal == nil && standard != math.MinInt64 {
			require.NoError(t, err)
			require.Equal(t, standard, read)
		}
		if read < 0 {
			require.Contains(t, typed, "-", "it has overflowed")
		}
		for _, d := range []time.Duration{read, max(time.Duration(nanoseconds), -math.MaxInt64)} {
			again, err := dates.ParseDuration(dates.FormatDuration(d))
			require.NoError(t, err)
			require.Equal(t, d, again)
		}
	})
}
