package cronexpr_test

import (
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/platform/cronexpr"
)

func loadZone(tb testing.TB, name string) *time.Location {
	tb.Helper()
	zone, err := time.LoadLocation(name)
	require.NoError(tb, err)
	return zone
}

// slots returns the first n slots after a time, or as many as there are, separated by spaces.
func slots(t *testing.T, expression, zoneName, after, layout string, n int) string {
	t.Helper()
	zone := loadZone(t, zoneName)
	e, err := cronexpr.Parse(expression, zone)
	require.NoError(t, err)
	at, err := time.Parse(time.RFC3339, after)
	require.NoError(t, err)
	var found []string
	for range n {
		var ok bool
		if at, ok = e.Next(at); !ok {
			break
		}
		require.Same(t, time.UTC, at.Location())
		found = append(found, at.In(zone).Format(layout))
	}
	return strings.Join(found, " ")
}

func TestTimesOfDay(t *testing.T) {
	for expression, want := range map[string]string{
		"* * * * *":             "09:01:00 09:02:00 09:03:00",
		"0 */10 * * * *":        "09:10:00 09:20:00 09:30:00",
		"* * * * * ?":           "09:00:01 09:00:02 09:00:03",
		"5/20 * * * *":          "09:05:00 09:25:00 09:45:00",
		" 0\t22-1/2  * * * ":    "22:00:00 00:00:00 22:00:00",
		"*/60 */24 * * *":       "00:00:00 00:00:00 00:00:00",
		"@hourly":               "10:00:00 11:00:00 12:00:00",
		"cron(0/30 9 * * ? *)":  "09:30:00 09:00:00 09:30:00",
		"rate(1 minute)":        "09:01:00 09:02:00 09:03:00",
		"rate(90 minutes)":      "10:30:00 12:00:00 13:30:00",
		"Rate(5 Hours)":         "14:00:00 19:00:00 00:00:00",
		"cron(0 8,20 ? * * * )": "20:00:00 08:00:00 20:00:00",
	} {
		assert.Equal(t, want, slots(t, expression, "Asia/Seoul", "2026-01-01T09:00:00.5+09:00", time.TimeOnly, 3), expression)
	}
}

func TestDays(t *testing.T) {
	for expression, want := range map[string]string{ // 1 January 2026 is a Thursday.
		"@daily":                       "2026-01-02 2026-01-03 2026-01-04",
		"@weekly":                      "2026-01-04 2026-01-11 2026-01-18",
		"@monthly":                     "2026-02-01 2026-03-01 2026-04-01",
		"@yearly":                      "2027-01-01 2028-01-01 2029-01-01",
		"0 0 * * 7":                    "2026-01-04 2026-01-11 2026-01-18",
		"0 0 * * wed":                  "2026-01-07 2026-01-14 2026-01-21",
		"0 0 * * SAT-SUN":              "2026-01-03 2026-01-04 2026-01-10",
		"0 0 * * FRI-TUE/2":            "2026-01-02 2026-01-04 2026-01-06",
		"0 0 * * 1-6/2":                "2026-01-02 2026-01-05 2026-01-07",
		"0 0 * * 1-7/2":                "2026-01-02 2026-01-04 2026-01-05",
		"0 0 13 * FRI":                 "2026-01-02 2026-01-09 2026-01-13",
		"0 0 30 2 MON":                 "2026-02-02 2026-02-09 2026-02-16",
		"0 0 31 * *":                   "2026-01-31 2026-03-31 2026-05-31",
		"cron(0 0 ? * 1 *)":            "2026-01-04 2026-01-11 2026-01-18",
		"cron(0 0 ? * 2-6 *)":          "2026-01-02 2026-01-05 2026-01-06",
		"cron(0 0 ? * 1/2 *)":          "2026-01-03 2026-01-04 2026-01-06",
		"cron(0 0 ? * 2/2 *)":          "2026-01-02 2026-01-05 2026-01-07",
		"cron(0 0 ? * L *)":            "2026-01-03 2026-01-10 2026-01-17",
		"cron(0 0 ? * 6L *)":           "2026-01-30 2026-02-27 2026-03-27",
		"cron(0 0 ? * 3#2 *)":          "2026-01-13 2026-02-10 2026-03-10",
		"cron(0 0 ? FEB SUN#5 *)":      "2032-02-29 2060-02-29 2088-02-29",
		"cron(0 0 L * ? *)":            "2026-01-31 2026-02-28 2026-03-31",
		"cron(0 0 LW * ? *)":           "2026-01-30 2026-02-27 2026-03-31",
		"cron(0 0 1W 2,7,8 ? *)":       "2026-02-02 2026-07-01 2026-08-03",
		"cron(0 0 31W * ? *)":          "2026-01-30 2026-03-31 2026-05-29",
		"cron(0 0 1 JUL ? 2030/80)":    "2030-07-01 2110-07-01 2190-07-01",
		"cron(0 0 29 2 ? 2096-2104)":   "2096-02-29 2104-02-29",
		"cron(0 0 31 DEC ? 2020,2199)": "2199-12-31",
		"cron(0 0 1 1 ? 1970)":         "",
		"rate(7 days)":                 "2026-01-08 2026-01-15 2026-01-22",
	} {
		for zone, start := range map[string]string{"Asia/Seoul": "+09:00", "America/New_York": "-05:00"} {
			assert.Equal(t, want, slots(t, expression, zone, "2026-01-01T00:00:00"+start, time.DateOnly, 3), "%s in %s", expression, zone)
		}
	}
}

