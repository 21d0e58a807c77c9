package sellers

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestALongCronExpressionIsToldItsRealLimit(t *testing.T) {
	_, err := readCron(strings.Repeat("1,", 1000)+"1 * * * *", time.UTC, time.Time{})
	assert.ErrorContains(t, err, "256 characters")
}

func TestSchedulesInWords(t *testing.T) {
	for typed, want := range map[string]string{
		"매일 09:00": "0 9 * * *", "매일 오후 6시 30분": "30 18 * * *", "매일 오전 12시": "0 0 * * *", "오후 12시 반": "30 12 * * *",
		"9:05": "5 9 * * *", "Daily at 9:30 PM": "30 21 * * *", "매일 09:00, 21:00": "0 9,21 * * *", "매일": "@daily", "매시간": "@hourly",
		"평일 9시": "0 9 * * MON-FRI", "매주 월요일 09:00": "0 9 * * MON", "매주 일 9시": "0 9 * * SUN", "매월 1일 09:00": "0 9 1 * *",
		"6시간": "rate(6 hours)", "매 30분마다": "rate(30 minutes)", "1일": "rate(1 day)", "every 6 hours": "rate(6 hours)", "6h": "rate(6 hours)",
		"0 9 * * *": "0 9 * * *", "@weekly": "@weekly", "rate(2 days)": "rate(2 days)", "": "",
	} {
		expression, err := scheduleOfCell(typed)
		require.NoError(t, err, typed)
		assert.Equal(t, want, expression, typed)
	}
	for _, typed := range []string{"6", "가끔", "매일 9", "매일 25:00", "오전 13시", "매일 09:00, 21:30", "매일 오후 1시, 6시", "1시간 30분", "매월 31일 9시"} {
		_, err := scheduleOfCell(typed)
		assert.ErrorContains(t, err, "is not a schedule", typed)
	}
}
