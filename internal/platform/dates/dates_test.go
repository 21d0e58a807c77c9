package dates_test

import (
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/platform/dates"
)

func parse(t *testing.T, text, zoneName string) string {
	t.Helper()
	zone, err := time.LoadLocation(zoneName)
	require.NoError(t, err)
	got, err := dates.Parse(text, zone)
	require.NoError(t, err)
	return got.Format(time.RFC3339Nano)
}

func TestParse(t *testing.T) {
	for want, texts := range map[string][]string{
		"2026-01-10T00:00:00+09:00": {
			"2026-01-10", "20260110", "2026/1/10", "2026.01.10", "2026. 1. 10.", "2026년 1월 10일",
			"2026년1월10일", " \t2026-1-10\r\n", "２０２６／１／１０", "2026.\u00a01.\u00a010.",
		},
		"2026-01-10T09:30:00+09:00": {
			"2026-01-10 09:30", "2026-01-10T09:30", "20260110 9:30:00", "2026. 1. 10. 09:30", "2026년 1월 10일 9시 30분",
			"2026-01-10T09:30:00+09:00", "2026-01-10T09:30:00 09:00", "2026-01-10 09:30:00 +0900",
			"2026-01-10T00:30:00Z", "2026-01-10t00:30:00z", "2026-01-10 00:30 UTC", "2026-01-09T19:00:00-05:30",
		},
		"2026-01-10T09:30:05.25+09:00": {"2026-01-10T00:30:05.250Z", "2026-01-10T09:30:05.2500000001 09:00"},
		"2028-02-29T00:00:00+09:00":    {"2028-02-29"},
	} {
		for _, text := range texts {
			assert.Equal(t, want, parse(t, text, "Asia/Seoul"), text)
		}
	}
}

func TestParseWhenClocksChange(t *testing.T) {
	assert.Equal(t, "2018-11-04T01:00:00-02:00", parse(t, "2018-11-04", "America/Sao_Paulo"), "a day with no midnight")
	assert.Equal(t, "2026-10-25T02:30:00+02:00", parse(t, "2026-10-25 02:30", "Europe/Berlin"), "a time that occurs twice")
	assert.Equal(t, "2026-10-25T12:00:00+01:00", parse(t, "2026-10-25 12:00", "Europe/Berlin"))
}

func TestParseRefusesWithTheAcceptedForms(t *testing.T) {
	for _, text := range []string{
		"", "yesterday", "01/02/2026", "26-01-10", "260110", "2026110", "2026-01", "1768003200", "01022026",
		"2026-02-29", "2026-13-01", "2026-00-10", "2026-01-00", "2026-01-100", "0000-01-01", "2026-01-10x",
		"2026-01-10 24:00", "2026-01-10 09:60", "2026-01-10 9", "2026-01-10 9:30 PM", "2026-01-10T09:30:00+25:00",
	} {
		_, err := dates.Parse(text, time.UTC)
		assert.ErrorContains(t, err, "2026-01-10, 20260110", text)
	}
}
