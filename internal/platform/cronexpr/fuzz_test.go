package cronexpr_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/platform/cronexpr"
)

// One schedule, in each of the three syntaxes, fires when a walk over the minutes says so.
func FuzzSyntaxesAgree(f *testing.F) {
	f.Add(uint8(10), uint8(14), uint8(9), uint8(17), uint8(0), uint32(1772953200))
	f.Fuzz(func(t *testing.T, minute, step, fromHour, toHour, weekday uint8, unix uint32) {
		first, every, day := int(minute%60), int(step%59)+1, int(weekday%7)
		from, to := int(min(fromHour%24, toHour%24)), int(max(fromHour%24, toHour%24))
		after := time.Unix(int64(unix), 0).UTC()
		want := after.Truncate(time.Minute).Add(time.Minute)
		for int(want.Weekday()) != day || want.Hour() < from || want.Hour() > to || want.Minute() < first || (want.Minute()-first)%every != 0 {
			want = want.Add(time.Minute)
		}

		clock := fmt.Sprintf("%d-59/%d %d-%d", first, every, from, to)
		for _, expression := range []string{
			fmt.Sprintf("%s * * %d", clock, day), fmt.Sprintf("0 %s ? * %.3s", clock, time.Weekday(day)), fmt.Sprintf("cron(%s ? * %d *)", clock, day+1),
		} {
			e, err := cronexpr.Parse(expression, time.UTC)
			require.NoError(t, err)
			next, _ := e.Next(after)
			require.Equal(t, want, next.UTC(), expression)
		}
	})
}