func TestClockChanges(t *testing.T) {
	const spring, autumn = "2026-03-08T00:45:00-05:00", "2026-11-01T00:45:00-04:00"
	for _, tc := range []struct{ name, expression, zone, after, want string }{
		{"a skipped time fires at the jump", "30 2 * * *", "America/New_York", spring, "08T03:00-04 09T02:30-04 10T02:30-04"},
		{"skipped times fire once", "0,30 2,3 * * *", "America/New_York", spring, "08T03:00-04 08T03:30-04 09T02:00-04"},
		{"a repeated time fires once", "30 1 * * *", "America/New_York", autumn, "01T01:30-04 02T01:30-05 03T01:30-05"},
		{"also when asked in the repeat", "30 1 * * *", "America/New_York", "2026-11-01T01:10:00-05:00", "02T01:30-05 03T01:30-05 04T01:30-05"},
		{"hourly stays hourly in spring", "30 * * * *", "America/New_York", spring, "08T01:30-05 08T03:30-04 08T04:30-04"},
		{"hourly stays hourly in autumn", "30 * * * *", "America/New_York", autumn, "01T01:30-04 01T01:30-05 01T02:30-05"},
		{"midnight is skipped", "@daily", "America/Sao_Paulo", "2018-11-03T12:00:00-03:00", "04T01:00-02 05T00:00-02 06T00:00-02"},
		{"a whole day is skipped", "0 9 * * *", "Pacific/Apia", "2011-12-29T12:00:00-10:00", "31T00:00+14 31T09:00+14 01T09:00+14"},
		{"a leap year ends", "0 9 * * *", "America/New_York", "2040-12-30T00:00:00-05:00", "30T09:00-05 31T09:00-05 01T09:00-05"},
	} {
		assert.Equal(t, tc.want, slots(t, tc.expression, tc.zone, tc.after, "02T15:04-07", 3), tc.name)
	}
}

