package console

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	tags "golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAScaleHoldsItsValuesClosely(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		least := random.Int64N(1 << random.IntN(50))
		most := least + random.Int64N(1<<random.IntN(50))
		s := scaleOf(least, most)
		require.True(t, s.low <= least && most <= s.high && s.low < s.high, "%v for %d to %d", s, least, most)
		require.Zero(t, (s.high-s.low)%2, "the middle is whole")
		require.LessOrEqual(t, s.high-s.low, max(4*(most-least), 2), "%v for %d to %d", s, least, most)
		require.Equal(t, []float64{chartHeight, 0}, []float64{s.y(s.low), s.y(s.high)})
	}
	assert.Equal(t, scale{0, math.MaxInt64}, scaleOf(0, math.MaxInt64))
}

func TestCharts(t *testing.T) {
	start := time.Date(2026, 3, 1, 0, 0, 0, 0, time.UTC)
	day := func(n int) time.Time { return start.AddDate(0, 0, n) }
	l := &language{printer: message.NewPrinter(tags.English), zone: time.UTC, now: func() time.Time { return day(10) }}

	bars := l.BarChart("", []Bar{{Label: "a"}, {Label: "b", Value: 1}, {Label: "c", Value: 2000}, {Label: "d", Value: 1000}}, l.InUnits)
	assert.Equal(t, []string{"2,000", "1,000", "0"}, bars.Levels)
	assert.Equal(t, []float64{0, 1, 100, 50}, Map(bars.Columns, func(c column) float64 { return c.Height }), "a little is not nothing")

	stock := l.StepChart("", []Series{{"none", nil}, {"stock", []Step{{day(0), 10}, {day(2), 5}, {day(5), 0}}}}, true, l.InUnits)
	assert.Equal(t, []line{{"stock", "M0 0H200V50H500V100H1000"}}, stock.Lines)
	assert.Equal(t, []string{"2026-03-01", "2026-03-06", "2026-03-11"}, stock.Dates)
	assert.Equal(t, "2026-03-03 00:00:00\nstock: 5", stock.Columns[1].Tip)

	justNow := l.StepChart("", []Series{{"price", []Step{{day(10), 0}}}}, false, l.InWon)
	assert.Equal(t, "M0 100H1000", justNow.Lines[0].Path)
	assert.Nil(t, l.StepChart("", []Series{{"none", nil}}, false, l.InWon))
}
