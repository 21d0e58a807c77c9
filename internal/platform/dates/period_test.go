package dates

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAPeriodTakesAgesAndIncludesItsLastDay(t *testing.T) {
	now := time.Date(2026, 1, 10, 9, 0, 0, 0, time.UTC)
	for typed, want := range map[string][2]string{
		"7d":               {"2026-01-03 09:00", "2026-01-03 09:00"},
		" 12H":             {"2026-01-09 21:00", "2026-01-09 21:00"},
		"2026-01-31":       {"2026-01-31 00:00", "2026-02-01 00:00"},
		"2026-01-31 00:00": {"2026-01-31 00:00", "2026-01-31 00:00"},
		"2026년 1월 31일 9시":  {"2026-01-31 09:00", "2026-01-31 09:00"},
	} {
		since, sinceErr := ParseSince(typed, now, time.UTC)
		until, untilErr := ParseUntil(typed, now, time.UTC)
		require.NoError(t, errors.Join(sinceErr, untilErr), typed)
		assert.Equal(t, want, [2]string{since.Format("2006-01-02 15:04"), until.Format("2006-01-02 15:04")}, typed)
	}
}

func TestMonthsAsPeopleTypeThem(t *testing.T) {
	seoul := time.FixedZone("", 9*60*60)
	for _, typed := range []string{"2026-01", "2026-1", "202601", "2026.01.", "2026/1", " 2026년 1월 ", "２０２６－０１"} {
		start, end, err := ParseMonth(typed, seoul)
		require.NoError(t, err, typed)
		assert.Equal(t, "2026-01-01T00:00:00+09:00 2026-02-01T00:00:00+09:00", start.Format(time.RFC3339)+" "+end.Format(time.RFC3339))
	}
	for _, typed := range []string{"", "2026", "2026-13", "2026-00", "01/2026", "2026-01-10", "20261"} {
		_, _, err := ParseMonth(typed, seoul)
		assert.ErrorContains(t, err, "is not a month", typed)
	}
}
