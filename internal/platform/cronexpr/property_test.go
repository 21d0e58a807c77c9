package cronexpr_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/platform/cronexpr"
)

// A model is a random expression with its meaning, which is built alongside the text
// and so owes nothing to the parser.
type model struct {
	text                   string
	minutes, hours, months map[int]bool
	day                    func(time.Time) bool
}

func randomField(r *rand.Rand, low, high int, starChance float64) (string, map[int]bool) {
	set := map[int]bool{}
	if r.Float64() < starChance {
		for v := low; v <= high; v++ {
			set[v] = true
		}
		return "*", set
	}
	var terms []string
	for range 1 + r.IntN(3) {
		size := high - low + 1
		first, length, step := low+r.IntN(size), r.IntN(size)*r.IntN(2), 1+r.IntN(3)
		last := first
		for i := 0; i <= length; i++ {
			last = low + (first-low+i)%size
			if i%step == 0 {
				set[last] = true
			}
		}
		if length == 0 {
			terms = append(terms, strconv.Itoa(first))
		} else {
			terms = append(terms, fmt.Sprintf("%d-%d/%d", first, last, step))
		}
	}
	return strings.Join(terms, ","), set
}

func randomModel(r *rand.Rand) model {
	minute, minutes := randomField(r, 0, 59, 0.05)
	hour, hours := randomField(r, 0, 23, 0.2)
	month, months := randomField(r, 1, 12, 0.8)
	m := model{minutes: minutes, hours: hours, months: months}
	day, days := randomField(r, 1, 31, 0.6)
	weekday, nth := 1+r.IntN(7), 1+r.IntN(4)
	is := func(t time.Time) bool { return int(t.Weekday())+1 == weekday }
	eventBridge := func(day, weekday string) string {
		return fmt.Sprintf("cron(%s %s %s %s %s *)", minute, hour, day, month, weekday)
	}
	switch r.IntN(8) {
	case 0:
		m.text, m.day = eventBridge("L", "?"), func(t time.Time) bool { return t.AddDate(0, 0, 1).Day() == 1 }
	case 1:
		m.text = eventBridge("?", fmt.Sprintf("%dL", weekday))
		m.day = func(t time.Time) bool { return is(t) && t.AddDate(0, 0, 7).Month() != t.Month() }
	case 2:
		m.text = eventBridge("?", fmt.Sprintf("%d#%d", weekday, nth))
		m.day = func(t time.Time) bool { return is(t) && (t.Day()+6)/7 == nth }
	case 3:
		text, weekdays := randomField(r, 1, 7, 0.2)
		m.text, m.day = eventBridge("?", text), func(t time.Time) bool { return weekdays[int(t.Weekday())+1] }
	default:
		text, weekdays := randomField(r, 0, 6, 0.6)
		m.text = strings.Join([]string{minute, hour, day, month, text}, " ")
		m.day = func(t time.Time) bool {
			onDay, onWeekday := days[t.Day()], weekdays[int(t.Weekday())]
			if day == "*" || text == "*" {
				return onDay && onWeekday
			}
			return onDay || onWeekday
		}
	}
	return m
}

func (m model) matches(reading time.Time) bool {
	return m.minutes[reading.Minute()] && m.hours[reading.Hour()] && m.months[int(reading.Month())] && m.day(reading)
}

// slots watches a wall clock minute by minute.
func (m model) slots(zone *time.Location, after, until time.Time) []time.Time {
	read := func(t time.Time) time.Time {
		t = t.In(zone)
		return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), 0, 0, time.UTC)
	}
	var slots []time.Time
	furthest := read(after)
	for t := after.Add(time.Minute); t.Before(until); t = t.Add(time.Minute) {
		fires, reading := false, read(t)
		for furthest.Before(reading) {
			furthest = furthest.Add(time.Minute)
			fires = fires || m.matches(furthest)
		}
		if len(m.hours) == 24 {
			fires = m.matches(reading)
		}
		if fires {
			slots = append(slots, t)
		}
	}
	return slots
}

func TestNextAgreesWithWatchingTheClock(t *testing.T) {
	r := rand.New(rand.NewPCG(2026, 1))
	compared := 0
	for _, name := range []string{"Asia/Seoul", "America/New_York", "Europe/London", "America/Santiago", "Australia/Lord_Howe"} {
		zone := loadZone(t, name)
		for range 100 {
			m := randomModel(r)
			after := time.Date(2020+r.IntN(30), time.January, 1+r.IntN(365), 0, 0, 0, 0, time.UTC)
			if _, change := after.In(zone).ZoneBounds(); !change.IsZero() {
				after = change.UTC().Truncate(time.Minute).Add(-time.Duration(1+r.IntN(3000)) * time.Minute)
			}
			until := after.AddDate(0, 0, 7)

			e, err := cronexpr.Parse(m.text, zone)
			require.NoError(t, err)
			var got []time.Time
			for at, ok := e.Next(after); ok && at.Before(until); at, ok = e.Next(at) {
				got = append(got, at)
			}
			require.Equal(t, m.slots(zone, after, until), got, "%s in %s after %s", m.text, name, after)
			compared += len(got)
		}
	}
	require.Greater(t, compared, 10_000, "the generator must make expressions that fire")
}