func TestRefusals(t *testing.T) {
	for expression, want := range map[string]string{
		"":                          "found 0 fields",
		"daily":                     "found 1 field;",
		"cron(daily)":               "found 1 field;",
		"0 0 0 1 1 * 2026":          "found 7 fields",
		"1,,2 * * * *":              `minute field "1,,2": a value is missing`,
		"*-5 * * * *":               "minute field",
		"+5 * * * *":                "minute field",
		"? * * * *":                 "minute field",
		"*/0 * * * *":               "minute field",
		"*/90 * * * *":              "use rate(...)",
		"1/2/3 * * * *":             "minute field",
		"60 * * * * *":              "second field",
		"0 24 * * *":                "hour field",
		"0 1-2-3 * * *":             "hour field",
		"0 0 0 * *":                 "day-of-month field",
		"0 0 L * *":                 "only EventBridge's",
		"0 0 * JANUARY *":           "a name from JAN to DEC",
		"0 0 * * 8":                 "day-of-week field",
		"0 0 * * 1/2":               "say where the step ends",
		"0 0 */2 * MON":             "crons disagree",
		"0 12 * * ? *":              "wrap it in cron(...)",
		"0 9 ? * MON-FRI *":         "wrap it in cron(...)",
		"TZ=UTC 0 0 * * *":          "remove the TZ= prefix",
		"@every 5m":                 "the shorthands are",
		"0 0 30 2 *":                "never fires",
		"cron(0 0 29 2 ? 2027)":     "never fires",
		"cron(0 0 31W 4 ? *)":       "never fires",
		"cron(0 0 * * ?)":           "found 5 fields",
		"cron(0 0 * * ? *":          "write EventBridge's forms like",
		"cron(0 0 * * * *)":         "exactly one of",
		"cron(0 0 ? * ? *)":         "exactly one of",
		"cron(0 0 ? * 0 *)":         "day-of-week field",
		"cron(0 0 ? * 3#6 *)":       "day-of-week field",
		"cron(0 0 ? * 3#1,6#3 *)":   "day-of-week field",
		"cron(0 0 ? * 1,6L *)":      "day-of-week field",
		"cron(0 0 1,L * ? *)":       "day-of-month field",
		"cron(0 0 32W * ? *)":       "day-of-month field",
		"cron(0 0 1 * ? 2200)":      "year field",
		"cron(0 0 1 * ? 2030-2027)": "runs backwards",
		"rate(5)":                   "a value and a unit",
		"rate(5 seconds)":           "the unit",
		"rate(0 minutes)":           "the value",
		"rate(1.5 hours)":           "the value",
		"rate(999999 days)":         "the value",
		strings.Repeat("1,", 200):   "longer than 256",
	} {
		_, err := cronexpr.Parse(expression, time.UTC)
		assert.ErrorContains(t, err, want, expression)
	}
	_, err := cronexpr.Parse("@daily", nil)
	assert.ErrorContains(t, err, "needs a time zone")
}

func TestOnlyARateHasAnInterval(t *testing.T) {
	for expression, want := range map[string]time.Duration{"rate(2 hours)": 2 * time.Hour, "@hourly": 0} {
		e, err := cronexpr.Parse(expression, time.UTC)
		require.NoError(t, err)
		interval, ok := e.Interval()
		assert.Equal(t, want, interval)
		assert.Equal(t, want > 0, ok)
		assert.Equal(t, expression, e.String())
	}
}

func TestZeroValueNeverFires(t *testing.T) {
	_, ok := cronexpr.Expression{}.Next(time.Unix(0, 0))
	assert.False(t, ok)
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"*/5 1-3 1,15 JAN-MAR FRI-MON", "0 30 2 * * ?", "@daily", "1,,2 * * * *", "rate(10 minutes)",
		"cron(0 9 ? * 6L 2026-2030)", "cron(0/15 * 15W * ? *)", "cron(0 0 ? 2 1#5 *)",
	} {
		f.Add(seed, uint32(1772953200))
	}
	zone := loadZone(f, "America/New_York")
	f.Fuzz(func(t *testing.T, expression string, unix uint32) {
		e, err := cronexpr.Parse(expression, zone)
		if err != nil {
			require.ErrorContains(t, err, "cron expression")
			return
		}
		after := time.Unix(int64(unix), 0)
		next, ok := e.Next(after)
		if !ok {
			return
		}
		require.True(t, next.After(after))
		if _, isRate := e.Interval(); !isRate {
			same, _ := e.Next(next.Add(-time.Nanosecond))
			require.Equal(t, next, same, "a slot must not depend on when it is asked for")
		}
	})
}
